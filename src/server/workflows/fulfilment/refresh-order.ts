import { unapproved } from '~/core/approvals/approval';
import { sum } from '~/core/money/money';
import { balanceDue } from '~/core/orders/balance';
import { fulfilmentStateOf, isPaidInFull, paymentStateOf } from '~/core/orders/derive-states';
import type { Order } from '~/core/orders/order';
import { isInHouse } from '~/core/orders/states';
import { requestReview } from '../../areas/mail';
import * as orders from '../../areas/orders';
import { ledgerOf, paymentFacts } from '../../areas/payments';
import type { Transaction } from '../../platform/shop';
import { followClubOrder } from '../organiser/follow-order';

/**
 * Works out an order's sums and states from its records, stores them, and writes each new state in the history. Every
 * change to an order ends with it, under the order's lock. A detail that goes with no new state becomes a note.
 */
export async function refreshOrder(tx: Transaction, orderId: number, cause: orders.Cause): Promise<Order> {
  const before = await orders.requireOrder(tx, orderId);
  const ledger = await ledgerOf(tx, before);
  const facts = paymentFacts(before, ledger);
  const allCredits = await orders.creditsOf(tx, orderId);
  const credits = allCredits.filter(({ creditedAt }) => creditedAt !== null);
  const { received, refunded } = ledger;
  const order = { ...before, received, refunded, credited: sum(credits.map(({ amount }) => amount)) };

  if (order.paidAt === null && isPaidInFull(order, facts)) {
    order.paidAt = tx.now();
    if (order.cancelledAt === null) order.releasedAt ??= tx.now();
    await orders.setMoments(tx, orderId, order);
  }
  if (balanceDue(order) <= 0 && !facts.isWrong) await endWait(tx, order);
  order.payment = paymentStateOf(order, facts);
  order.fulfilment = fulfilmentStateOf(order);
  await orders.saveStanding(tx, orderId, order);
  await orders.followDueDay(tx, order);
  await followClubOrder(tx, order, allCredits);

  const { actor, detail = '' } = cause;
  const moved = (['payment', 'fulfilment'] as const).filter((kind) => order[kind] !== before[kind]);
  // A new state of the goods is no heading for news of money.
  const isTold = cause.topic ? moved.includes('payment') : moved.length > 0;
  const topic = cause.topic ?? (received > before.received ? 'payment' : undefined);
  if (!isTold && detail !== '') await orders.addNote(tx, orderId, { ...cause, topic });
  // The history says what happened, and an earlier refund is not what settled the order now.
  const isSettled = order.payment === 'partly-refunded' && refunded === before.refunded;
  const told = { payment: isSettled ? 'paid' : order.payment, fulfilment: order.fulfilment };
  for (const kind of moved) await orders.recordEvent(tx, orderId, { actor, kind, value: told[kind], detail });
  // The last parcel has left, or what was to follow it has been refunded.
  const isSent = order.shipments.length > 0 && !isInHouse(order.fulfilment);
  if (isSent && isInHouse(before.fulfilment)) await requestReview(tx, orderId);
  await followApproval(tx, order);
  return order.releasedAt === null || order.fulfilment === 'approval' || order.isGathering
    ? order
    : orders.fixDispatchDay(tx, order);
}

/** What a change asked for has been paid, or is asked for no longer. */
async function endWait(tx: Transaction, order: Order): Promise<void> {
  if (order.reopenedAt !== undefined) await orders.closePayment(tx, order.id);
  if (order.units.some(({ awaitsPayment }) => awaitsPayment)) await orders.stopAwaitingPayment(tx, order.id);
  delete order.reopenedAt;
  order.units = order.units.map(({ awaitsPayment: _, ...unit }) => unit);
}

/** A request for changes to a proof needs the owner until no garment is held by it. */
async function followApproval(tx: Transaction, order: Order): Promise<void> {
  if (!order.units.some(({ approval }) => approval)) return;
  if (unapproved(order).some(({ approval }) => approval === 'declined')) return;
  await orders.withdrawFlags(tx, order.id, ['proof-declined']);
}
