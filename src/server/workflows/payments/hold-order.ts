import type { Order } from '~/core/orders/order';
import { QUEUED } from '~/core/orders/states';
import * as orders from '../../areas/orders';
import type { Transaction } from '../../platform/shop';
import { refreshOrder } from '../fulfilment/refresh-order';

/** Takes an order out of the queue. False when its goods have left, or it was not in the queue. */
export async function holdOrder(tx: Transaction, order: Order, cause: orders.Cause): Promise<boolean> {
  // A pickup counts as shipped while it waits on the shelf.
  const waitsOnShelf = order.fulfilment === 'shipped' && order.totals.shipping?.pickup;
  if (!QUEUED.includes(order.fulfilment) && order.fulfilment !== 'approval' && !waitsOnShelf) return false;
  await orders.setMoments(tx, order.id, { releasedAt: null });
  await refreshOrder(tx, order.id, cause);
  return true;
}

/** Puts a held order back where it was. The caller holds its lock. */
export async function endHold(tx: Transaction, orderId: number, cause: orders.Cause): Promise<void> {
  await orders.setMoments(tx, orderId, { releasedAt: tx.now() });
  await refreshOrder(tx, orderId, cause);
}
