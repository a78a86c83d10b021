import { setImmediate } from 'node:timers/promises';
import { keptOf } from '~/core/orders/balance';
import { roundsOf, storeById } from '../../areas/clubs';
import * as orders from '../../areas/orders';
import { SHOP } from '../../platform/actor';
import * as outbox from '../../platform/outbox';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { dayAfterClose } from '../../views/checkout/store-delivery';
import { applyCancellation } from '../fulfilment/cancel-order';
import { refreshOrder } from '../fulfilment/refresh-order';
import { refundOrder, refundsFor } from '../payments/refund-order';
import { shutPayPages } from '../payments/settle-payment';

const MISSED = 'The club store missed its minimum';

/** Releases or refunds the orders of the rounds that are decided. Each has a transaction of its own, so shoppers get their turns. */
export async function settleRounds(shop: Shop, storeId: number): Promise<void> {
  for (const { id: roundId, outcome } of await roundsOf(shop, storeId)) {
    if (outcome !== 'made' && outcome !== 'refunded') continue;
    for (const id of await orders.gatheringOrderIds(shop, storeId, roundId)) {
      await (outcome === 'made' ? release(shop, id) : refund(shop, id, `round ${roundId}`));
      await setImmediate();
    }
  }
}

function release(shop: Shop, id: number): Promise<void> {
  return shop.transaction(async (tx) => {
    const { isGathering, cancelledAt } = await orders.lockOrder(tx, id);
    if (!isGathering) return;
    await orders.stopGathering(tx, id);
    if (cancelledAt === null) await refreshOrder(tx, id, { actor: SHOP, detail: 'The club store has closed' });
  });
}

/** The order stays among those to settle until its refund is written down. One that then fails leaves it flagged. */
async function refund(shop: Shop, id: number, key: string): Promise<void> {
  await shutPayPages(shop, id, undefined);
  await shop.transaction(async (tx) => {
    const isCancelled = await applyCancellation(tx, id, { actor: SHOP, detail: MISSED }, { mail: false });
    if (isCancelled) await outbox.add(tx, { kind: 'store-missed', orderId: id });
  });
  try {
    if (keptOf(await orders.requireOrder(shop, id)) > 0)
      await refundOrder(shop, id, { actor: SHOP, key, reason: MISSED });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    shop.log.warn({ orderId: id, reason: error.message }, 'An order of a club store could not be refunded');
    if ((await refundsFor(shop, id, key)).length === 0) return;
  }
  await shop.transaction((tx) => orders.stopGathering(tx, id));
}

/** Counts the waiting orders' days from the close as it now stands, and tells those whose day is later. */
export async function followDispatchDays(shop: Shop, storeId: number): Promise<void> {
  for (const id of await orders.gatheringOrderIds(shop, storeId, null)) {
    await shop.transaction(async (tx) => {
      const { dispatchOn, dispatchTerms, isGathering, cancelledAt } = await orders.lockOrder(tx, id);
      const found = await storeById(tx, storeId);
      if (!found || !dispatchOn || !dispatchTerms || !isGathering || cancelledAt !== null) return;
      const day = dayAfterClose(tx, found.store, dispatchTerms);
      if (day === dispatchOn) return;
      await orders.setDispatchDay(tx, id, day);
      if (day > dispatchOn) await outbox.add(tx, { kind: 'store-later', orderId: id, day });
    });
    await setImmediate();
  }
}
