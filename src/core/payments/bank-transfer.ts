import type { Order } from '../orders/order';
import { methodOf } from '../orders/payment-methods';
import type { OrderView } from '../orders/views';
import { DAY, wallClock } from '../time/zone';

/** Whether the order can lapse for want of its transfer. One on terms, or on which any money has come, never does. */
export function awaitsTransfer(
  order: Pick<Order, 'paymentMethod' | 'payment' | 'fulfilment' | 'received' | 'onTerms'>,
): boolean {
  const { paymentMethod, payment, fulfilment, received } = order;
  const isUntouched = payment === 'unpaid' && fulfilment === 'waiting' && received === 0 && !order.onTerms;
  return isUntouched && methodOf(paymentMethod).paid === 'by-transfer';
}

/** What to say above the bank details. */
export function transferPhrase(order: OrderView): 'transferLater' | 'transferHelp' | 'transferBalance' {
  if (order.bankDetails.length === 0) return 'transferLater';
  return order.fulfilment === 'waiting' && !order.terms.awaitsProof ? 'transferHelp' : 'transferBalance';
}

/** The day, as `2026-03-09`, that lies `days` after an instant's own by the zone's clocks. */
export function dayAfter(instant: number, zone: string, days: number): string {
  return new Date(wallClock(instant, zone).getTime() + days * DAY).toISOString().slice(0, 10);
}
