import type { Attribute, Choices, Product, Term } from '../catalog/product';
import { NO_FIELDS } from '../fields/model';
import { compareSizes } from '../listing/sizes';
import { layoutOf } from '../roster/roster';
import { choosableAttributes } from '../variations/choose';
import type { Part } from './model';

export const SIZE = 'size';
export const COLOR = 'color';

/** Products may key their sizes and colours differently, so a kit matches attributes by what they are for. */
export function traitsOf(product: Pick<Product, 'attributes'>): Map<string, Attribute> {
  const { size } = layoutOf(product, NO_FIELDS);
  const attributes = choosableAttributes(product);
  const color = attributes.find((each) => each !== size && (each.display === 'color' || /colou?r/i.test(each.key)));
  return new Map(attributes.map((each) => [each === size ? SIZE : each === color ? COLOR : `-${each.key}`, each]));
}

/** Each trait that any of these products has, with the terms of them all. */
export function joinedTraits(products: readonly Pick<Product, 'attributes'>[]): Map<string, Attribute> {
  const joined = new Map<string, Attribute>();
  for (const [trait, attribute] of products.flatMap((product) => [...traitsOf(product)])) {
    const earlier = joined.get(trait);
    const added = attribute.terms.filter(({ value }) => !termOf(earlier, value));
    joined.set(trait, { ...(earlier ?? attribute), terms: [...(earlier?.terms ?? []), ...added] });
  }
  return joined;
}

export function partTraits({ goods }: Pick<Part, 'goods'>): Map<string, Attribute> {
  return joinedTraits(goods.map(({ product }) => product));
}

export function termOf(attribute: Attribute | undefined, value: string | undefined): Term | undefined {
  return attribute?.terms.find((term) => term.value === value);
}

/** Orders size names as the kit lists its own, so that every part's sizes read alike. Any others come last. */
export function inKitOrder(own: Attribute | null | undefined): (a: string, b: string) => number {
  const places = new Map(own?.terms.map(({ name }, at) => [name, at]));
  const placeOf = (name: string) => places.get(name) ?? places.size;
  return (a, b) => placeOf(a) - placeOf(b) || compareSizes(a, b);
}

/** Term values by trait. */
export type Wanted = Record<string, string | undefined>;

export function wantedBy(traits: ReadonlyMap<string, Attribute>, choices: Choices): Wanted {
  return Object.fromEntries([...traits].map(([trait, { key }]) => [trait, choices[key]]));
}
