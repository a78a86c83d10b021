import { type ReactElement, useEffect, useMemo } from 'react';
import { Link, useRevalidator } from 'react-router';
import { CART_PATH } from '~/core/catalog/paths';
import { layoutOf, numbersOf } from '~/core/roster/roster';
import { playerName } from '~/core/roster/row-cells';
import { type CoachView, TEAM_LIST_DAYS } from '~/core/roster/team-list';
import { teamListText } from '~/core/text/team-list';
import { TOKEN_INPUT } from '~/protocol/session';
import { Alert } from '~/ui/alert';
import { Button, buttonClass, IconButton } from '~/ui/button';
import { CopyField } from '~/ui/copy-field';
import { Garment } from '../roster/garment';
import { RosterSummary } from '../roster/roster-summary';
import { RosterTotal } from '../roster/roster-total';
import { useReview } from '../roster/use-review';
import { useText } from '../shop-settings';
import { designLine, EntryLine, TeamFrame } from './parts';
import { type Refused, TEAM_INPUTS } from './requests';
import styles from './team-list.module.css';
import { useSentForm } from './use-sent-form';

interface CoachPageProps {
  view: CoachView;
  /** The whole address to send to the players. */
  link: string;
  token: string;
  refused: Refused | undefined;
}

export function CoachPage({ view, link, token, refused }: CoachPageProps): ReactElement {
  const say = useText(teamListText);
  const sent = useSentForm();
  const { joinable } = view;
  const { offer, entries, open, groupId } = view;
  const [waiting, ordered, taken] = useMemo(() => {
    const done = entries.filter(({ orderId }) => orderId);
    return [entries.filter(({ orderId }) => !orderId), done, numbersOf(layoutOf(offer.product, offer.form), done)];
  }, [entries, offer]);
  const review = useReview(offer, { ...view, players: waiting }, taken, groupId);
  const { layout } = review;

  // A coach comes back to this tab from the team's chat, to see who has answered.
  const { revalidate } = useRevalidator();
  useEffect(() => {
    // A failed look would put an error in the list's place, so the shop is first asked whether it is there.
    const isReachable = () =>
      fetch('/healthz').then(
        ({ ok }) => ok,
        () => false,
      );
    const refresh = async () => !document.hidden && navigator.onLine && (await isReachable()) && revalidate();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, [revalidate]);
  const intent = (value: string) => ({ type: 'submit', name: TEAM_INPUTS.intent, value }) as const;

  return (
    <TeamFrame title={say('coachTitle')}>
      <header className={styles.head}>
        <p className="eyebrow">{designLine(offer.product, view, review)}</p>
        <h1>
          {say('coachTitle')} <span data-open={open || undefined}>{say(open ? 'open' : 'closed')}</span>
        </h1>
        <p>{say('keepPage', { count: TEAM_LIST_DAYS })}</p>
      </header>
      <Garment {...{ offer, review }} player={waiting.length - 1} className={`${styles.garment} ${styles.last}`} />
      <div className={styles.main}>
        {refused && <Alert tone="error">{refused.message}</Alert>}
        {open && (
          <CopyField
            label={say('link')}
            hint={say('linkHint')}
            text={link}
            words={{ copy: say('copy'), copied: say('copied'), selected: say('selected') }}
          />
        )}
        {view.isQuoted && <Alert tone="info">{say('onQuote')}</Alert>}
        {groupId !== null && !view.isQuoted && (
          <Alert tone="info">
            {say('inCart')} <Link to={CART_PATH}>{say('viewCart')}</Link>
          </Alert>
        )}
        <form method="post" className={styles.list} onSubmit={sent.onSubmit}>
          <input type="hidden" name={TOKEN_INPUT} value={token} />
          {waiting.length === 0 && open && <p className={styles.nobody}>{say('nobodyYet')}</p>}
          {waiting.length > 0 && (
            <>
              <h2>
                {say('toOrder', { count: waiting.length })}{' '}
                <span>
                  <RosterTotal review={review} />
                </span>
              </h2>
              <ul>
                {waiting.map((entry, index) => (
                  <EntryLine key={entry.entryId} layout={layout} player={entry} warning={review.repeats.get(index)}>
                    <IconButton
                      type="submit"
                      name={TEAM_INPUTS.remove}
                      value={entry.entryId}
                      icon="trash"
                      onClick={(event) =>
                        confirm(say('confirmRemove', { player: playerName(layout, entry) })) || event.preventDefault()
                      }
                      label={say('removeOf', { player: playerName(layout, entry) })}
                    />
                  </EntryLine>
                ))}
              </ul>
              <RosterSummary review={review} />
            </>
          )}
          {sent.state === 'failed' && <Alert tone="error">{say('unanswered')}</Alert>}
          {joinable && (
            <Alert tone="info">
              {say('mayJoin', { number: joinable.orderId })} {!joinable.path && say('joinByLink')}
            </Alert>
          )}
          {joinable?.path && (
            <a href={joinable.path} className={buttonClass({ tone: 'accent', size: 'large' })}>
              {say('join', { number: joinable.orderId })}
            </a>
          )}
          {(open || waiting.length > 0) && (
            <Button
              {...intent('close')}
              tone={waiting.length > 0 && !joinable?.path ? 'accent' : 'outline'}
              size="large"
            >
              {say(joinable ? 'orderApart' : open ? 'close' : 'review')}
            </Button>
          )}
          {!open && (
            <Button {...intent('reopen')} tone="outline">
              {say(waiting.length === 0 && ordered.length > 0 ? 'reopenLate' : 'reopen')}
            </Button>
          )}
          {ordered.length > 0 && (
            <>
              <h2>{say('orderedTitle')}</h2>
              <ul>
                {ordered.map((entry) => (
                  <EntryLine key={entry.entryId} layout={layout} player={entry}>
                    <small>{say('ordered', { number: entry.orderId ?? '' })}</small>
                  </EntryLine>
                ))}
              </ul>
            </>
          )}
          <details className={styles.delete}>
            <summary>{say('delete')}</summary>
            <p>{say('deleteText')}</p>
            <Button {...intent('delete')} tone="outline" size="small">
              {say('confirmDelete')}
            </Button>
          </details>
        </form>
      </div>
    </TeamFrame>
  );
}
