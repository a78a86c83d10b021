import type { Attribute, Choices, Product, Variation } from '../catalog/product';
import { availableUnits } from '../catalog/stock';

type Variable = Pick<Product, 'attributes' | 'variations'>;

export function choosableAttributes(product: Pick<Product, 'attributes'>): Attribute[] {
  return product.attributes.filter((attribute) => attribute.varies);
}

/** Keeps only the choices that name one of the product's own terms. */
export function knownChoices(product: Pick<Product, 'attributes'>, choices: Choices): Choices {
  return Object.fromEntries(
    choosableAttributes(product).flatMap(({ key, terms }) => {
      const term = terms.find(({ value }) => value === choices[key]);
      return term ? [[key, term.value]] : [];
    }),
  );
}

/** Whether the variation agrees with every choice made so far. */
export function accepts(variation: Variation, choices: Choices): boolean {
  return Object.entries(choices).every(([key, value]) => (variation.choices[key] ?? value) === value);
}

/** The variation for a complete set of choices. One that names a term beats one that accepts any. */
export function findVariation(product: Variable, choices: Choices): Variation | null {
  if (choosableAttributes(product).some(({ key }) => !choices[key])) return null;
  const named = (variation: Variation) => Object.keys(variation.choices).length;
  return product.variations
    .filter((variation) => accepts(variation, choices))
    .reduce<Variation | null>((best, next) => (best && named(best) >= named(next) ? best : next), null);
}

/** The variations that remain if `key` is set to `value` and the other choices stand. */
export function variationsWith(product: Variable, choices: Choices, key: string, value: string): Variation[] {
  const wanted = { ...choices, [key]: value };
  return product.variations.filter((variation) => variation.prices.regular !== null && accepts(variation, wanted));
}

/** `lacking` is what is not made, or has no price. */
export type Availability = 'offered' | 'soldOut' | 'lacking';

/** The best that can be had with the choices made so far. */
export function availabilityOf({ variations }: Variable, choices: Choices): Availability {
  const left = variations.filter((variation) => variation.prices.regular !== null && accepts(variation, choices));
  return left.some(({ stock }) => availableUnits(stock) > 0) ? 'offered' : left.length > 0 ? 'soldOut' : 'lacking';
}

export function defaultChoices(product: Pick<Product, 'attributes'>): Choices {
  const defaults = product.attributes.map(({ key, defaultValue }) => [key, defaultValue ?? '']);
  return knownChoices(product, Object.fromEntries(defaults));
}

export interface ChoiceLabel {
  name: string;
  value: string;
}

export function describeChoices(product: Pick<Product, 'attributes'>, choices: Choices): ChoiceLabel[] {
  return choosableAttributes(product).flatMap(({ key, name, terms }) => {
    const term = terms.find(({ value }) => value === choices[key]);
    return term ? [{ name, value: term.name }] : [];
  });
}
