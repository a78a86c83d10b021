import type { Choices } from '~/core/catalog/product';
import { groupBy } from '~/core/lists/group-by';
import type { Money } from '~/core/money/money';
import type { IndexedItem, ItemMark } from './listing-index';
import { priceStep } from './price-steps';

export interface StoredItem {
  id: number;
  /** Its own id, or its product's if it is a variation. */
  productId: number;
  choices: Choices;
  price: Money | null;
  inStock: boolean;
  onSale: boolean;
}

/** A product's terms by attribute, for the attributes that are filters. */
type Terms = Map<string, { key: string; value: string }[]>;

/** Taking one variation apart stops here, so that no product can swell the index. */
const MOST_PARTS = 200;

const NOTHING_TO_BUY: StoredItem = { id: 0, productId: 0, choices: {}, price: null, inStock: false, onSale: false };

/** A product's items, given in its own order, as the filters see them. */
export function indexedItems(stored: StoredItem[], productTerms: { key: string; value: string }[]): IndexedItem[] {
  const terms = groupBy(productTerms, ({ key }) => key);
  const reachable = [...groupBy(stored, (item) => item.productId).values()].flatMap((own) =>
    withoutOverlaps(own, terms),
  );
  const priced = reachable.filter(({ price }) => price !== null);
  const items = [priced, reachable].find(({ length }) => length > 0) ?? [NOTHING_TO_BUY];

  return items.map(({ id, choices, price, inStock, onSale }) => {
    const marks = productTerms
      .filter(({ key, value }) => (choices[key] ?? value) === value)
      .map(({ key, value }): ItemMark => `term:${key}:${value.toLowerCase()}`);
    if (inStock) marks.push('in-stock');
    if (onSale) marks.push('on-sale');
    if (price !== null) marks.push(`price-step:${priceStep(price)}`);
    return { id, price, marks };
  });
}

/**
 * "Navy, any size" does not stand for a navy 2XL that has a variation of its own. As on the product page, the variation
 * that names the most attributes wins, and then the first.
 */
function withoutOverlaps(variations: StoredItem[], terms: Terms): StoredItem[] {
  const named = [...terms].filter(([key]) => variations.some(({ choices }) => key in choices));
  const isOpen = ({ choices }: StoredItem) => named.some(([key]) => !(key in choices));
  if (!variations.some(isOpen)) return variations;

  const ranked = variations
    .map((variation) => ({ variation, chosen: Object.entries(variation.choices) }))
    .sort((a, b) => b.chosen.length - a.chosen.length);
  return variations.flatMap((variation) => {
    if (!isOpen(variation)) return [variation];
    let parts = [variation.choices];
    for (const [key, own] of named) {
      if (key in variation.choices || parts.length * own.length > MOST_PARTS) continue;
      parts = parts.flatMap((choices) => own.map(({ value }) => ({ ...choices, [key]: value })));
    }
    const winner = (choices: Choices) =>
      ranked.find(({ chosen }) => chosen.every(([key, value]) => choices[key] === value));
    return parts
      .filter((choices) => winner(choices)?.variation === variation)
      .map((choices) => ({ ...variation, choices }));
  });
}
