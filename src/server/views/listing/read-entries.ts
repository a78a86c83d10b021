import { currentPrice } from '~/core/catalog/price';
import { availableUnits } from '~/core/catalog/stock';
import { groupBy } from '~/core/lists/group-by';
import { realRatings } from '../../areas/demo-data';
import type { Context } from '../../platform/context';
import { NO_MEMORY } from '../../platform/memory';
import { db } from '../db';
import { indexedItems, type StoredItem } from './indexed-items';
import type { IndexedProduct, ProductMark } from './listing-index';

/** The published products among `ids`, as the index holds them. */
export async function readEntries(ctx: Context, ids: number[]): Promise<IndexedProduct[]> {
  const products = await db(ctx)
    .selectFrom('products')
    .select(['id', 'position', 'units_sold as unitsSold', 'rating_hundredths as rating', 'review_count as reviews'])
    .select(['created_at as createdAt', 'type', 'visibility', 'featured'])
    .where('id', 'in', ids)
    .where('status', '=', 'published')
    .where('type', '!=', 'variation')
    .execute();
  const categories = await db(ctx)
    .selectFrom('product_categories as placed')
    .innerJoin('categories', 'categories.id', 'placed.category_id')
    .select(['placed.product_id', 'categories.path'])
    .where('placed.product_id', 'in', ids)
    .execute();
  const categoriesOf = groupBy(categories, (row) => row.product_id);
  const termsOf = groupBy(await readTerms(ctx, ids), (row) => row.product_id);
  const itemsOf = await readItems(ctx, products);
  // The index can be ahead of the memory.
  const ratings = await realRatings({ ...ctx, memory: NO_MEMORY });

  return products.map(({ type, visibility, featured, ...stored }) => {
    const real = ratings[stored.id];
    const entry = real ? { ...stored, rating: real.hundredths, reviews: real.count } : stored;
    const marks: ProductMark[] = [];
    if (visibility === 'visible' || visibility === 'catalog') marks.push('listed');
    if (visibility === 'visible' || visibility === 'search') marks.push('searchable');
    if (featured) marks.push('featured');
    for (let stars = 1; stars * 100 <= entry.rating; stars += 1) marks.push(`stars:${stars}`);

    for (const { path } of categoriesOf.get(entry.id) ?? []) {
      const slugs = path.split('/');
      marks.push(...slugs.map((_, depth): ProductMark => `category:${slugs.slice(0, depth + 1).join('/')}`));
    }
    const items = (itemsOf.get(entry.id) ?? []).map((item) =>
      type === 'external' ? { ...item, inStock: true } : item,
    );
    return { entry, marks, items: indexedItems(items, termsOf.get(entry.id) ?? []) };
  });
}

async function readTerms(ctx: Context, ids: number[]) {
  if (ctx.settings.filter_attributes.length === 0) return [];
  return db(ctx)
    .selectFrom('product_terms as held')
    .innerJoin('terms', 'terms.id', 'held.term_id')
    .innerJoin('attributes', 'attributes.id', 'terms.attribute_id')
    .select(['held.product_id', 'attributes.key', 'terms.value'])
    .where('held.product_id', 'in', ids)
    .where('attributes.key', 'in', ctx.settings.filter_attributes)
    .execute();
}

/** What can be bought of each product: itself, its variations, or its members and theirs. */
async function readItems(ctx: Context, products: { id: number; type: string }[]): Promise<Map<number, StoredItem[]>> {
  const ids = products.map(({ id }) => id);
  if (ids.length === 0) return new Map();
  const groups = products.filter(({ type }) => type === 'grouped').map(({ id }) => id);
  const members =
    groups.length === 0
      ? []
      : await db(ctx)
          .selectFrom('product_links as link')
          .innerJoin('products as member', 'member.id', 'link.linked_id')
          .select(['link.product_id', 'link.linked_id'])
          .where('link.product_id', 'in', groups)
          .where('link.kind', '=', 'grouped')
          .where('member.status', '=', 'published')
          .execute();
  const wanted = [...new Set([...ids, ...members.map(({ linked_id }) => linked_id)])];

  const rows = await db(ctx)
    .selectFrom('products as item')
    .innerJoin('stock', (join) =>
      join.on((row) => {
        const own = row.selectFrom('stock as own').select('own.item_id').whereRef('own.item_id', '=', 'item.id');
        return row('stock.item_id', '=', row.fn.coalesce(own, 'item.parent_id'));
      }),
    )
    .select(['item.id', 'item.parent_id', 'item.choices', 'stock.quantity', 'stock.status', 'stock.backorders'])
    .select(['item.regular_price as regular', 'item.sale_price as sale'])
    .select(['item.sale_starts as saleStarts', 'item.sale_ends as saleEnds'])
    .where((row) => row.or([row('item.id', 'in', wanted), row('item.parent_id', 'in', wanted)]))
    .where('item.type', 'not in', ['variable', 'grouped'])
    .where('item.status', '=', 'published')
    .orderBy('item.position')
    .orderBy('item.id')
    .execute();

  const items = new Map<number, StoredItem[]>();
  for (const [id, own] of groupBy(rows, (row) => row.parent_id ?? row.id)) {
    items.set(
      id,
      own.map((row) => {
        const price = currentPrice({ ...row, tiers: [] }, ctx.now());
        return {
          id: row.id,
          productId: id,
          choices: JSON.parse(row.choices),
          price,
          onSale: price !== row.regular,
          inStock: availableUnits({ ...row, holderId: id }) > 0,
        };
      }),
    );
  }
  for (const [id, links] of groupBy(members, (link) => link.product_id)) {
    items.set(
      id,
      links.flatMap(({ linked_id }) => items.get(linked_id) ?? []),
    );
  }
  return items;
}
