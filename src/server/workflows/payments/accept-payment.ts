import { balanceDue } from '~/core/orders/balance';
import type { Order } from '~/core/orders/order';
import { isOnline, type PaymentMethodId } from '~/core/orders/payment-methods';
import { isAnnouncedWhenPaid } from '~/core/payments/pay-page';
import { hangsOnDeposit, isPaidLater, termsAllowMaking } from '~/core/payments/terms';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import * as outbox from '../../platform/outbox';
import type { Transaction } from '../../platform/shop';
import { flagHeldMoney } from '../fulfilment/cancel-order';
import { refreshOrder } from '../fulfilment/refresh-order';
import { alertOwner } from './alert-owner';
import { followBalance } from './follow-balance';
import { releaseOnTerms } from './hold-order';

/** An order goes by the method of its first payment, unless its terms say how the rest is to be paid. */
export async function followMethod(tx: Transaction, order: Order, method: PaymentMethodId): Promise<void> {
  const isAgreed = order.onTerms && isPaidLater(order.paymentMethod);
  if (order.received === 0 && !isAgreed) await orders.setPaymentMethod(tx, order.id, method);
}

/** Follows up money that the caller has just recorded, under the order's lock. Gives the order as it then is. */
export async function acceptPayment(tx: Transaction, before: Order, cause: orders.Cause): Promise<Order> {
  const { id: orderId } = before;
  const counted = await refreshOrder(tx, orderId, cause);
  const isDeposit = hangsOnDeposit(counted) && termsAllowMaking(counted);
  const order = isDeposit ? await releaseOnTerms(tx, counted, cause.actor) : counted;
  const amount = order.received - before.received;
  await payments.checkOpenPaymentsSoon(tx, orderId);
  if (order.cancelledAt !== null) {
    const detail = 'The payment arrived after the order was cancelled. Refund it, or agree on a new order.';
    await (before.paidAt === null ? alertOwner(tx, orderId, 'paid-late', detail) : flagHeldMoney(tx, order));
  } else if (balanceDue(order) > 0) {
    // An order that holds money waits without end.
    await payments.dropDeadline(tx, orderId);
    await outbox.add(tx, { kind: 'part-paid', orderId, amount: amount || order.received });
    if (isAnnouncedWhenPaid(before) && !isOnline(order.paymentMethod)) {
      await outbox.add(tx, { kind: 'new-order', orderId });
    }
  } else if (before.paidAt === null) await followBalance(tx, before, order);
  else if (amount > 0) await outbox.add(tx, { kind: 'order-paid', orderId, amount });
  return order;
}
