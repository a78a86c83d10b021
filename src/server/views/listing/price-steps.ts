import type { Facets } from '~/core/listing/view';
import { type Money, sum } from '~/core/money/money';
import type { Bits } from './bits';
import type { ListingIndex } from './listing-index';

/** Round amounts at which a price band may start: 10, 25, 50, 100, 250 and so on, in any currency. */
const STEPS: Money[] = [
  0,
  ...Array.from({ length: 10 }, (_, power) => [10, 25, 50].map((n) => n * 10 ** power)).flat(),
];
const BANDS = 4;

export function priceStep(price: Money): Money {
  return STEPS.findLast((step) => step <= price) ?? 0;
}

/** Bands that split `whole` about evenly, so that they stay put while filters change, each with the count of its items. */
export function priceBands(listingIndex: ListingIndex, whole: Bits, count: (items: Bits) => number): Facets['prices'] {
  const steps = STEPS.map((from) => ({ from, bits: listingIndex.items(`price-step:${from}`) }))
    .map((step) => ({ ...step, size: listingIndex.having(step.bits, whole).count() }))
    .filter(({ size }) => size > 0);
  const share = sum(steps.map(({ size }) => size)) / BANDS;

  const bands: { min: Money | null; max: Money | null; items: Bits }[] = [];
  let below = 0;
  for (const { from, bits, size } of steps) {
    const last = bands.at(-1);
    if (last && steps.length > BANDS && below + size / 2 < bands.length * share) {
      last.items = last.items.or(bits);
    } else {
      if (last) last.max = from - 1;
      bands.push({ min: last ? from : null, max: null, items: bits });
    }
    below += size;
  }
  return bands.length > 1 ? bands.map(({ min, max, items }) => ({ min, max, count: count(items) })) : [];
}
