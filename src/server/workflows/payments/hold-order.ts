import type { Order } from '~/core/orders/order';
import { isInHouse } from '~/core/orders/states';
import { isPaidLater } from '~/core/payments/terms';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import type { Transaction } from '../../platform/shop';
import { refreshOrder } from '../fulfilment/refresh-order';

/** Takes an order out of the queue. False when its goods have left, or it was not in the queue. */
export async function holdOrder(tx: Transaction, order: Order, cause: orders.Cause): Promise<boolean> {
  // A pickup counts as shipped while it waits on the shelf.
  const waitsOnShelf = order.fulfilment === 'shipped' && order.totals.shipping?.pickup;
  if ((order.fulfilment === 'waiting' || !isInHouse(order.fulfilment)) && !waitsOnShelf) return false;
  await orders.setMoments(tx, order.id, { releasedAt: null });
  await refreshOrder(tx, order.id, cause);
  return true;
}

/** Puts a held order back where it was. The caller holds its lock. */
export async function endHold(tx: Transaction, orderId: number, cause: orders.Cause): Promise<void> {
  await orders.setMoments(tx, orderId, { releasedAt: tx.now() });
  await refreshOrder(tx, orderId, cause);
}

/**
 * Lets an order be made, now that its deposit has come or its terms ask for none. Unless the rest is paid later, its
 * goods then wait for the balance. A dispute or a wrong amount keeps it waiting. Gives the order as it then is.
 */
export async function releaseOnTerms(tx: Transaction, order: Order, actor: string): Promise<Order> {
  const { id } = order;
  const ledger = await payments.ledgerOf(tx, order);
  if (payments.holdsWrongAmount(ledger) || ledger.disputes.some(({ state }) => state === 'open')) return order;
  await orders.withdrawFlags(tx, id, ['taken-back']);
  await orders.setMoments(tx, id, { releasedAt: tx.now() });
  // A day that was set for the deposit is not the balance's.
  await orders.setDueDay(tx, id, null);
  if (!isPaidLater(order.paymentMethod)) await orders.holdForBalance(tx, id);
  return refreshOrder(tx, id, { actor });
}
