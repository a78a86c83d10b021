import type { GroupView } from '../cart/view';
import type { Picture } from '../catalog/product';
import type { Money } from '../money/money';
import type { BankDetail } from '../settings/checkout';
import type { ShippingOption } from '../shipping/options';
import type { AddressRules } from './check-entries';
import type { AfterPayment } from './dispatch-terms';
import type { Entries, EntryErrors } from './entries';
import type { Order, OrderTerms } from './order';
import type { PaymentMethodId } from './payment-methods';
import type { PackedLine, ShipmentView } from './shipment-view';
import type { Totals } from './totals';
import type { Unit } from './units';

export interface Bump {
  name: string;
  text: string;
  picture: Picture | null;
  price: Money;
  added: boolean;
}

/** A page of blocks, or plain text. */
export type CheckoutTerms = { slug: string } | { text: string };

export interface CheckoutView extends AddressRules {
  key: string;
  entries: Entries;
  groups: GroupView[];
  /** What must be put right in the cart before an order can be placed. */
  cartProblems: string[];
  /** Says that the cart holds more, for another order. */
  partNote: string | null;
  totals: Totals;
  couponProblem: string | null;
  /** Whether anything has to be sent or collected. */
  hasGoods: boolean;
  shippingOptions: ShippingOption[];
  undeliverable: boolean;
  shortOfFreeShipping: Money | null;
  dispatchOn: string | null;
  /** Takes its place when the order is paid by bank transfer. */
  afterTransfer: AfterPayment | null;
  /** Whether the shopper will have to approve a proof before it is made. */
  needsApproval: boolean;
  paymentMethods: PaymentMethodId[];
  /** Null unless the shopper is signed in, and may order on account. */
  payDays: number | null;
  terms: CheckoutTerms | null;
  bump: Bump | null;
}

/** Why an order was not placed. With no errors, the shopper only has to look again and confirm. */
export interface Setback {
  message: string;
  errors: EntryErrors;
}

export type CheckoutPage =
  | { view: CheckoutView; setback: Setback | null }
  /** The cart is empty, perhaps because a reload came just after the order was placed. */
  | { view: null; justPlaced: Pick<Order, 'id' | 'accessKey'> | null };

export interface TermsView extends OrderTerms {
  /** Written out. */
  dueOn?: string;
  /** Whether money is awaited on terms, from a customer who may pay it in any way. */
  isAsking: boolean;
  isDepositDue: boolean;
  /** Whether a proof is still to be approved, so that money alone does not start the work. */
  awaitsProof: boolean;
  isOverdue: boolean;
  /** Whether all that is left to send waits for the balance. */
  holdsGoods: boolean;
}

export interface OrderView
  extends Pick<
    Order,
    | 'id'
    | 'placedAt'
    | 'email'
    | 'phone'
    | 'note'
    | 'paymentMethod'
    | 'payment'
    | 'fulfilment'
    | 'dispatchOn'
    | 'currency'
    | 'totals'
    | 'received'
    | 'refunded'
    | 'credited'
  > {
  firstName: string;
  billing: string[];
  shipping: string[] | null;
  groups: GroupView[];
  /** The units of `groups` that were refunded, or taken off a balance due. */
  creditedUnits: Pick<Unit, 'group' | 'number' | 'count'>[];
  /** The keys of those among them that were removed, and not refunded. */
  removedUnits: string[];
  /** Oldest first. */
  shipments: ShipmentView[];
  /** Empty until something has left. */
  toCome: PackedLine[];
  purchaseNotes: string[];
  /** Below zero, it is the shop that owes. */
  balanceDue: Money;
  /** The part of it that is asked for now, which is less while a deposit is due. */
  asked: Money;
  terms: TermsView;
  /** How the shopper is asked for it, other than online. */
  toPay: 'by-transfer' | 'on-delivery' | null;
  /** Only while a transfer is awaited. */
  bankDetails: BankDetail[];
  /** The last day for that transfer, written out; null when there is no limit. */
  transferBy: string | null;
  /** Takes the place of `dispatchOn` until the order may be made. */
  afterPayment?: AfterPayment;
  /** Only while it waits to be paid online. */
  payPath: string | null;
  /** Only while it is partly paid or on terms, and a provider takes what is asked. */
  balancePath: string | null;
}
