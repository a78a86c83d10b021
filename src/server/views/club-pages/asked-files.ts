import type { Context } from '../../platform/context';
import { db } from '../db';

/** Whether an open store asks this field of this product, so that a whole club may be answering it at once. */
export async function isAskedInOpenStore(ctx: Context, productId: number, fieldId: string): Promise<boolean> {
  const rows = await db(ctx)
    .selectFrom('store_items')
    .innerJoin('stores', 'stores.id', 'store_items.store_id')
    .select('asked')
    .distinct()
    .where('product_id', '=', productId)
    .where('published', '=', 1)
    .where('opens_at', '<=', ctx.now())
    .where((row) => row('closes_at', 'is', null).or('closes_at', '>', ctx.now()))
    .execute();
  return rows.some(({ asked }) => (JSON.parse(asked) as string[]).includes(fieldId));
}
