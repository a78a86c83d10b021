import type { Address } from '../address/address';
import type { GroupView } from '../cart/view';
import type { Picture } from '../catalog/product';
import type { OrderStore, SoldItem } from '../clubs/club';
import type { Answers, Line } from '../fields/answers';
import type { KitOrigin } from '../kits/model';
import type { Lettering } from '../lettering/model';
import type { Currency, Money } from '../money/money';
import type { LineRow, PriceRow, ShownAnswer, UnitQuote } from '../pricing/model';
import type { ChoiceLabel } from '../variations/choose';
import type { DispatchTerms } from './dispatch-terms';
import type { PaymentMethodId } from './payment-methods';
import type { Shipment } from './shipment';
import type { FulfilmentState, PaymentState } from './states';
import type { Share, Totals } from './totals';
import type { OrderCharge, Unit } from './units';

/** Stored with each line. Raise it, with a migration, when `OrderLine` or `OrderGroup` changes shape. */
export const LINE_VERSION = 1;

/** A run of units of one variation, as it was sold. After a change, a variation may have several. */
export interface OrderLine {
  /** From 1 through the order. */
  id: number;
  /** What the cart called it. */
  key: string;
  variationId: number | null;
  sku: string;
  picture: Picture | null;
  choices: ChoiceLabel[];
  quantity: number;
  /** The answers of its numbered units. */
  answers: ShownAnswer[];
  /** They sum to `total`. */
  rows: LineRow[];
  total: Money;
  backordered: boolean;
  /** The garment's colour, as the group's lettering knows it. */
  color?: string | null;
  /** Its size, where the print areas depend on it. */
  size?: string;
  /** The choices and answers as the cart held them, for ordering again. */
  entered: Pick<Line, 'choices' | 'units'>;
  /** What each unit cost, and why. */
  unitPrices: Omit<UnitQuote, 'visible'>[];
  share: Share;
}

/** Lines of one product that share answers and fees, as they were sold. The product may since have gone. */
export interface OrderGroup {
  productId: number;
  name: string;
  path: string | null;
  /** Given once for all its lines. */
  answers: ShownAnswer[];
  lines: OrderLine[];
  fees: PriceRow[];
  lettering?: Lettering;
  /** The lines and the fees. */
  total: Money;
  entered: Answers;
  purchaseNote: string;
  feeShare: Share;
  /** Only for the garments of a kit. */
  kit?: KitOrigin;
  /** Its product was sold on the condition that the customer approves a proof. */
  needsApproval?: true;
  /** Only in a club store's order. */
  storeItem?: SoldItem;
  /** Only for a line that staff wrote by hand, which has no product to say so. */
  isUntaxed?: true;
}

export type OrderOrigin = 'checkout' | 'staff' | 'import' | 'api';

/** When each of these came about; null while it has not. With the units and the ledger, they decide the order's states. */
export interface OrderMoments {
  /** All its money had come. */
  paidAt: number | null;
  /** It could be made and sent. A hold takes this away again. */
  releasedAt: number | null;
  startedAt: number | null;
  cancelledAt: number | null;
}

/** Worked out from the order's records at each change, and stored for lists to filter and sum by. */
export interface OrderStanding {
  payment: PaymentState;
  fulfilment: FulfilmentState;
  received: Money;
  /** With what was lost to disputes. */
  refunded: Money;
  credited: Money;
}

/** What was agreed about paying, beyond the method. */
export interface OrderTerms {
  /** The part of the total that must come before it is made. */
  deposit?: Money;
  /** The customer's own number for the order. */
  purchaseOrder?: string;
  /** The days that the customer has to pay in. */
  payDays?: number;
  /** The certificate, or the reason, for which it bears no tax. */
  taxExemption?: string;
}

export interface Order extends OrderMoments, OrderStanding, OrderTerms {
  id: number;
  origin: OrderOrigin;
  /** The secret in the order's private link. */
  accessKey: string;
  placedAt: number;
  /** From 1. It rises whenever what is to be made changes. */
  revision: number;
  language: string;
  /** The account that shows it: the one it was placed from, or one that its guest has since signed in to. */
  accountId: number | null;
  /** Null once the person has been erased from it, or if it has no e-mail address. */
  customerId: number | null;
  email: string;
  phone: string;
  billing: Address;
  /** Null when nothing is sent: a pickup, or goods that are all virtual. */
  shipping: Address | null;
  note: string;
  paymentMethod: PaymentMethodId;
  /** The day promised, as `2026-03-09`; null when there is nothing to hand over. */
  dispatchOn: string | null;
  /** Only until it may first be made. `dispatchOn` is then worked out again from these, and may move back. */
  dispatchTerms?: DispatchTerms;
  /** The last day for a bank transfer, where its shopper was given one. */
  transferBy?: string;
  currency: Currency;
  /** The club store that it was placed in. */
  store?: OrderStore;
  /** It waits for its store to close, or for the owner's word on a minimum that was missed. */
  isGathering?: true;
  /** Staff made it or agreed how it is paid, or it is on account. It was announced at once, and never lapses. */
  onTerms?: true;
  /** The last day for what is asked, as `2026-03-09`. Gone once nothing is due. */
  dueOn?: string;
  /** When a change asked for more, after it had been paid. Gone once nothing is due. */
  reopenedAt?: number;
  /** What is sold. A change rewrites these. Credits and shipments change the units and charges, and never these. */
  groups: OrderGroup[];
  totals: Totals;
  shippingTax: Money;
  /** Together they add up to the total. */
  units: Unit[];
  charges: OrderCharge[];
  /** Oldest first. */
  shipments: Shipment[];
}

export function orderPath({ id, accessKey }: Pick<Order, 'id' | 'accessKey'>): string {
  return `/checkout/order-received/${id}/?key=${accessKey}`;
}

/** A group without its bookkeeping, and without the answers that are for staff. */
export function forShopper({ productId, name, path, answers, lines, fees, total, lettering }: OrderGroup): GroupView {
  const open = (all: ShownAnswer[]) => all.filter(({ internal }) => !internal);
  const shown = lines.map(({ id, entered, unitPrices, share, ...line }) => ({ ...line, answers: open(line.answers) }));
  return { productId, name, path, answers: open(answers), lines: shown, fees, total, ...(lettering && { lettering }) };
}
