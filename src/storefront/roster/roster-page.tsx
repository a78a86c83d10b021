import { type FormEvent, type MouseEvent, type ReactElement, useCallback, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link, useNavigate } from 'react-router';
import type { Offer } from '~/core/catalog/offer';
import { CART_PATH, productPath } from '~/core/catalog/paths';
import { verdictOf } from '~/core/roster/arrange';
import type { OpenedRoster } from '~/core/roster/source';
import { coachPath, TEAM_LISTS_PATH } from '~/core/roster/team-list';
import { purchaseText } from '~/core/text/purchase';
import { rosterText } from '~/core/text/roster';
import { teamListText } from '~/core/text/team-list';
import { uploadText } from '~/core/text/uploads';
import { type CartRefusal, textEntries } from '~/protocol/cart';
import { wcAjax } from '~/protocol/endpoints';
import { PRODUCT_INPUTS } from '~/protocol/product-form';
import { ROSTER_CALLS, ROSTER_INPUTS } from '~/protocol/roster';
import { sourceQuery } from '~/protocol/roster-source';
import { REQUEST_KEY_INPUT } from '~/protocol/session';
import { SEEN_INPUT, TEAM_LIST_CALLS } from '~/protocol/team-list';
import { Alert } from '~/ui/alert';
import { Button, buttonClass } from '~/ui/button';
import { classes } from '~/ui/classes';
import { Icon } from '~/ui/icon';
import { callCart } from '../cart/calls';
import { PageTitle } from '../page-title';
import { showFirstError } from '../purchase/show-first-error';
import { useText } from '../shop-settings';
import { post, refreshVisitor, serialized } from '../visitor';
import { Design } from './design';
import { Garment, useUnprintable } from './garment';
import { Intake } from './intake';
import { Players } from './players';
import styles from './roster.module.css';
import { RosterSummary } from './roster-summary';
import { RosterTotal } from './roster-total';
import type { Returned, Setback } from './submit-roster';
import { useIntake } from './use-intake';
import { useKeptFiles } from './use-kept-files';
import { useListSaving } from './use-list-saving';
import { useReview } from './use-review';
import { useRoster } from './use-roster';

const TITLES = { new: 'title', cart: 'editTitle', order: 'lateTitle', list: 'listTitle' } as const;

interface RosterPageProps {
  offer: Offer;
  opened: OpenedRoster;
  returned: Returned | undefined;
}

export function RosterPage({ offer, opened, returned }: RosterPageProps): ReactElement {
  const { product } = offer;
  const { source, taken, replaces } = opened;
  const say = useText(rosterText);
  const sayLink = useText(teamListText);
  const sayUpload = useText(uploadText);
  const sayPurchase = useText(purchaseText);
  const navigate = useNavigate();
  const form = useRef<HTMLFormElement>(null);

  const isList = source?.kind === 'list';
  const roster = useRoster(offer, opened, returned, form);
  const { sheet, change, isSaved, news } = roster;
  const saving = useListSaving(offer, isList, roster, form);
  const lostFiles = useKeptFiles(sheet, opened.roster, change);
  const review = useReview(offer, sheet, taken, replaces);
  const intake = useIntake(review.layout, sheet, change, returned?.report ?? null);
  const unprintable = useUnprintable(offer, review);
  const [focused, setFocused] = useState(0);
  const [uploads, setUploads] = useState(0);
  const [sending, setSending] = useState<'add' | 'share' | null>(null);
  const [strict, setStrict] = useState(!!returned?.setback);
  // A refusal is of the roster as it stood, so the next change ends it.
  const [refusal, setRefusal] = useState({ of: roster.edits, setback: returned?.setback });
  const setback = refusal.of === roster.edits ? refusal.setback : undefined;
  const onBusy = useCallback((by: 1 | -1) => setUploads((count) => count + by), []);

  const refuse = ({ message, errors = {} }: Partial<Setback> & { message: string }) => {
    flushSync(() => {
      setStrict(true);
      setRefusal({ of: roster.edits, setback: { message, errors } });
    });
    showFirstError(form.current);
  };
  const send = async (element: HTMLFormElement, intent: 'add' | 'share') => {
    setSending(intent);
    const body = new URLSearchParams([...textEntries(new FormData(element)), [REQUEST_KEY_INPUT, roster.sendKey()]]);
    const answer = await (intent === 'add' ? callCart(ROSTER_CALLS.add, body) : createLink(body));
    if (answer && !answer.error) {
      roster.forget();
      return navigate('path' in answer.view ? answer.view.path : CART_PATH);
    }
    // A list is refused when others have changed it, and saving brings in what they did.
    if (answer && isList) await saving.save();
    if (!answer) refreshVisitor();
    setSending(null);
    refuse(answer?.view ?? { message: sayLink('unanswered') });
  };
  const onSubmit = (event: FormEvent<HTMLFormElement>) => {
    const intent = (event.nativeEvent as SubmitEvent).submitter?.getAttribute('value');
    const errors = intent === 'share' && review.count === 0 ? { ...review.errors, whole: undefined } : review.errors;
    const obstacle = uploads > 0 ? sayPurchase('ajax_file_upload') : verdictOf(errors, say);
    const hasPaste = sheet.paste.trim() !== '';
    event.preventDefault();
    // Enter in a field presses the form's first button.
    if (!hasPaste && intent === 'paste' && document.activeElement instanceof HTMLInputElement) return;
    if (hasPaste || intent === 'paste') {
      intake.readPaste();
      if (intent !== 'paste') document.getElementById('players')?.scrollIntoView();
    } else if (obstacle) refuse({ message: obstacle });
    else if (!sending) send(event.currentTarget, intent === 'share' ? intent : 'add');
  };
  // The coach's page is to show the corrections, so it waits for them.
  const goBack = async (event: MouseEvent) => {
    if (!saving.isBehind || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (await saving.save()) navigate(backTo);
    else refuse({ message: sayLink('reviewOffline') });
  };

  const title = say(TITLES[replaces ? 'cart' : (source?.kind ?? 'new')]);
  const shared = { offer, review, change, strict, onBusy, refused: setback?.errors ?? {} };
  const { errors: teamErrors = {}, advice: teamAdvice = [] } = unprintable.get(null) ?? {};
  const player = Math.min(focused, sheet.players.length - 1);
  const [backTo, backText] =
    source?.kind === 'list' ? [coachPath(source.key), sayLink('backToList')] : [productPath(product), product.name];

  return (
    <form
      ref={form}
      className={`page ${styles.page}`}
      method="post"
      encType="multipart/form-data"
      noValidate
      onSubmit={onSubmit}
    >
      <PageTitle title={`${title} · ${product.name}`} />
      <input type="hidden" name={PRODUCT_INPUTS.productId} value={product.id} />
      <input type="hidden" name={ROSTER_INPUTS.source} value={returned?.source ?? sourceQuery(source)} />
      <input type="hidden" name={ROSTER_INPUTS.rows} value={sheet.players.length} />
      {isList && <input type="hidden" name={SEEN_INPUT} value={JSON.stringify(roster.seen)} />}

      <header className={styles.head}>
        <Link to={backTo} className={classes(buttonClass({ tone: 'link' }), isList && 'needs-script')} onClick={goBack}>
          <Icon name="previous" size={16} />
          {backText}
        </Link>
        <h1>{title}</h1>
        {source?.kind === 'order' && <p>{say('lateIntro', { number: source.orderId })}</p>}
      </header>

      <section className={styles.step} aria-labelledby="design">
        <h2 id="design">{say('teamStep')}</h2>
        {lostFiles.map((name) => (
          <Alert key={name} tone="error">
            {sayUpload('gone', { name })}
          </Alert>
        ))}
        <Design {...shared} refused={{ ...teamErrors, ...shared.refused }} sheet={sheet} />
        {teamAdvice.map((advice) => (
          <p key={advice} className={styles.warning}>
            {advice}
          </p>
        ))}
      </section>

      <section className={styles.step} aria-labelledby="players">
        <h2 id="players">{say('playersStep')}</h2>
        <Intake
          productId={product.id}
          paste={sheet.paste}
          layout={review.layout}
          intake={intake}
          onType={(paste) => change(() => ({ paste }))}
        />
        {news.length > 0 && (
          <Alert tone="info" className={styles.news}>
            <strong>{sayLink('newsTitle')}</strong>
            {news.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </Alert>
        )}
        <Players {...shared} rows={sheet.players} unprintable={unprintable} onFocusRow={setFocused} />
        {isList ? (
          <p
            role={saving.hasFailed ? 'status' : undefined}
            className={`${saving.hasFailed ? styles.warning : styles.quiet} ${styles.saved}`}
          >
            {saving.status}
          </p>
        ) : (
          isSaved && <p className={`${styles.quiet} ${styles.saved}`}>{say('saved')}</p>
        )}
      </section>

      <div className={styles.side}>
        <Garment {...{ offer, review, player }} className={styles.views} />
        <div className={styles.sums}>
          <RosterSummary review={review} />
          <Button type="submit" tone="outline" className="without-script" name={ROSTER_INPUTS.intent} value="update">
            {say('update')}
          </Button>
          {isList && (
            <Button type="submit" tone="outline" className="without-script" name={ROSTER_INPUTS.intent} value="list">
              {sayLink('saveAndBack')}
            </Button>
          )}
        </div>
        <div className={styles.bar}>
          {setback && (
            <Alert tone="error" tabIndex={-1}>
              {setback.message}
            </Alert>
          )}
          <Garment {...{ offer, review, player }} small className={styles.thumb} />
          <p aria-live="polite" aria-atomic>
            {say('players', { count: review.count })} <RosterTotal review={review} />
          </p>
          <Button type="submit" tone="accent" name={ROSTER_INPUTS.intent} value="add" busy={sending === 'add'}>
            {say(replaces ? 'save' : 'add')}
          </Button>
        </div>
      </div>

      {source?.kind !== 'list' && source?.kind !== 'cart' && (
        <section className={styles.invite} aria-labelledby="invite">
          <h2 id="invite">{sayLink('offerTitle')}</h2>
          <p>{sayLink('offerText')}</p>
          <div className={styles.under}>
            <Button type="submit" tone="outline" name={ROSTER_INPUTS.intent} value="share" busy={sending === 'share'}>
              {sayLink('create')}
            </Button>
            <Link to={TEAM_LISTS_PATH} rel="nofollow" className={buttonClass({ tone: 'link' })}>
              {sayLink('yours')}
            </Link>
          </div>
        </section>
      )}
    </form>
  );
}

/** Null when the shop could not be reached. */
function createLink(
  body: URLSearchParams,
): Promise<{ error?: undefined; view: { path: string } } | CartRefusal | null> {
  return serialized(() => post<CartRefusal>(wcAjax(TEAM_LIST_CALLS.create), body)).catch(() => null);
}
