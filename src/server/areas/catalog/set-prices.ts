import type { Prices } from '~/core/catalog/product';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

// A summed kit stores its sums as its prices. Those that the owner set wait here, in case it is switched back.

/** By the id of the kit, or of its variation. */
export type SetPrices = Record<number, Prices>;

export async function setPricesOf(ctx: Context, kitId: number): Promise<SetPrices | null> {
  const kit = await db(ctx).selectFrom('kits').select('set_prices').where('product_id', '=', kitId).executeTakeFirst();
  return JSON.parse(kit?.set_prices ?? 'null');
}

export async function storedPricesOf(ctx: Context, kitId: number): Promise<SetPrices> {
  const rows = await db(ctx)
    .selectFrom('products')
    .select(['id', 'regular_price as regular', 'sale_price as sale', 'tiers'])
    .select(['sale_starts as saleStarts', 'sale_ends as saleEnds'])
    .where((row) => row.or({ id: kitId, parent_id: kitId }))
    .execute();
  return Object.fromEntries(rows.map(({ id, tiers, ...prices }) => [id, { ...prices, tiers: JSON.parse(tiers) }]));
}

export async function convertSetPrices(tx: Transaction, change: (prices: Prices) => Prices): Promise<void> {
  for (const { product_id } of await db(tx).selectFrom('kits').select('product_id').execute()) {
    const kept = await setPricesOf(tx, product_id);
    if (!kept) continue;
    const set_prices = JSON.stringify(Object.fromEntries(Object.entries(kept).map(([id, each]) => [id, change(each)])));
    await db(tx).updateTable('kits').set({ set_prices }).where('product_id', '=', product_id).execute();
  }
}
