import type { TileForm } from './offer';
import { type PriceRange, priceRange } from './price';
import type { Item, Picture, Product, Term, Variation } from './product';
import { availableUnits } from './stock';

export interface TileSwatch extends Term {
  picture: Picture | null;
}

/** A product as lists show it. */
export interface Tile extends Pick<Product, 'id' | 'slug' | 'name' | 'rating' | 'external'> {
  category: string;
  picture: Picture | null;
  /** Shown under the pointer. */
  secondPicture: Picture | null;
  price: PriceRange | null;
  onSale: boolean;
  soldOut: boolean;
  personalisable: boolean;
  /** Whether it can go into the cart without a visit to its form. */
  addable: boolean;
  /** `selected` is the one that the tile starts with. */
  swatches: { key: string; name: string; terms: TileSwatch[]; selected: string | null } | null;
  /** The custom fields that can be filled in on the tile itself. */
  fields: TileForm | null;
}

/** What of a product meets a listing's filters. */
export interface Matching {
  itemIds: ReadonlySet<number>;
  /** The chosen terms that those items have, in lower case. */
  terms: readonly { key: string; value: string }[];
}

interface SetPlacement extends Pick<Tile, 'personalisable' | 'fields'> {
  /** A grouped product's. */
  members: Product[];
  /** The tile's price, badges and colour are then those of these items alone. */
  matching?: Matching | undefined;
}

export function toTile(product: Product, placement: SetPlacement, now: number): Tile {
  const { members, personalisable, fields, matching } = placement;
  const { id, slug, name, rating, type, pictures } = product;
  const all = (type === 'grouped' ? members : [product]).flatMap((each): Item[] =>
    each.type === 'variable' ? each.variations : [each],
  );
  const met = matching ? all.filter((item) => matching.itemIds.has(item.id)) : [];
  const items = met.length > 0 ? met : all;
  const prices = items.map((item) => item.prices);
  const price = priceRange(prices, now);
  const soldOut = type !== 'external' && items.every(({ stock }) => availableUnits(stock) === 0);
  return {
    id,
    slug,
    name,
    rating,
    external: type === 'external' ? product.external : null,
    category: product.categories[0]?.name ?? '',
    picture: pictures[0] ?? null,
    secondPicture: pictures[1] ?? null,
    price,
    onSale: prices.some((each) => typeof priceRange([each], now)?.before === 'number'),
    soldOut,
    personalisable,
    addable: type === 'simple' && price !== null && !soldOut && !personalisable,
    swatches: swatchesOf(product, matching),
    fields,
  };
}

function swatchesOf({ attributes, variations }: Product, matching: Matching | undefined): Tile['swatches'] {
  const colors = attributes.find(({ display, varies }) => varies && display === 'color');
  if (!colors) return null;
  const terms = colors.terms.flatMap((term) => {
    const offered = variations.filter(({ choices }) => (choices[colors.key] ?? term.value) === term.value);
    const pictured = offered.find(({ picture, choices }) => picture && choices[colors.key] === term.value);
    return offered.length > 0 ? [{ ...term, picture: pictured?.picture ?? null }] : [];
  });
  if (terms.length === 0) return null;
  const selected = matching ? colorToShow(colors.key, terms, variations, matching) : null;
  return { key: colors.key, name: colors.name, terms, selected };
}

/** Whoever filters by red should see each product in red, and nobody in a colour that misses their other filters. */
function colorToShow(key: string, terms: Term[], variations: Variation[], matching: Matching): string | null {
  const asked = terms.find(({ value }) =>
    matching.terms.some((term) => term.key === key && term.value === value.toLowerCase()),
  );
  const met = variations.filter(({ id }) => matching.itemIds.has(id));
  const first = terms.find(({ value }) => met.some(({ choices }) => (choices[key] ?? value) === value));
  return (asked ?? (first === terms[0] ? null : first))?.value ?? null;
}
