import type { Currency, Money } from '../money/money';

/** `takenOff` is an item that was refunded or taken off. `adjusted` is any other difference. */
export type EarningKind = 'sold' | 'takenOff' | 'cancelled' | 'adjusted';

/** One move in what an item of an order earns its club. */
export interface Earning {
  id: number;
  orderId: number;
  storeId: number;
  position: number;
  item: string;
  kind: EarningKind;
  count: number;
  amount: Money;
  currency: string;
  at: number;
}

export interface Payout {
  id: number;
  storeId: number;
  version: string;
  currency: string;
  broughtForward: Money;
  amount: Money;
  carriedForward: Money;
  reference: string;
  paidAt: number;
  undoneAt: number | null;
}

export interface StatementLine extends Pick<Earning, 'id' | 'orderId' | 'item' | 'kind' | 'count' | 'amount' | 'at'> {
  /** Empty once they have been erased. */
  player: string;
  squad: string;
  /** The title of the store that it was sold in, where that is another. */
  from: string | null;
}

/** What one payout settled, or the next one will. */
export interface Statement {
  currency: Currency;
  broughtForward: Money;
  lines: StatementLine[];
  byItem: { item: string; count: number; amount: Money }[];
  /** What was brought forward, and the lines. */
  due: Money;
  payout: Pick<Payout, 'id' | 'amount' | 'carriedForward' | 'reference' | 'paidAt'> | null;
}

/** Where a store stands with its club, in one currency. Earned, and `fromOthers`, less paid out, is what is due. */
export interface Account {
  key: string;
  currency: Currency;
  earned: Money;
  paidOut: Money;
  /** What has been carried in from the club's other stores, less what has been carried out to them. */
  fromOthers: Money;
  due: Money;
  /** Names what is due, for a payout to say what it saw. */
  version: string;
  /** Newest first. Only the club's last can be undone, since each starts from the one before. */
  payouts: (Pick<Payout, 'id' | 'amount' | 'reference' | 'paidAt'> & { isLast: boolean })[];
}

/** Amounts add up only if they agree in this. */
export function currencyKey({ code, decimals }: Currency): string {
  return `${code}-${decimals}`;
}

/** A currency that the shop has left is written with its code. */
export function currencyFromKey(key: string, present: Currency): Currency {
  const [code = '', decimals] = key.split('-');
  const sign = code === present.code ? {} : { code, symbol: code, position: 'left_space' as const };
  return { ...present, ...sign, decimals: Number(decimals) };
}
