import { balanceDue } from '../orders/balance';
import type { Order } from '../orders/order';
import { isOnline, offeredMethods, type PaymentMethod, type PaymentMethodId } from '../orders/payment-methods';
import type { OrderView } from '../orders/views';
import type { Settings } from '../settings/schema';

const SETBACKS = [
  'unavailable',
  'refused',
  'unconfirmed',
  'declined',
  'address',
  'chooseMethod',
  'tooManyTries',
  'noReturnAddress',
] as const;

/** Why the shopper is looking at the pay page, and not at a paid order. */
export type PaySetback = (typeof SETBACKS)[number];

export interface PayPage {
  order: OrderView;
  methods: PaymentMethodId[];
  setback: PaySetback | null;
  /** Until the order is cancelled. A time of day would be in the shop's zone, not the shopper's. Null for a balance. */
  minutesLeft: number | null;
}

/** An order that left this cart and has still to be paid online. */
export interface WaitingOrder {
  id: number;
  /** Written out, in the order's own currency. */
  total: string;
  payPath: string;
}

/** Whether the order is one to be paid online, and nothing has been paid or is on its way. */
export function awaitsPayment(order: Pick<Order, 'paymentMethod' | 'payment' | 'fulfilment'>): boolean {
  const { paymentMethod, payment, fulfilment } = order;
  return isOnline(paymentMethod) && fulfilment === 'waiting' && (payment === 'unpaid' || payment === 'failed');
}

/** Whether part of the order's money has come, and the rest is neither here nor on its way. */
export function awaitsBalance({ payment, fulfilment }: Pick<Order, 'payment' | 'fulfilment'>): boolean {
  return payment === 'partly-paid' && fulfilment !== 'cancelled';
}

/** Whether the shopper may pay on the pay page now. */
export function isPayable(order: Pick<Order, 'paymentMethod' | 'payment' | 'fulfilment'>): boolean {
  return awaitsPayment(order) || awaitsBalance(order);
}

/** The ways to pay what is due on the pay page. Paying a balance online leaves the order's own terms as they are. */
export function payPageMethods(settings: Settings, order: Order): PaymentMethod[] {
  const sale = { amount: balanceDue(order), currency: order.currency, hasGoods: order.dispatchOn !== null };
  const offered = offeredMethods(settings, sale).filter(({ paid }) => paid !== 'never');
  return awaitsBalance(order) ? offered.filter(({ paid }) => paid === 'online') : offered;
}

export function payPath({ id, accessKey }: Pick<Order, 'id' | 'accessKey'>, setback?: PaySetback): string {
  return `/checkout/order-pay/${id}/?key=${accessKey}${setback ? `&setback=${setback}` : ''}`;
}

export function setbackIn(address: URL): PaySetback | null {
  return SETBACKS.find((setback) => setback === address.searchParams.get('setback')) ?? null;
}
