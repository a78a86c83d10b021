import type { Order } from '../orders/order';
import {
  isOnline,
  methodOf,
  offeredMethods,
  type PaymentMethod,
  type PaymentMethodId,
} from '../orders/payment-methods';
import type { OrderView } from '../orders/views';
import type { Settings } from '../settings/schema';
import { amountAsked, depositDue, isOpenToTerms } from './terms';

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
  /** Where its form posts to. */
  action: string;
  setback: PaySetback | null;
  /** Until the order is cancelled. A time of day would be in the shop's zone, not the shopper's. Null if it never is. */
  minutesLeft: number | null;
}

/** An order that left this cart and has still to be paid online. */
export interface WaitingOrder {
  id: number;
  /** Written out, in the order's own currency. */
  total: string;
  payPath: string;
}

type Standing = Pick<Order, 'paymentMethod' | 'payment' | 'fulfilment' | 'onTerms'>;

/** Many orders that are to be paid online never are, so nobody hears of one until it is. */
export function isAnnouncedWhenPaid({ paymentMethod, onTerms }: Pick<Order, 'paymentMethod' | 'onTerms'>): boolean {
  return isOnline(paymentMethod) && !onTerms;
}

/** Whether the order came from the checkout to be paid online, and nothing has been paid or is on its way. */
export function awaitsPayment(order: Standing): boolean {
  const { payment, fulfilment } = order;
  return isAnnouncedWhenPaid(order) && fulfilment === 'waiting' && (payment === 'unpaid' || payment === 'failed');
}

/** Whether part of the order's money has come, and the rest is neither here nor on its way. */
export function awaitsBalance({ payment, fulfilment }: Pick<Order, 'payment' | 'fulfilment'>): boolean {
  return payment === 'partly-paid' && fulfilment !== 'cancelled';
}

/** Whether money is awaited with no deadline: a balance, or whatever is due on terms. */
export function isOwing(order: Standing): boolean {
  return order.onTerms ? isOpenToTerms(order) : awaitsBalance(order);
}

/** Whether the shopper may pay on the pay page now. */
export function isPayable(order: Standing): boolean {
  return awaitsPayment(order) || isOwing(order);
}

/** The ways to pay what is asked on the pay page. */
export function payPageMethods(settings: Settings, order: Order): PaymentMethod[] {
  const sale = { amount: amountAsked(order), currency: order.currency, hasGoods: order.dispatchOn !== null };
  return offeredMethods(settings, sale).filter(({ paid }) => {
    if (paid === 'online' || paid === 'never') return paid === 'online';
    if (!order.onTerms) return !awaitsBalance(order);
    // The order may be made already on the strength of that choice, so it is final.
    if (methodOf(order.paymentMethod).paid === 'on-delivery') return paid === 'by-transfer' && depositDue(order) > 0;
    return paid === 'by-transfer' || mayPayOnDelivery(order);
  });
}

/** It must be no way round a deposit, a due day, or a hold over money that came. */
function mayPayOnDelivery(order: Order): boolean {
  const { releasedAt, received, deposit, dueOn, payDays, shipments } = order;
  if (dueOn !== undefined || payDays !== undefined || shipments.length > 0) return false;
  return releasedAt !== null || (received === 0 && deposit === undefined);
}

export function payPath({ id, accessKey }: Pick<Order, 'id' | 'accessKey'>, setback?: PaySetback): string {
  return `/checkout/order-pay/${id}/?key=${accessKey}${setback ? `&setback=${setback}` : ''}`;
}

/** The pay page for what is asked now. While that is a deposit, the address says so. */
export function askedPath(order: Order): string {
  return `${payPath(order)}${depositDue(order) > 0 ? '&for=deposit' : ''}`;
}

/** Whoever has just paid a deposit, or follows its link again, must not take the balance for it and pay on. */
export function isForDeposit(address: URL): boolean {
  return address.searchParams.get('for') === 'deposit';
}

export function setbackIn(address: URL): PaySetback | null {
  return SETBACKS.find((setback) => setback === address.searchParams.get('setback')) ?? null;
}
