import { type RefObject, useRef } from 'react';
import { useLocation } from 'react-router';
import { availableUnits } from '~/core/catalog/stock';
import type { ItemOffer } from '~/core/clubs/store-front';
import { initialAnswers } from '~/core/fields/initial-answers';
import type { Notice } from '~/core/notices/notice';
import type { Quote } from '~/core/pricing/model';
import { purchaseText } from '~/core/text/purchase';
import { defaultChoices, findVariation } from '~/core/variations/choose';
import { attributeInput, PRODUCT_INPUTS, writeAnswers } from '~/protocol/product-form';
import type { Entries } from '../purchase/draft';
import type { FieldHost } from '../purchase/field-area';
import { unchosenErrors } from '../purchase/unchosen-errors';
import { useChecks } from '../purchase/use-checks';
import { useDraft } from '../purchase/use-draft';
import { useFieldHost } from '../purchase/use-field-host';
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
  const drafted = useDraft(offer, notice && completed(item, notice), element, useLocation().search);
  const { draft, setDraft } = drafted;
  const variation = findVariation(product, draft.choices);
  const { quote } = useQuote(offer, draft, variation?.id ?? null);

  const unchosen = unchosenErrors(product, draft.choices, say);
  const errors = { ...quote.errors, ...unchosen };
  const checks = useChecks(errors, notice);
  const [host, uploads] = useFieldHost(offer, form, setDraft, checks.note);
  const forSale = quote.lines[0]?.purchasable ? availableUnits((variation ?? product).stock) : 0;
  return {
    ...{ ...drafted, ...checks, element, quote, host },
    isValid: Object.keys(errors).length === 0,
    isUploading: uploads > 0,
    inStock: Object.keys(unchosen).length > 0 ? null : forSale,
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
