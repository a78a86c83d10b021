import type { Goods } from '~/core/clubs/entries';
import type { Paged } from '~/core/office/paging';
import { termsFor } from '../../areas/cart';
import { publishedProducts } from '../../areas/catalog';
import type { Context } from '../../platform/context';
import { mentions, pageOf } from '../../platform/db/lists';
import { db } from '../db';

export interface Tickable {
  id: number;
  name: string;
  pictureKey: string | null;
}

/** Those of these products that a store can sell today, by id. */
export async function goodsById(ctx: Context, productIds: readonly number[]): Promise<Map<number, Goods>> {
  const terms = await termsFor(ctx, await publishedProducts(ctx, [...new Set(productIds)]));
  const sold = [...terms].filter(
    ([, { product, booking }]) => !booking && ['simple', 'variable'].includes(product.type),
  );
  return new Map(sold.map(([id, { product, form, lettering }]) => [id, { product, form, lettering }]));
}

/** What can be ticked for a store. Kits and what can be printed on come first. */
export async function tickableProducts(ctx: Context, search: string, page: number): Promise<Paged<Tickable>> {
  const query = db(ctx)
    .selectFrom('products')
    .leftJoin('letterings', 'letterings.product_id', 'products.id')
    .leftJoin('kits', 'kits.product_id', 'products.id')
    .select('products.id')
    .where('parent_id', 'is', null)
    .where('status', '=', 'published')
    .where('type', 'in', ['simple', 'variable'])
    .$if(search !== '', (all) => all.where(mentions(['products.name', 'products.sku'], search, ctx.dialect)))
    .orderBy((row) => row.and([row('letterings.product_id', 'is', null), row('kits.product_id', 'is', null)]))
    .orderBy('products.name')
    .orderBy('products.id');
  const paged = await pageOf(query, page);
  const goods = await goodsById(
    ctx,
    paged.rows.map(({ id }) => id),
  );
  const rows = paged.rows.flatMap(({ id }) => {
    const product = goods.get(id)?.product;
    return product ? { id, name: product.name, pictureKey: product.pictures[0]?.key ?? null } : [];
  });
  return { ...paged, rows };
}
