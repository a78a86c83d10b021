import { awaitsApproval } from '../approvals/approval';
import { balanceDue, keptOf } from './balance';
import type { Order } from './order';
import type { FulfilmentState, PaymentState } from './states';
import { isInJob } from './units';

/** What the order's payments say beyond their sums. */
export interface PaymentFacts {
  /** Some money has come, if only in another currency. */
  hasCome: boolean;
  /** Money has come in an amount that the owner has yet to accept. */
  isWrong: boolean;
  isClearing: boolean;
  /** The shopper's last try failed, and they have not tried again. */
  hasFailed: boolean;
}

export function isPaidInFull(order: Order, { hasCome, isWrong }: PaymentFacts): boolean {
  return (hasCome || order.totals.total === 0) && !isWrong && balanceDue({ ...order, cancelledAt: null }) <= 0;
}

export function paymentStateOf(order: Order, { isWrong, isClearing, hasFailed }: PaymentFacts): PaymentState {
  const kept = keptOf(order);
  if (order.paidAt !== null) {
    const isReopened = order.reopenedAt !== undefined && balanceDue(order) > 0 && (kept > 0 || order.refunded === 0);
    if (isReopened) return isWrong || isClearing ? 'processing' : 'partly-paid';
    // An order that was paid twice, and got one back, is simply paid.
    if (order.refunded === 0 || kept >= order.totals.total) return 'paid';
    return kept > 0 ? 'partly-refunded' : 'refunded';
  }
  if ((isWrong || isClearing) && order.cancelledAt === null) return 'processing';
  if (kept > 0) return 'partly-paid';
  // Nothing is due of an order that is cancelled, or all credited.
  if (balanceDue(order) <= 0) return 'void';
  return hasFailed ? 'failed' : 'unpaid';
}

export function fulfilmentStateOf(order: Order): FulfilmentState {
  const { units, shipments } = order;
  if (order.cancelledAt !== null) return 'cancelled';
  const inJob = units.filter((unit) => isInJob(order, unit));
  const isAllSent = shipments.length > 0 && inJob.length === 0;
  if (isAllSent && shipments.every(({ deliveredAt }) => deliveredAt !== null)) return 'delivered';
  // A pickup that has not been collected can still be held.
  if (order.releasedAt === null && (!isAllSent || order.totals.shipping?.pickup)) return 'waiting';
  if (awaitsApproval(order)) return 'approval';
  if (order.isGathering) return 'gathering';
  if (shipments.length > 0) return isAllSent ? 'shipped' : 'partly-shipped';
  return order.startedAt === null ? 'ready' : 'making';
}
