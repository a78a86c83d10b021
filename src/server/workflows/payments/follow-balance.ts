import type { Order } from '~/core/orders/order';
import { isAnnouncedWhenPaid } from '~/core/payments/pay-page';
import * as payments from '../../areas/payments';
import * as outbox from '../../platform/outbox';
import type { Transaction } from '../../platform/shop';

/**
 * Follows a payment or a credit: has pay pages for the old amount shut, and tells shopper and owner once the order has
 * come to be paid in full.
 */
export async function followBalance(tx: Transaction, before: Order, after: Order): Promise<void> {
  if (before.reopenedAt !== undefined) return payments.checkOpenPaymentsSoon(tx, after.id);
  if (before.paidAt !== null || after.cancelledAt !== null) return;
  const { id: orderId } = after;
  await payments.checkOpenPaymentsSoon(tx, orderId);
  if (after.paidAt === null) return;
  const amount = after.received - before.received;
  await outbox.add(tx, { kind: 'order-paid', orderId, ...(before.received > 0 && amount > 0 && { amount }) });
  if (isAnnouncedWhenPaid(before)) await outbox.add(tx, { kind: 'new-order', orderId });
}
