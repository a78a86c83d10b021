import type { Offer } from '~/core/catalog/offer';
import { type PriceRange, priceRange } from '~/core/catalog/price';
import type { Money } from '~/core/money/money';
import { percentOf, priceOf } from '~/core/pricing/charges';
import { convertedPrice } from '~/core/pricing/rows';

/** Whether an answer can take the place of the product's price, rather than add a labelled extra to it. */
export function answersSetPrice({ form, booking }: Offer): boolean {
  return (
    form.override !== null ||
    form.fields.some(({ rules }) => rules.some(({ effect }) => effect === 'replace')) ||
    !!booking?.slots.some(({ cost }) => cost !== null)
  );
}

/** The lowest price that a variation, a slot or one answer gives, or `shown`. Null where no choice changes the price. */
export function leastPrice(offer: Offer, shown: PriceRange): Money | null {
  const { product, form, booking, madeAt } = offer;
  const items = product.variations.length > 0 ? product.variations : [product];
  const own = priceRange(
    items.map(({ prices }) => prices),
    madeAt,
  );
  if (!own || (own.min === own.max && !answersSetPrice(offer))) return null;

  const bases = booking?.slots.length ? booking.slots.map(({ cost }) => cost ?? own.min) : [own.min];
  const base = Math.min(...bases);
  const replacements = form.fields
    .flatMap(({ rules }) => rules)
    .filter(({ effect }) => effect === 'replace')
    .map((rule) => ('amount' in rule ? rule.amount : percentOf(base, rule)));
  const options = form.fields
    .flatMap((field) => [field.price, ...field.options.map((option) => priceOf(field, option))])
    .flatMap((price) => {
      if (!price || price.fee || price.showOnly) return [];
      return price.type === 'fixed' ? price.amount : price.type === 'percentage' ? percentOf(base, price) : [];
    });
  const candidates = [
    shown.min,
    ...(form.override === 'fully' ? [] : [base, ...replacements].map((price) => convertedPrice(price, form))),
    ...(form.override === 'fully' || form.override === 'above-zero' ? options : []),
  ].filter((price) => price > 0);
  return candidates.length > 0 ? Math.min(...candidates) : null;
}
