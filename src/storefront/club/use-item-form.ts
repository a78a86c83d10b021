import { type RefObject, useMemo, useRef, useState } from 'react';
import { useLocation } from 'react-router';
import { availableUnits } from '~/core/catalog/stock';
import type { ItemOffer } from '~/core/clubs/store-front';
import { inputName } from '~/core/fields/answers';
import { initialAnswers } from '~/core/fields/initial-answers';
import type { Notice } from '~/core/notices/notice';
import type { Quote } from '~/core/pricing/model';
import { purchaseText } from '~/core/text/purchase';
import { choosableAttributes, defaultChoices, findVariation } from '~/core/variations/choose';
import { attributeInput, PRODUCT_INPUTS, writeAnswers } from '~/protocol/product-form';
import { type Entries, withAnswer } from '../purchase/draft';
import type { FieldHost } from '../purchase/field-area';
import { useChecks } from '../purchase/use-checks';
import { useDraft } from '../purchase/use-draft';
import { useQuote } from '../purchase/use-quote';
import { useText } from '../shop-settings';

export interface ItemFormState extends ReturnType<typeof useDraft>, ReturnType<typeof useChecks> {
  element: RefObject<HTMLFormElement | null>;
  quote: Quote;
  host: FieldHost;
  isValid: boolean;
  isUploading: boolean;
  /** Of the chosen size; null until one is chosen. */
  inStock: number | null;
}

/**
 * The state of an item's form. It is priced in the browser alone, by the engine that prices the cart, since the calls
 * that confirm a product's price know only the catalogue's.
 */
export function useItemForm(item: ItemOffer, notice: Notice | null): ItemFormState {
  const { offer } = item;
  const { product, form } = offer;
  const say = useText(purchaseText);
  const element = useRef<HTMLFormElement>(null);
  const [uploads, setUploads] = useState(0);
  const drafted = useDraft(offer, notice && completed(item, notice), element, useLocation().search);
  const { draft, setDraft } = drafted;
  const variation = findVariation(product, draft.choices);
  const { quote } = useQuote(offer, draft, variation?.id ?? null);

  const unchosen = choosableAttributes(product).filter(({ key }) => !draft.choices[key]);
  const errors = { ...quote.errors };
  for (const { key, name } of unchosen) errors[attributeInput(key)] = say('choose', { attribute: name.toLowerCase() });
  const checks = useChecks(errors, notice);
  const { note } = checks;
  const host = useMemo<FieldHost>(
    () => ({
      productId: product.id,
      booking: null,
      answer: (field, unit, answer) => {
        setDraft((earlier) => withAnswer(form, earlier, field.id, unit, answer));
        note('changed', inputName(field.id, unit));
      },
      leave: (name) => note('left', name),
      onBusy: (change) => setUploads((count) => count + change),
    }),
    [product.id, form, setDraft, note],
  );
  const forSale = quote.lines[0]?.purchasable ? availableUnits((variation ?? product).stock) : 0;
  return {
    ...{ ...drafted, ...checks, element, quote, host },
    isValid: Object.keys(errors).length === 0,
    isUploading: uploads > 0,
    inStock: unchosen.length > 0 ? null : forSale,
  };
}

/** A bare post or a known player gives only some of a form's entries, and no entry can change what the store has fixed. */
function completed({ offer: { product, form }, fixedKeys }: ItemOffer, notice: Notice): Notice {
  const { entries } = notice;
  if (!entries) return notice;
  const isWhole = entries.some(([name]) => name === PRODUCT_INPUTS.quantity);
  const firstUnit = isWhole ? [] : writeAnswers({ answers: {}, units: [initialAnswers(form, 'unit')] }, form);
  const defaults = defaultChoices(product);
  const fixed: Entries = fixedKeys.map((key) => [attributeInput(key), defaults[key] ?? '']);
  return { ...notice, entries: [...firstUnit, ...entries, ...fixed] };
}
