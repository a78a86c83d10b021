import { type FormEvent, type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { takesFiles } from '~/core/fields/model';
import type { ChangePage } from '~/core/orders/shopper-change';
import { purchaseText } from '~/core/text/purchase';
import { rosterText } from '~/core/text/roster';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { CHANGE_INPUTS } from '~/protocol/order-change';
import { PRODUCT_INPUTS } from '~/protocol/product-form';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { PageTitle } from '../page-title';
import { hasChangedInputs } from '../purchase/draft';
import { latePlayerPath } from '../roster/late-players';
import { useText } from '../shop-settings';
import { ChangeAddress } from './change-address';
import styles from './change-form.module.css';
import { ChangeRows, ROW_ANCHOR } from './change-rows';
import { ChangeSummary, PriceDifference } from './change-summary';
import { ShopMessage } from './shop-message';
import { useLeaveWarning } from './use-leave-warning';
import { useLiveReview } from './use-live-review';

const NOT_REVIEWED: string[] = [CHANGE_INPUTS.message, CHANGE_INPUTS.search];

interface ChangeFormProps {
  page: ChangePage;
  /** Whether it takes the place of a form that was sent. */
  isAnswer: boolean;
  state: 'idle' | 'sending' | 'failed';
  onSend(entries: FormData): void;
}

/** One plain form, so that every button carries all that was typed. */
export function ChangeForm({ page, isAnswer, state, onSend }: ChangeFormProps): ReactElement {
  const say = useText(shopperChangeText);
  const [sayRoster, sayPurchase] = [useText(rosterText), useText(purchaseText)];
  const { isAdding, isOpen, hasRows, items, notice, note, address, currency } = page;
  const form = useRef<HTMLFormElement>(null);
  const { review, isBusy, refresh } = useLiveReview(form, page);
  useLeaveWarning(form, page, state === 'sending');
  const [uploads, setUploads] = useState(0);
  const title = isAdding ? sayRoster('lateTitle') : say('change');

  const arrive = useEffectEvent(() => {
    if (form.current && isAnswer) newsIn(form.current, isAdding)?.focus();
    else if (form.current && hasChangedInputs(form.current)) refresh();
  });
  useEffect(() => arrive(), []);

  const submit = (event: FormEvent<HTMLFormElement>) => {
    const { submitter } = event.nativeEvent as SubmitEvent;
    event.preventDefault();
    if (uploads > 0 || submitter?.getAttribute('value') === 'preview') refresh();
    else if (state !== 'sending') onSend(new FormData(event.currentTarget, submitter));
  };
  const intent = (value: string) => ({ type: 'submit', name: CHANGE_INPUTS.intent, value }) as const;
  const atRow = `${page.path}#${ROW_ANCHOR}`;
  const message = page.message && (
    <ShopMessage {...page.message} email={page.email} isOffered={note !== null}>
      {!hasRows && state === 'failed' && <Alert tone="error">{say('unanswered')}</Alert>}
      <Button
        {...intent('message')}
        tone={hasRows || !note ? 'outline' : 'accent'}
        busy={!hasRows && state === 'sending'}
      >
        {say('send')}
      </Button>
    </ShopMessage>
  );

  return (
    <form
      ref={form}
      className={`page ${styles.page}`}
      method="post"
      action={page.path}
      encType={items.some(({ fields }) => fields.some(takesFiles)) ? 'multipart/form-data' : undefined}
      // After Back, a browser would put a late player who is already saved into a fresh form.
      autoComplete="off"
      noValidate
      data-address-only={!hasRows || undefined}
      onSubmit={submit}
      onChange={({ target }) => NOT_REVIEWED.includes(target.name) || refresh()}
    >
      <PageTitle title={title} />
      {/* Enter presses a form's first button, and must not save half a change. */}
      <button {...intent(page.paging ? 'find' : 'preview')} hidden />
      <input type="hidden" name={CHANGE_INPUTS.revision} value={page.revision} />
      <input type="hidden" name={CHANGE_INPUTS.agreed} value={review.difference?.total ?? 0} />
      {isAdding && items[0] && <input type="hidden" name={PRODUCT_INPUTS.productId} value={items[0].productId} />}

      <header className={styles.head}>
        <p className="eyebrow">{say('orderNumber', { number: page.orderId })}</p>
        <h1>{title}</h1>
        <p>
          {hasRows && say(isAdding ? 'lateIntro' : 'intro')} <a href={page.orderPath}>{say('backToOrder')}</a>
        </p>
      </header>

      <div className={styles.main}>
        {notice && (
          <Alert tone={notice.tone} tabIndex={-1} autoFocus data-news>
            {page.review.lost.map((reason) => (
              <p key={reason}>
                <strong>{reason}</strong>
              </p>
            ))}
            <p>{notice.message}</p>
          </Alert>
        )}
        {note && (page.review.lost.length === 0 || page.team) && (
          <Alert tone="info">
            {note} {page.team && <a href={latePlayerPath(page.team)}>{say('orderApart')}</a>}
          </Alert>
        )}
        {note && message}
        {hasRows && (
          <ChangeRows {...{ page, review }} onChange={refresh} onBusy={(by) => setUploads((count) => count + by)} />
        )}
        {isAdding && isOpen && (
          <Button {...intent('another')} formAction={atRow} tone="outline" className={styles.another}>
            {say('anotherPlayer')}
          </Button>
        )}
        {address && <ChangeAddress {...address} view={review.address ?? page.review.address} />}
      </div>

      {isOpen && (
        <div className={styles.side}>
          <ChangeSummary {...{ review, currency, isBusy }} lost={review === page.review ? [] : review.lost} />
          <div className={styles.actions}>
            {uploads > 0 && <Alert tone="info">{sayPurchase('ajax_file_upload')}</Alert>}
            {state === 'failed' && <Alert tone="error">{say('unanswered')}</Alert>}
            <p role="status">
              {review.difference && <PriceDifference amount={review.difference.total} currency={currency} />}
            </p>
            <Button {...intent('preview')} formAction={atRow} tone="outline" className="without-script">
              {say('preview')}
            </Button>
            <Button {...intent('save')} tone="accent" busy={state === 'sending'}>
              {say('save')}
            </Button>
          </div>
        </div>
      )}

      {!note && message}
    </form>
  );
}

/** What the shop's answer has brought: a notice, a refused message, one more player or another page of rows. */
function newsIn(form: HTMLFormElement, isAdding: boolean): HTMLElement | null {
  const rows = isAdding ? 'section > fieldset:last-of-type :is(input:not([type=hidden]), select)' : 'section > h2';
  return form.querySelector<HTMLElement>('[data-news], textarea[aria-invalid]') ?? form.querySelector(rows);
}
