import { trailTo } from '~/core/catalog/category';
import type { ListingQuery } from '~/core/listing/query';
import type { Listing } from '~/core/listing/view';
import { allCategories } from '../../areas/catalog';
import type { Context } from '../../platform/context';
import { matchProducts, searchProducts } from '../../search';
import { Bits } from './bits';
import { currentIndex } from './current-index';
import { filterAttributes } from './filter-attributes';
import { filterListing } from './filter-listing';
import { loadTiles } from './tiles';

/** Null when there is no such category. Past the last page there are no tiles. */
export async function findListing(ctx: Context, query: ListingQuery): Promise<Listing | null> {
  const categories = await allCategories(ctx);
  const category = categories.find(({ path }) => path === query.categoryPath);
  if (query.categoryPath !== null && !category) return null;

  const found = query.search ? await matchProducts(ctx, query.search) : null;
  const attributes = await filterAttributes(ctx);
  const listingIndex = await currentIndex(ctx);
  const visible = listingIndex.products(query.search === null ? 'listed' : 'searchable');
  const pool = found ? visible.and(Bits.of(listingIndex.slotsOf(found.ids))) : visible;
  const { matches, items, facets } = filterListing(listingIndex, pool, query, { categories, attributes });

  const { products_per_page: perPage, default_orderby } = ctx.settings;
  const orderby = query.orderby ?? (query.search === null ? default_orderby : 'relevance');
  const total = matches.count();
  const text = found?.corrected ?? query.search;
  // A filter may rule out any of the best matches, so then all of them have to be ranked.
  const needed = total === found?.ids.length ? Math.min(query.page * perPage, total) : undefined;
  const byRelevance = async () =>
    text ? listingIndex.slotsOf((await searchProducts(ctx, text, needed)).ids) : default_orderby;
  const order = orderby === 'relevance' ? await byRelevance() : orderby;
  const ids = listingIndex.ids(matches, items, order, (query.page - 1) * perPage, perPage);
  const terms = query.filters.terms.map((term) => ({
    term,
    items: items.and(listingIndex.items(`term:${term.key}:${term.value}`)),
  }));
  const matching = (id: number) => ({
    itemIds: new Set(listingIndex.itemIds(id, items)),
    terms: terms.filter((each) => listingIndex.itemIds(id, each.items).length > 0).map(({ term }) => term),
  });
  // With no filter on items, every item passes and the set is the index's own.
  const tiles = await loadTiles(ctx, ids, 'form', items === listingIndex.items() ? undefined : matching);
  return {
    query,
    orderby,
    trail: category ? trailTo(categories, category.path) : [],
    description: category?.description ?? '',
    corrected: found?.corrected ?? null,
    tiles,
    total,
    perPage,
    pages: Math.max(Math.ceil(total / perPage), 1),
    facets,
  };
}
