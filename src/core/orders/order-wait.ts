import { unapproved } from '../approvals/approval';
import type { Settings } from '../settings/schema';
import { type AfterPayment, afterPayment } from './dispatch-terms';
import type { Order } from './order';

/** What takes the place of an order's day while its money or its proof is awaited. */
export function waitOf(now: number, order: Order, settings: Settings, keptUntil: string | null): AfterPayment | null {
  const { dispatchTerms, fulfilment } = order;
  if (!dispatchTerms || order.isGathering || (fulfilment !== 'waiting' && fulfilment !== 'approval')) return null;
  const wait = afterPayment(now, dispatchTerms, settings, keptUntil);
  if (unapproved(order).length === 0) return wait;
  return { ...wait, approval: fulfilment === 'approval' ? 'alone' : 'with-payment' };
}
