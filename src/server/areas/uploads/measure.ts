import type { Upload } from '~/core/fields/answers';
import { IN_HOUSE } from '~/core/orders/states';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { pixelsOf } from './preview';
import { endingOf } from './receive';
import { fileKey } from './store';
import { db } from './tables';

/** The newest first, as those are the ones still to be printed. */
export function unmeasuredUploads(ctx: Context): Promise<Upload[]> {
  const unmeasured = db(ctx).selectFrom('uploads').select(['id', 'name', 'size']).where('width', 'is', null);
  return unmeasured.orderBy('created_at', 'desc').execute();
}

/** Null while its file is missing from storage. */
export async function measured(ctx: Context, upload: Upload): Promise<Upload | null> {
  const bytes = await ctx.files.get(fileKey(upload.id, 'original'));
  if (!bytes) return null;
  const pixels = await pixelsOf(endingOf(upload.name), bytes).catch(() => undefined);
  return { ...upload, ...(pixels && { pixels }) };
}

export async function recordPixels(tx: Transaction, { id, pixels }: Upload): Promise<void> {
  await db(tx)
    .updateTable('uploads')
    .set({ width: 0, height: 0, ...pixels })
    .where('id', '=', id)
    .execute();
}

/** The carts that hold an upload, and the orders that have still to print it. */
export async function holdersOf(ctx: Context, id: string): Promise<{ cartIds: string[]; orderIds: number[] }> {
  const inCarts = db(ctx).selectFrom('cart_uploads').innerJoin('cart_groups', 'cart_groups.id', 'group_id');
  const carts = await inCarts.select('cart_id').distinct().where('upload_id', '=', id).execute();
  const inOrders = db(ctx).selectFrom('order_uploads').innerJoin('orders', 'orders.id', 'order_id');
  const orders = await inOrders
    .select('order_id')
    .where('upload_id', '=', id)
    .where('fulfilment', 'in', IN_HOUSE)
    .execute();
  return { cartIds: carts.map(({ cart_id }) => cart_id), orderIds: orders.map(({ order_id }) => order_id) };
}
