import type { Category } from '~/core/catalog/category';
import type { ListingQuery } from '~/core/listing/query';
import type { AttributeFacet, Facets } from '~/core/listing/view';
import { groupBy } from '~/core/lists/group-by';
import { MAX_AMOUNT } from '~/core/money/money';
import { Bits } from './bits';
import type { FilterAttribute } from './filter-attributes';
import type { ListingIndex } from './listing-index';
import { priceBands } from './price-steps';

const RATINGS = [4, 3];

interface Options {
  categories: Category[];
  attributes: FilterAttribute[];
}

interface Filtered {
  /** The products to show. */
  matches: Bits;
  /** The items that meet every filter. */
  items: Bits;
  facets: Facets;
}

/** Tests that must all be passed, each under the name of its filter. */
function passing(all: Bits, tests: Map<string, Bits>, except?: string): Bits {
  return [...tests].reduce((kept, [name, bits]) => (name === except ? kept : kept.and(bits)), all);
}

/**
 * Applies the query's category and filters to `pool`, and counts what each option would give with the others kept.
 * One and the same item has to meet the terms, the stock, the sale and the price.
 */
export function filterListing(listingIndex: ListingIndex, pool: Bits, query: ListingQuery, options: Options): Filtered {
  const { categoryPath, filters } = query;
  const productTests = new Map<string, Bits>();
  if (categoryPath !== null) productTests.set('category', listingIndex.products(`category:${categoryPath}`));
  if (filters.rating !== null) productTests.set('rating', listingIndex.products(`stars:${filters.rating}`));

  const itemTests = new Map<string, Bits>();
  if (filters.inStock) itemTests.set('stock', listingIndex.items('in-stock'));
  if (filters.onSale) itemTests.set('sale', listingIndex.items('on-sale'));
  if (filters.minPrice !== null || filters.maxPrice !== null) {
    itemTests.set('price', listingIndex.pricedWithin(filters.minPrice ?? 0, filters.maxPrice ?? MAX_AMOUNT));
  }
  const withTerm = (key: string, value: string) => listingIndex.items(`term:${key}:${value}`);
  for (const [key, terms] of groupBy(filters.terms, (term) => term.key)) {
    itemTests.set(
      `:${key}`,
      terms.reduce((any, { value }) => any.or(withTerm(key, value)), new Bits()),
    );
  }

  const products = passing(pool, productTests);
  const items = passing(listingIndex.items(), itemTests);
  const whole = pool.and(productTests.get('category') ?? pool);
  /** Counts the products that an option would show, in place of what is chosen in its filter. */
  const counter = (filter: string) => {
    const others = passing(listingIndex.items(), itemTests, filter);
    return (option: Bits) => listingIndex.having(others.and(option), products).count();
  };

  const attributes = options.attributes.flatMap(({ key, name, terms }): AttributeFacet[] => {
    const count = counter(`:${key}`);
    const isChosen = (value: string) => filters.terms.some((term) => term.key === key && term.value === value);
    const offered = terms
      .map((term) => ({ ...term, count: count(withTerm(key, term.value)) }))
      .filter(
        ({ value, count }) =>
          count > 0 || isChosen(value) || listingIndex.having(withTerm(key, value), whole).count() > 0,
      );
    return offered.length > 0 ? [{ key, name, terms: offered }] : [];
  });
  const withItem = listingIndex.having(items, pool);
  const anyCategory = passing(withItem, productTests, 'category');
  const anyRating = passing(withItem, productTests, 'rating');
  const counted = (categories: Category[]) =>
    categories
      .filter(({ path }) => path === categoryPath || pool.count(listingIndex.products(`category:${path}`)) > 0)
      .map(({ id, name, path }) => ({
        id,
        name,
        path,
        count: anyCategory.count(listingIndex.products(`category:${path}`)),
      }));
  const current = options.categories.find(({ path }) => path === categoryPath);
  const childrenOf = (id: number | null) => counted(options.categories.filter(({ parentId }) => parentId === id));
  const below = childrenOf(current?.id ?? null);

  return {
    matches: withItem.and(products),
    items,
    facets: {
      categories: below.length > 0 || !current ? below : childrenOf(current.parentId),
      attributes,
      prices: priceBands(listingIndex, whole, counter('price')),
      ratings: [...new Set([filters.rating ?? 4, ...RATINGS])]
        .filter((stars) => stars === filters.rating || whole.count(listingIndex.products(`stars:${stars}`)) > 0)
        .sort((a, b) => b - a)
        .map((stars) => ({ stars, count: anyRating.count(listingIndex.products(`stars:${stars}`)) })),
      inStock: counter('stock')(listingIndex.items('in-stock')),
      onSale: counter('sale')(listingIndex.items('on-sale')),
    },
  };
}
