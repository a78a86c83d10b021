import { currentPrice } from '../catalog/price';
import type { Choices, Item, Product } from '../catalog/product';
import { availableUnits } from '../catalog/stock';
import { type Money, sum } from '../money/money';
import { accepts } from '../variations/choose';
import { termOf, traitsOf, type Wanted, wantedBy } from './traits';

export interface Standing {
  /** The least that its required parts cost. Null when one of them is not on sale. */
  sum: Money | null;
  inStock: boolean;
  /** The most that they weigh. Null when none has a weight. */
  grams: number | null;
}

/** What listings and feeds say of a kit with these choices, given the products of each required part. */
export function standingOf(kit: Product, choices: Choices, parts: readonly Product[][], now: number): Standing {
  const wanted = wantedBy(traitsOf(kit), choices);
  const offers = parts.map((products, at) => {
    const fitting = products.flatMap((product) => itemsFor(product, wanted));
    // Only the first part has to come in the kit's own size and colour.
    const any = at === 0 ? fitting : products.flatMap((product) => itemsFor(product, {}));
    const likely = fitting.length > 0 ? fitting : any;
    return {
      price: Math.min(...likely.map(({ prices }) => currentPrice(prices, now) ?? 0)),
      grams: Math.max(0, ...likely.map(({ virtual, weightGrams }) => (virtual ? 0 : (weightGrams ?? 0)))),
      inStock: any.some(({ stock }) => availableUnits(stock) > 0),
    };
  });
  const total = sum(offers.map(({ price }) => price));
  return {
    sum: Number.isFinite(total) ? total : null,
    inStock: offers.every(({ inStock }) => inStock),
    grams: sum(offers.map(({ grams }) => grams)) || null,
  };
}

/** The product that a player with these choices gets as the first part, if one comes in them. */
export function leadOf(kit: Product, choices: Choices, products: readonly Product[]): Product | undefined {
  const wanted = wantedBy(traitsOf(kit), choices);
  return products.find((product) => itemsFor(product, wanted).length > 0);
}

function itemsFor(product: Product, wanted: Wanted): Item[] {
  const named = [...traitsOf(product)].filter(([trait]) => wanted[trait]);
  if (!named.every(([trait, attribute]) => termOf(attribute, wanted[trait]))) return [];
  const choices = Object.fromEntries(named.map(([trait, { key }]) => [key, wanted[trait] ?? '']));
  const items = product.type === 'simple' ? [product] : product.variations.filter((each) => accepts(each, choices));
  return items.filter(({ prices }) => prices.regular !== null);
}
