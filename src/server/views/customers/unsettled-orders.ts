import type { Order } from '~/core/orders/order';
import { isInHouse, wasPaid } from '~/core/orders/states';
import { awaitsBalance } from '~/core/payments/pay-page';
import * as orders from '../../areas/orders';
import { openFlags } from '../../areas/orders';
import { ledgerOf, leftOf } from '../../areas/payments';
import type { Context } from '../../platform/context';

/** Why the shop still needs to know whose order this is, in words that follow "Order 12". Null once it is settled. */
export async function whyUnsettled(ctx: Context, order: Order): Promise<string | null> {
  const { fulfilment, totals } = order;
  const { payments, refunds, disputes, received, refunded } = await ledgerOf(ctx, order);
  // The address, the tracking and the proof are the shop's evidence.
  if (disputes.some(({ state }) => state === 'open')) return 'has a dispute that is still open';
  if (refunds.some(({ state }) => state === 'requested' || state === 'pending')) return 'has a refund under way';
  if (payments.some(({ state }) => state === 'open' || state === 'processing')) return 'has a payment under way';
  if (isInHouse(fulfilment)) return 'has not been sent';
  // A pickup is "shipped" when it is ready to collect.
  if (fulfilment === 'shipped' && totals.shipping?.pickup) return 'has not been collected';

  const flags = (await openFlags(ctx, order.id)).map(({ reason }) => reason);
  const isCancelled = fulfilment === 'cancelled';
  // Resolving the flag is how the owner gives up on that money.
  if (!isCancelled && flags.includes('taken-back')) return 'had its payment taken back, and is still flagged';
  if (awaitsBalance(order)) return 'has a balance due';
  if (!isCancelled && order.payment !== 'void' && !wasPaid(order.payment)) return 'is not paid';
  const held = payments.filter((payment) => leftOf(payment, refunds) > 0);
  const isPaidTwice = flags.includes('paid-twice') || (held.length > 1 && received - refunded > totals.total);
  const holdsTooMuch = isCancelled ? held.length > 0 : isPaidTwice || flags.includes('change-owed');
  const refundBounced = refunds.at(-1)?.state === 'failed' && flags.includes('refund-failed');
  return holdsTooMuch || refundBounced ? 'is owed a refund' : null;
}

export interface WaitingOrder {
  id: number;
  reason: string;
}

/** A customer's orders that are to be erased, each with what it waits for. */
export async function ordersAwaitingErasure(ctx: Context, customerId: number): Promise<WaitingOrder[]> {
  const waiting: WaitingOrder[] = [];
  for (const id of await orders.ordersToAnonymise(ctx, customerId)) {
    const reason = await whyUnsettled(ctx, await orders.requireOrder(ctx, id));
    waiting.push({ id, reason: reason ?? 'is settled, and will be erased within the hour' });
  }
  return waiting;
}
