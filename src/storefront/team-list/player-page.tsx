import { type ReactElement, useMemo, useState } from 'react';
import { Link } from 'react-router';
import { seenOf } from '~/core/roster/merge';
import { blankPlayer, type Player } from '~/core/roster/roster';
import { playerName } from '~/core/roster/row-cells';
import type { PlayerView } from '~/core/roster/team-list';
import { teamListText } from '~/core/text/team-list';
import { TOKEN_INPUT } from '~/protocol/session';
import { Alert } from '~/ui/alert';
import { buttonClass, IconButton } from '~/ui/button';
import { Garment } from '../roster/garment';
import { useReview } from '../roster/use-review';
import { useText } from '../shop-settings';
import { EntryForm } from './entry-form';
import { designLine, EntryLine, TeamFrame } from './parts';
import { type RefusedEntry, TEAM_INPUTS } from './requests';
import styles from './team-list.module.css';
import { useSentForm } from './use-sent-form';

export interface PlayerPageProps {
  view: PlayerView;
  token: string;
  /** The link itself. */
  path: string;
  /** The id of the row being changed, or `new` for one more. */
  editing: string | null;
  /** The id that a new row will have. */
  newId: string;
  refused: RefusedEntry | undefined;
}

export function PlayerPage({ view, token, path, editing, newId, refused }: PlayerPageProps): ReactElement {
  const say = useText(teamListText);
  const { offer, own, open, taken } = view;
  const edited = own.find(({ entryId, orderId }) => entryId === editing && !orderId);
  const hasForm = open && (own.length === 0 || editing !== null || !!refused?.player.entryId);
  const sent = useSentForm();
  const [player, setPlayer] = useState<Player>(
    (refused?.player.entryId ? refused.player : edited) ?? { ...blankPlayer(offer.form), entryId: newId },
  );
  const [seen] = useState(
    refused?.seen ?? seenOf(offer, { choices: {}, answers: {}, players: edited ? [edited] : [] }),
  );
  const players = useMemo(() => (hasForm ? [player] : own), [hasForm, player, own]);
  const review = useReview(offer, { ...view, players }, taken, null);
  const { layout } = review;

  return (
    <TeamFrame title={say('playerTitle')}>
      <header className={styles.head}>
        <p className="eyebrow">{designLine(offer.product, view, review)}</p>
        <h1>{say('playerTitle')}</h1>
        {open && <p>{say('playerIntro')}</p>}
      </header>
      <Garment {...{ offer, review }} player={players.length - 1} className={styles.garment} />
      <div className={styles.main}>
        {!open && !refused && <Alert tone="info">{say('closedText')}</Alert>}
        {!open && refused && (
          <Alert tone="error" tabIndex={-1} autoFocus>
            {say('tooLate')}
          </Alert>
        )}
        {!open && refused?.player.entryId && (
          <section className={styles.list}>
            <h2>{say('unsavedTitle')}</h2>
            <ul>
              <EntryLine layout={layout} player={refused.player} />
            </ul>
          </section>
        )}
        {open && !hasForm && refused && <Alert tone="error">{refused.message}</Alert>}
        {hasForm && <EntryForm {...{ view, token, player, seen, review, refused }} onChange={setPlayer} />}
        {hasForm && own.length > 0 && (
          <Link to={path} className={buttonClass({ tone: 'link' })}>
            {say('cancel')}
          </Link>
        )}
        {!hasForm && own.length > 0 && (
          <form method="post" action={path} className={styles.list} onSubmit={sent.onSubmit}>
            <input type="hidden" name={TOKEN_INPUT} value={token} />
            <h2>{say('ownTitle')}</h2>
            <ul>
              {own.map((entry, index) => {
                const values = { player: playerName(layout, entry) };
                return (
                  <EntryLine key={entry.entryId} layout={layout} player={entry} warning={review.repeats.get(index)}>
                    {entry.orderId && <small>{say('isOrdered')}</small>}
                    {open && !entry.orderId && (
                      <>
                        <Link
                          to={`${path}&row=${entry.entryId}`}
                          className={buttonClass({ tone: 'link' })}
                          aria-label={say('changeOf', values)}
                        >
                          {say('change')}
                        </Link>
                        <IconButton
                          type="submit"
                          name={TEAM_INPUTS.remove}
                          value={entry.entryId}
                          icon="trash"
                          onClick={(event) => confirm(say('confirmRemove', values)) || event.preventDefault()}
                          label={say('removeOf', values)}
                        />
                      </>
                    )}
                  </EntryLine>
                );
              })}
            </ul>
            {sent.state === 'failed' && <Alert tone="error">{say('unanswered')}</Alert>}
            {open && (
              <Link to={`${path}&row=new`} className={buttonClass({ tone: 'outline' })}>
                {say('another')}
              </Link>
            )}
          </form>
        )}
      </div>
    </TeamFrame>
  );
}
