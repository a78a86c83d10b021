import { formatMoney } from '~/core/money/money';
import { balanceDue } from '~/core/orders/balance';
import type { Order } from '~/core/orders/order';
import { awaitsPayment, isAnnouncedWhenPaid, isOwing } from '~/core/payments/pay-page';
import { depositDue } from '~/core/payments/terms';
import { DAY } from '~/core/time/zone';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import * as outbox from '../../platform/outbox';
import type { Transaction } from '../../platform/shop';
import { refreshOrder } from '../fulfilment/refresh-order';
import { acceptPayment, followMethod } from './accept-payment';
import { alertOwner } from './alert-owner';
import { holdOrder } from './hold-order';

// What each step of an online payment means for its order, which is given as it was before that step, and locked.

/** A bank debit fails days later, when the shopper is long gone and has to be reached by mail. */
const AFTER_LATE_FAILURE_MS = 2 * DAY;

export type Received = NonNullable<payments.Report['received']>;

export async function takePayment(
  tx: Transaction,
  order: Order,
  payment: payments.Payment,
  received: Received,
): Promise<void> {
  const { id, currency } = order;
  const cause = { actor: payment.method, detail: payment.charge ?? '' };
  const came = `${payments.providers[payment.method].name} took ${received.value} ${received.currency}`;
  if (order.paidAt !== null && order.reopenedAt === undefined) {
    await alertOwner(tx, id, 'paid-twice', `${came} for an order that had been paid already. Refund one payment.`);
    return void (await refreshOrder(tx, id, cause));
  }

  await followMethod(tx, order, payment.method);
  if (payment.problem === 'amount') {
    // Neither made nor left to expire, and the shopper is not asked to pay again, until the owner has decided.
    await refreshOrder(tx, id, cause);
    await payments.checkOpenPaymentsSoon(tx, id);
    const part = payment.asked === depositDue(order) ? 'deposit' : 'balance';
    const asked = `the ${payment.asked === order.totals.total ? 'order' : part} is for ${formatMoney(payment.asked, currency)}`;
    return alertOwner(tx, id, 'wrong-amount', `${came}, but ${asked}. Mark it as paid, or refund and cancel it.`);
  }

  const paid = await acceptPayment(tx, order, cause);
  // Paying the rest does not end the hold over an earlier part.
  const isDisputed = (await payments.disputesOf(tx, id)).some(({ state }) => state === 'open');
  if (isDisputed && order.releasedAt === null) await holdOrder(tx, paid, { actor: 'shop' });
  const excess = -balanceDue(paid);
  if (order.cancelledAt !== null) return;
  if (excess <= 0) {
    // The payment that completes an online order is announced as the order itself.
    const isNewOrder = isAnnouncedWhenPaid(order) && order.paidAt === null && paid.paidAt !== null;
    if (!isNewOrder) await outbox.add(tx, { kind: 'paid-online', orderId: id, amount: payment.amount });
    return;
  }
  const detail = `${came}, which is ${formatMoney(excess, currency)} more than was due by then. Refund the difference.`;
  await alertOwner(tx, id, 'paid-twice', detail);
}

export async function waitForClearing(tx: Transaction, order: Order, { method }: payments.Payment): Promise<void> {
  const isAwaited = awaitsPayment(order);
  if (isAwaited) await orders.setPaymentMethod(tx, order.id, method);
  await refreshOrder(tx, order.id, { actor: method });
  await payments.checkOpenPaymentsSoon(tx, order.id);
  if (isAwaited) await outbox.add(tx, { kind: 'order-received', orderId: order.id });
}

export async function askAgain(tx: Transaction, { id }: Order, { method, charge }: payments.Payment): Promise<void> {
  const order = await refreshOrder(tx, id, { actor: method });
  if (charge === null) return;
  if (awaitsPayment(order)) await payments.setDeadline(tx, id, tx.now() + AFTER_LATE_FAILURE_MS, tx.now());
  else if (isOwing(order)) await outbox.add(tx, { kind: 'payment-due', orderId: id });
}
