import { FULFILMENT_WORDS } from '~/core/office/order-words';
import { isInHouse } from '~/core/orders/states';
import * as orders from '../../areas/orders';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { shutPayPages } from '../payments/settle-payment';
import { applyCancellation, hasLeft } from './cancel-order';
import { lockOrderAsShown, type OrderAction } from './order-version';
import { refreshOrder } from './refresh-order';
import { restockCancelled } from './restock-order';

/** Lets an order be made and sent although only part of its money has come, a change is unpaid, or its payment is disputed or gone. */
export function releaseOrder(shop: Shop, orderId: number, { version, ...cause }: OrderAction): Promise<void> {
  return shop.transaction(async (tx) => {
    const { fulfilment, payment, paidAt, units, onTerms } = await lockOrderAsShown(tx, orderId, version);
    if (isInHouse(fulfilment) && fulfilment !== 'waiting' && units.some(({ awaitsPayment }) => awaitsPayment)) {
      await orders.stopAwaitingPayment(tx, orderId);
      const detail = [
        paidAt === null ? 'May be shipped before the balance is paid' : 'May be shipped before the change is paid for',
        cause.detail,
      ]
        .filter(Boolean)
        .join(': ');
      return orders.addNote(tx, orderId, { actor: cause.actor, detail });
    }
    if (fulfilment !== 'waiting' || (paidAt === null && payment !== 'partly-paid' && !onTerms)) {
      throw new Refusal(`Order ${orderId} is not held over a dispute or a balance, so there is nothing to release.`);
    }
    await orders.withdrawFlags(tx, orderId, ['taken-back']);
    await orders.setMoments(tx, orderId, { releasedAt: tx.now() });
    await refreshOrder(tx, orderId, cause);
  });
}

/** Lets one order of a club store be made before the store closes. */
export function releaseFromStore(shop: Shop, orderId: number, { version, actor }: OrderAction): Promise<void> {
  return shop.transaction(async (tx) => {
    const { fulfilment } = await lockOrderAsShown(tx, orderId, version);
    if (fulfilment !== 'gathering') throw new Refusal(`Order ${orderId} is not waiting for a club store to close.`);
    await orders.stopGathering(tx, orderId);
    await refreshOrder(tx, orderId, { actor, detail: 'Released before its club store closed' });
  });
}

export function startMaking(shop: Shop, orderId: number, { version, ...cause }: OrderAction): Promise<void> {
  return shop.transaction(async (tx) => {
    const order = await lockOrderAsShown(tx, orderId, version);
    const { fulfilment } = order;
    if (fulfilment !== 'ready') {
      throw new Refusal(`Order ${orderId} is ${FULFILMENT_WORDS[fulfilment].toLowerCase()}, so nothing was changed.`);
    }
    await orders.putInProduction(tx, order, order.units);
    await orders.setMoments(tx, orderId, { startedAt: tx.now() });
    await refreshOrder(tx, orderId, cause);
  });
}

/** Refunds nothing. On an order that was cancelled without a restock, it can still put the goods back. */
export async function cancelOrder(
  shop: Shop,
  orderId: number,
  { version, ...cause }: OrderAction,
  restock: boolean,
  { mail = true } = {},
): Promise<void> {
  await shutPayPages(shop, orderId, version);
  await shop.transaction(async (tx) => {
    const order = await lockOrderAsShown(tx, orderId, version);
    if (await applyCancellation(tx, orderId, cause, { restock, mail })) return;
    if (hasLeft(order)) {
      const state = order.fulfilment === 'waiting' ? 'partly-shipped' : order.fulfilment;
      const words = FULFILMENT_WORDS[state].toLowerCase();
      throw new Refusal(`Order ${orderId} is already ${words}, so it cannot be cancelled. You can refund it.`);
    }
    if (restock) await restockCancelled(tx, order, cause.actor);
  });
}
