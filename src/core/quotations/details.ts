import Big from 'big.js';
import { type Money, roundMoney } from '../money/money';
import type { Rescale } from '../money/rescale';
import { blankEntries, type Entries } from '../orders/entries';

/** Something that is sold and is not in the catalogue. */
export interface FreeLine {
  name: string;
  quantity: number;
  /** For one. */
  price: Money;
  taxed: boolean;
}

export interface Deposit {
  kind: 'none' | 'percent' | 'amount';
  percent: number;
  amount: Money;
}

/** Who it is for, and where it goes. */
export type Recipient = Pick<Entries, 'email' | 'phone' | 'billing' | 'shipsElsewhere' | 'shipping'>;

/** All that staff decide about a quotation, except its goods. It may be incomplete until it is sent. */
export interface QuotationDetails extends Recipient {
  /** One of the shop's options, `OWN_SHIPPING` or `NO_SHIPPING`. Empty for the cheapest. */
  shippingId: string;
  /** Only for `OWN_SHIPPING`. */
  shippingCost: Money;
  /** By the id of the goods' group: what one costs in its cheapest size, before options. Null for the shop's price. */
  prices: Record<string, Money | null>;
  lines: FreeLine[];
  /** Days are written as `2026-03-09`, and are empty where the shop's usual one will do. */
  dueOn: string;
  expiresOn: string;
  note: string;
  deposit: Deposit;
  purchaseOrder: string;
  /** Null unless it is on account. */
  payDays: number | null;
  needsApproval: boolean;
}

/** No method of a zone has such an id. */
export const OWN_SHIPPING = ':own';
export const NO_SHIPPING = ':none';

export const QUOTATION_LIMITS = { lines: 50, name: 200, message: 2000 } as const;

export function blankDetails(country: string): QuotationDetails {
  const { email, phone, billing, shipsElsewhere, shipping } = blankEntries(country);
  return {
    ...{ email, phone, billing, shipsElsewhere, shipping, shippingId: '', shippingCost: 0, prices: {}, lines: [] },
    ...{ dueOn: '', expiresOn: '', note: '', purchaseOrder: '', payDays: null, needsApproval: false },
    deposit: { kind: 'none', percent: 50, amount: 0 },
  };
}

/** For the rules that a checkout's addresses are held to. */
export function asEntries({ email, phone, billing, shipsElsewhere, shipping }: Recipient): Entries {
  return { ...blankEntries(billing.country), email, phone, billing, shipsElsewhere, shipping };
}

export function depositOn(total: Money, { kind, percent, amount }: Deposit): Money {
  if (kind === 'none') return 0;
  return kind === 'amount' ? amount : roundMoney(new Big(total).times(percent).div(100));
}

export function rescaleDetails(details: QuotationDetails, rescale: Rescale): QuotationDetails {
  const prices = Object.entries(details.prices).map(([id, price]) => [id, price === null ? null : rescale(price)]);
  return {
    ...details,
    shippingCost: rescale(details.shippingCost),
    prices: Object.fromEntries(prices),
    lines: details.lines.map((line) => ({ ...line, price: rescale(line.price) })),
    deposit: { ...details.deposit, amount: rescale(details.deposit.amount) },
  };
}
