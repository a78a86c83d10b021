import { sql } from 'kysely';
import { type PriceRange, priceRange } from '~/core/catalog/price';
import type { Product, ProductStatus, ProductType } from '~/core/catalog/product';
import { availableUnits } from '~/core/catalog/stock';
import { sum } from '~/core/money/money';
import type { Paged } from '~/core/office/paging';
import type { Context } from '../../platform/context';
import { pageOf } from '../../platform/db/lists';
import { allKits } from './follow-parts';
import { loadProducts } from './load-products';
import { productsMentioning } from './pick';
import { db } from './tables';

export interface ProductQuery {
  search: string;
  page: number;
  status?: ProductStatus | 'featured' | undefined;
  type?: ProductType | 'kit' | undefined;
  stock?: 'low' | 'out' | undefined;
  /** A path, which takes in the categories below it. */
  category?: string | undefined;
  sort?: 'name' | 'price' | 'changed' | undefined;
}

export interface ProductRow extends Pick<Product, 'id' | 'name' | 'sku' | 'type' | 'status' | 'featured'> {
  isKit: boolean;
  pictureKey: string | null;
  categories: string[];
  price: PriceRange | null;
  variations: number;
  /** Null when nothing is counted. */
  units: number | null;
  /** How many of its variations are sold out; for a simple product, 1 or 0. */
  soldOut: number;
}

const LOW_STOCK = 5;

export async function listProducts(ctx: Context, query: ProductQuery): Promise<Paged<ProductRow>> {
  const { search, status, type, stock, category, sort } = query;
  let found = (await productsMentioning(ctx, search)).select('id');
  if (status) found = status === 'featured' ? found.where('featured', '=', 1) : found.where('status', '=', status);
  if (type === 'kit') found = found.where('id', 'in', db(ctx).selectFrom('kits').select('product_id'));
  else if (type) found = found.where('type', '=', type);
  if (stock) found = found.where('id', 'in', shortOfStock(ctx, stock));
  if (category) found = found.where('id', 'in', placedWithin(ctx, category));
  if (sort === 'name') found = found.orderBy(sql`lower(name)`);
  if (sort === 'price') found = found.orderBy('listing_price', (order) => order.asc().nullsLast());
  if (sort === 'changed') found = found.orderBy('updated_at', 'desc');

  const paged = await pageOf(found.orderBy('id', 'desc'), query.page);
  const ids = paged.rows.map(({ id }) => id);
  const [products, kits] = [await loadProducts(ctx, ids), await allKits(ctx)];
  return { ...paged, rows: products.map((product) => rowOf(product, kits.has(product.id), ctx.now())) };
}

function shortOfStock(ctx: Context, level: 'low' | 'out') {
  return db(ctx)
    .selectFrom('stock')
    .innerJoin('products as item', 'item.id', 'stock.item_id')
    .select((row) => row.fn.coalesce('item.parent_id', 'item.id').as('id'))
    .where((row) => row.or([row('item.parent_id', 'is', null), row('item.status', '=', 'published')]))
    .where((row) =>
      level === 'low'
        ? row.between('quantity', 1, LOW_STOCK)
        : row.or([
            row('quantity', '<=', 0).and('backorders', '=', 'no'),
            row('quantity', 'is', null).and('stock.status', '=', 'outofstock'),
          ]),
    );
}

function placedWithin(ctx: Context, path: string) {
  const within = db(ctx)
    .selectFrom('categories')
    .select('categories.id')
    .where(sql`substr(path || '/', 1, ${[...path].length + 1})`, '=', `${path}/`);
  return db(ctx).selectFrom('product_categories').select('product_id').where('category_id', 'in', within);
}

function rowOf(product: Product, isKit: boolean, now: number): ProductRow {
  const { id, name, sku, type, status, featured, pictures, categories, variations } = product;
  const items = type === 'variable' ? variations : [product];
  const counts = new Map(items.map(({ stock }) => [stock.holderId, stock.quantity]));
  const counted = [...counts.values()].filter((quantity) => quantity !== null);
  return {
    ...{ id, name, sku, type, status, featured, isKit },
    pictureKey: pictures[0]?.key ?? null,
    categories: categories.map((each) => each.name),
    price: priceRange(
      items.map(({ prices }) => prices),
      now,
    ),
    variations: variations.length,
    units: counted.length > 0 ? sum(counted) : null,
    soldOut: items.filter(({ stock }) => availableUnits(stock) === 0).length,
  };
}
