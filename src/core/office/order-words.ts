import { byMethod, type PaymentMethodId } from '../orders/payment-methods';
import type { FulfilmentState, PaymentState } from '../orders/states';
import type { TakenOff } from '../orders/units';

export const TAKEN_OFF_WORDS: Record<TakenOff, string> = { refunded: 'Refunded', removed: 'Removed' };

export const PAYMENT_WORDS: Record<PaymentState, string> = {
  unpaid: 'Unpaid',
  processing: 'Clearing',
  failed: 'Payment failed',
  void: 'Never paid',
  'partly-paid': 'Partly paid',
  paid: 'Paid',
  'partly-refunded': 'Partly refunded',
  refunded: 'Refunded',
};

export const FULFILMENT_WORDS: Record<FulfilmentState, string> = {
  waiting: 'On hold',
  approval: 'Awaiting approval',
  gathering: 'Waiting for its store to close',
  ready: 'To make',
  making: 'Being made',
  'partly-shipped': 'Partly shipped',
  shipped: 'Shipped',
  delivered: 'Delivered',
  cancelled: 'Cancelled',
};

const PICKUP_WORDS: Partial<Record<FulfilmentState, string>> = {
  'partly-shipped': 'Partly ready',
  shipped: 'Ready to collect',
  delivered: 'Collected',
};

export interface FulfilmentFacts {
  fulfilment: FulfilmentState;
  pickup: boolean;
  onHold: boolean;
}

/** What screens call one order's state. Exports keep to `FULFILMENT_WORDS`, which has one name for each state. */
export function fulfilmentWords({ fulfilment, pickup, onHold }: FulfilmentFacts): string {
  if (fulfilment === 'waiting' && !onHold) return 'Awaiting payment';
  return (pickup && PICKUP_WORDS[fulfilment]) || FULFILMENT_WORDS[fulfilment];
}

/** A filter finds a state under each of its names. */
export const FULFILMENT_FILTER_WORDS: Record<FulfilmentState, string> = {
  ...FULFILMENT_WORDS,
  waiting: 'Awaiting payment or on hold',
  'partly-shipped': 'Partly shipped or partly ready',
  shipped: 'Shipped or ready to collect',
  delivered: 'Delivered or collected',
};

export const METHOD_WORDS: Record<PaymentMethodId, string> = byMethod(({ title }) => title);
