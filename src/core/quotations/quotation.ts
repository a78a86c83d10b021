import type { Currency } from '../money/money';
import type { Order, OrderTerms } from '../orders/order';
import type { StockWants } from '../orders/stock-wants';
import type { QuotationDetails } from './details';

/** `changes` is a quotation that the customer has asked to have changed. */
export const QUOTATION_STATUSES = [
  'requested',
  'draft',
  'sent',
  'changes',
  'accepted',
  'declined',
  'withdrawn',
] as const;
export type QuotationStatus = (typeof QUOTATION_STATUSES)[number];

/** What time and other people have made of a quotation that was sent. */
export type QuotationState = QuotationStatus | 'expired' | 'outdated';

type Sold = 'email' | 'phone' | 'billing' | 'shipping' | 'note' | 'currency' | 'groups' | 'totals' | 'shippingTax';

/** An order in all but its number and the way to pay. Once sent, nothing in the catalogue or the settings moves it. */
export interface Proposal extends Pick<Order, Sold | 'units' | 'charges' | 'dispatchTerms'> {
  /** The day that staff promised. Without one, `dispatchTerms` decide. */
  dueOn: string | null;
  /** The last day on which it can be accepted. */
  expiresOn: string;
  terms: OrderTerms;
  needsApproval: boolean;
  wants: StockWants;
  /** Names the goods that were priced, which a coach can still change from their team's list. */
  goodsMark: string;
}

/** A member of staff's draft order. Sending it makes it a quote, and accepting or placing it makes an order. */
export interface Quotation {
  id: number;
  /** The secret in its private link. */
  accessKey: string;
  /** The cart that holds its goods. It is nobody's. */
  cartId: string;
  status: QuotationStatus;
  /** How many times it has been sent with new terms. */
  revision: number;
  /** Rises with every write, so that a stale one can be refused. */
  version: number;
  details: QuotationDetails;
  /** As last sent or placed. */
  proposal: Proposal | null;
  sentAt: number | null;
  orderId: number | null;
}

export interface QuotationEvent {
  at: number;
  actor: string;
  kind: QuotationStatus | 'edited' | 'mailed' | 'placed' | 'short';
  revision: number;
  detail: string;
}

/** Whether it is with the customer, however long ago it went. */
export function isOut({ status }: Pick<Quotation, 'status'>): boolean {
  return status === 'sent' || status === 'changes';
}

export function isSameMoney(one: Currency, other: Currency): boolean {
  return one.code === other.code && one.decimals === other.decimals;
}

export const NO_GOODS = 'Add some goods, or a line of your own.';

type Linked = Pick<Quotation, 'id' | 'accessKey'>;

export const QUOTATION_PATH = '/checkout/order-quote/';
export const REQUEST_QUOTE_PATH = '/cart/quote/';
export const STAFF_CART_PATH = '/cart/staff/';

/** With a `revision`, the page can tell whoever follows the link that there is a newer one. */
export function quotationPath({ id, accessKey }: Linked, revision?: number): string {
  return `${QUOTATION_PATH}${id}/?key=${accessKey}${revision ? `&revision=${revision}` : ''}`;
}

export function quotationPdfPath({ id, accessKey }: Linked): string {
  return `${QUOTATION_PATH}${id}/quote.pdf?key=${accessKey}`;
}
