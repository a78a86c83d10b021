/** `processing` is a payment that was made but takes days to clear; `void` is one that is no longer expected. */
export const PAYMENT_STATES = [
  'unpaid',
  'processing',
  'failed',
  'void',
  'partly-paid',
  'paid',
  'partly-refunded',
  'refunded',
] as const;
export type PaymentState = (typeof PAYMENT_STATES)[number];

/**
 * `waiting` holds an order back until it is paid, or while its payment is disputed, `approval` until its proof is approved,
 * and `gathering` until its club store closes. `ready` puts it in the queue to be made.
 */
export const FULFILMENT_STATES = [
  'waiting',
  'approval',
  'gathering',
  'ready',
  'making',
  'partly-shipped',
  'shipped',
  'delivered',
  'cancelled',
] as const;
export type FulfilmentState = (typeof FULFILMENT_STATES)[number];

/** The states of the orders that have something to make or send. */
export const QUEUED: readonly FulfilmentState[] = ['ready', 'making', 'partly-shipped'];
export const IN_HOUSE: readonly FulfilmentState[] = ['waiting', 'approval', 'gathering', ...QUEUED];

/** Whether all of the order's money came, whatever has gone back since. */
export function wasPaid(payment: PaymentState): boolean {
  return payment === 'paid' || payment === 'partly-refunded' || payment === 'refunded';
}

/** Whether an order that was paid is kept from being made and sent, because its money is disputed or was taken back. */
export function isOnHold({ payment, fulfilment }: { payment: PaymentState; fulfilment: FulfilmentState }): boolean {
  return fulfilment === 'waiting' && wasPaid(payment);
}

/** Whether some of the order has still to leave. */
export function isInHouse(state: FulfilmentState): boolean {
  return IN_HOUSE.includes(state);
}
