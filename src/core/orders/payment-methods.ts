import type { MethodDescriptor, OnlineDescriptor, Sale } from '../payments/methods/descriptor';
import { bankTransfer, nothingToPay, onAccount, payOnDelivery } from '../payments/methods/offline';
import { paypal } from '../payments/methods/paypal';
import { stripe } from '../payments/methods/stripe';
import type { Settings } from '../settings/schema';

/** In the order in which they are offered. The ids are stored with orders, and name the webhooks' addresses. */
const DESCRIPTORS = { account: onAccount, stripe, paypal, bacs: bankTransfer, cod: payOnDelivery, free: nothingToPay };

export type PaymentMethodId = keyof typeof DESCRIPTORS;
export type OnlineMethodId = {
  [Id in PaymentMethodId]: (typeof DESCRIPTORS)[Id] extends OnlineDescriptor ? Id : never;
}[PaymentMethodId];

export type PaymentMethod = MethodDescriptor & { id: PaymentMethodId };
export type OnlineMethod = OnlineDescriptor & { id: PaymentMethodId };

/** What money that the owner records counts as, on an order that was to be paid online. */
export const BANK_TRANSFER: PaymentMethodId = 'bacs';

export const ON_ACCOUNT: PaymentMethodId = 'account';

export const PAYMENT_METHODS: readonly PaymentMethod[] = (Object.keys(DESCRIPTORS) as PaymentMethodId[]).map((id) => ({
  id,
  ...DESCRIPTORS[id],
}));

export const ONLINE_METHODS: readonly OnlineMethod[] = PAYMENT_METHODS.filter((method) => method.paid === 'online');

export function methodOf(id: PaymentMethodId): MethodDescriptor {
  return DESCRIPTORS[id];
}

/** A table with an entry for each method. */
export function byMethod<Value>(entry: (method: PaymentMethod) => Value): Record<PaymentMethodId, Value> {
  const entries = PAYMENT_METHODS.map((method) => [method.id, entry(method)]);
  return Object.fromEntries(entries) as Record<PaymentMethodId, Value>;
}

/** Whether the shopper pays on a provider's page. */
export function isOnline(id: PaymentMethodId): id is OnlineMethodId {
  return methodOf(id).paid === 'online';
}

export function isSwitchedOn({ needs }: MethodDescriptor, settings: Settings): boolean {
  return needs.every((key) => settings[key]);
}

export function offeredMethods(settings: Settings, sale: Sale): PaymentMethod[] {
  return PAYMENT_METHODS.filter((method) => isSwitchedOn(method, settings) && method.takes(sale));
}
