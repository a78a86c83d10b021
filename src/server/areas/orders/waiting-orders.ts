import { formatMoney } from '~/core/money/money';
import { awaitsPayment, payPath, type WaitingOrder } from '~/core/payments/pay-page';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** An order waits about an hour, so only a cart's last few can be waiting. */
const RECENT = 10;

/** Newest first. */
export async function waitingOrders(ctx: Context, cartId: string | undefined): Promise<WaitingOrder[]> {
  if (!cartId) return [];
  const rows = await db(ctx)
    .selectFrom('orders')
    .select(['id', 'access_key as accessKey', 'payment_method as paymentMethod'])
    .select(['payment', 'fulfilment', 'total', 'currency'])
    .where('cart_id', '=', cartId)
    .where('on_terms', '=', 0)
    .orderBy('id', 'desc')
    .limit(RECENT)
    .execute();
  return rows
    .filter(awaitsPayment)
    .map((row) => ({ id: row.id, total: formatMoney(row.total, JSON.parse(row.currency)), payPath: payPath(row) }));
}

export async function wasPlacedFrom(ctx: Context, orderId: number, cartId: string | undefined): Promise<boolean> {
  if (!cartId) return false;
  const row = await db(ctx).selectFrom('orders').select('cart_id').where('id', '=', orderId).executeTakeFirst();
  return row?.cart_id === cartId;
}

/** An order that waits is still a cart to its shopper, so it follows the cart, as when a guest signs in. */
export async function moveWaitingOrders(tx: Transaction, fromId: string, toId: string): Promise<void> {
  for (const { id } of await waitingOrders(tx, fromId)) {
    // A checkout's key is made from its cart's last order, so the cart that is left would come upon this one again.
    await db(tx)
      .updateTable('orders')
      .set({ cart_id: toId, checkout_key: `moved ${id}` })
      .where('id', '=', id)
      .execute();
  }
}
