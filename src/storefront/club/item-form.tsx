import { type FormEvent, type ReactElement, useEffect, useMemo } from 'react';
import { flushSync } from 'react-dom';
import { productPath } from '~/core/catalog/paths';
import { PLAYER_FIELD_ID, SQUAD_FIELD_ID } from '~/core/clubs/club';
import type { ItemOffer } from '~/core/clubs/store-front';
import { type Area, type Field, type Scope, takesFiles } from '~/core/fields/model';
import type { Notice } from '~/core/notices/notice';
import { clubPageText } from '~/core/text/club-pages';
import { purchaseText } from '~/core/text/purchase';
import { LINE_KEY_INPUT, UPDATE_FORM_INPUT } from '~/protocol/cart';
import { PRODUCT_INPUTS } from '~/protocol/product-form';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { FieldArea } from '../purchase/field-area';
import purchase from '../purchase/purchase.module.css';
import { Quantity } from '../purchase/quantity';
import { showFirstError } from '../purchase/show-first-error';
import { Receipt } from '../purchase/summary';
import { useText } from '../shop-settings';
import styles from './item.module.css';
import type { StoreVisit } from './load-store';
import { PlayerChoice } from './player-choice';
import { SizeChoice } from './size-choice';
import type { ItemFormState } from './use-item-form';

export const FORM_ID = 'purchase';

interface ItemFormProps {
  visit: StoreVisit;
  item: ItemOffer;
  notice: Notice | null;
  state: ItemFormState;
}

/** Who it is for, their size, and what the store asks. It is a plain post, with or without scripts. */
export function ItemForm({ visit, item, notice, state }: ItemFormProps): ReactElement {
  const say = useText(clubPageText);
  const sayPurchase = useText(purchaseText);
  const { product, form } = item.offer;
  const { element, draft, setDraft, quote, errorOf, host, inStock, isUploading } = state;
  const action = productPath(product) + visit.query;
  const isBlocked = visit.isPreview || isUploading;
  const hint = say('playerHint');

  const [wearer, asked] = useMemo(() => {
    const isWearer = ({ id }: Field) => id === PLAYER_FIELD_ID || id === SQUAD_FIELD_ID;
    const explained = (field: Field) =>
      field.id === PLAYER_FIELD_ID ? { ...field, look: { ...field.look, description: hint } } : field;
    const others = form.fields.filter((field) => !isWearer(field) && !item.fixedIds.includes(field.id));
    return [form.fields.filter(isWearer).map(explained), others];
  }, [form, item.fixedIds, hint]);
  const fields = (area: Area, scope: Scope, shown = asked) => (
    <FieldArea key={area + scope} {...{ area, scope, quote, draft, errorOf, host }} form={{ ...form, fields: shown }} />
  );

  useEffect(() => {
    if (notice?.tone === 'error') showFirstError(element.current);
  }, [notice, element]);

  const onSubmit = (event: FormEvent) => {
    if (state.isValid && !isBlocked) return state.keep(false);
    event.preventDefault();
    if (isBlocked) return;
    flushSync(() => state.setSubmitted(true));
    showFirstError(element.current);
  };

  return (
    <form
      ref={element}
      id={FORM_ID}
      className={purchase.form}
      method="post"
      action={action}
      encType={form.fields.some(takesFiles) ? 'multipart/form-data' : undefined}
      noValidate
      onSubmit={onSubmit}
    >
      <input type="hidden" name={PRODUCT_INPUTS.cloneCount} value={quote.quantity} />
      {draft.lineKey && <input type="hidden" name={LINE_KEY_INPUT} value={draft.lineKey} />}
      {draft.lineKey && notice?.message && notice.tone !== 'error' && <Alert tone="info">{notice.message}</Alert>}
      <div className={styles.wearer}>
        <h2>{say('who')}</h2>
        <PlayerChoice visit={visit} state={state} />
        {fields('before-variations', 'shared', wearer)}
      </div>
      <SizeChoice item={item} state={state} />
      {(['before-variations', 'before-button', 'after-button'] as const).flatMap((area) => [
        fields(area, 'shared'),
        fields(area, 'unit'),
      ])}

      <div id="total" className={purchase.finish}>
        {asked.length + quote.quantity > 1 && (
          <Receipt form={form} price={{ priced: quote, state: 'settled', retry() {} }} />
        )}
        <noscript>
          {import.meta.env.SSR && asked.length > 0 && <p className={purchase.stale}>{sayPurchase('staleTotal')}</p>}
        </noscript>
        {notice?.tone === 'error' && (
          <Alert tone="error" tabIndex={-1} autoFocus>
            {notice.message}
          </Alert>
        )}
        {isUploading && <Alert tone="info">{sayPurchase('ajax_file_upload')}</Alert>}
        <div className={purchase.buy}>
          <Quantity
            value={draft.quantity}
            fixed={false}
            onlyOne={product.soldIndividually}
            inStock={inStock ?? Infinity}
            labelled={false}
            error={errorOf(PRODUCT_INPUTS.quantity)}
            onChange={(quantity) => setDraft((earlier) => ({ ...earlier, quantity }))}
          />
          <Button type="submit" tone="accent" size="large" aria-disabled={isBlocked || undefined}>
            {sayPurchase(draft.lineKey ? 'save' : 'add')}
          </Button>
        </div>
        {/* After the add button, which is then the one that Enter presses. */}
        {asked.length > 0 && (
          <Button
            type="submit"
            tone="outline"
            className="without-script"
            name={UPDATE_FORM_INPUT}
            value="1"
            formAction={`${action}#total`}
          >
            {sayPurchase('update')}
          </Button>
        )}
      </div>
    </form>
  );
}
