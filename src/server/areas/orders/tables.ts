import type { Generated } from 'kysely';
import type { Upload } from '~/core/fields/answers';
import type { Change } from '~/core/orders/change';
import type { OrderOrigin } from '~/core/orders/order';
import type { PaymentMethodId } from '~/core/orders/payment-methods';
import type { Tracking } from '~/core/orders/shipment';
import type { FulfilmentState, PaymentState } from '~/core/orders/states';
import type { Approval } from '~/core/orders/units';
import { type Access, access } from '../../platform/db/access';
import type { Bit } from '../../platform/db/tables';

/** What lists search, sort or sum by has a column. The rest is frozen as JSON. */
interface OrdersTable {
  id: Generated<number>;
  origin: OrderOrigin;
  revision: Generated<number>;
  language: string;
  access_key: string;
  checkout_key: string;
  cart_id: string;
  account_id: number | null;
  customer_id: number | null;
  placed_at: number;
  name: string;
  email: string;
  phone: string;
  billing: string;
  shipping: string | null;
  note: string;
  payment_method: PaymentMethodId;
  payment: PaymentState;
  fulfilment: FulfilmentState;
  received: Generated<number>;
  refunded: Generated<number>;
  credited: Generated<number>;
  paid_at: number | null;
  released_at: number | null;
  started_at: number | null;
  cancelled_at: number | null;
  flagged: Generated<Bit>;
  dispatch_on: string | null;
  dispatch_terms: string | null;
  transfer_by: string | null;
  transfer_reminded_at: number | null;
  currency: string;
  currency_code: string;
  totals: string;
  charges: string;
  shipping_tax: number;
  total: number;
  /** How much of `total` came with changes, so that reports can count the rest on the day it was placed. */
  total_changed: Generated<number>;
  reopened_at: number | null;
  deposit: number | null;
  purchase_order: string | null;
  store_id: number | null;
  /** JSON. */
  store: string | null;
  gathering: Generated<Bit>;
  /** The closing of its store that it belongs to. Null until then. */
  round_id: number | null;
  pay_days: number | null;
  tax_exemption: string | null;
  on_terms: Bit;
  due_on: string | null;
  /** How often the customer has been told that `due_on` is past, and the day of the last time. */
  reminders: Generated<number>;
  reminded_on: string | null;
}

export interface UnitsTable {
  order_id: number;
  group_position: number;
  number: number;
  count: number;
  line_id: number;
  amount: number;
  discount: number;
  taxes: string;
  revision: number;
  made_at: number | null;
  made_by: string | null;
  made_outdated: Bit;
  shipment_id: number | null;
  credit_id: number | null;
  restocked: Bit;
  waived: number;
  awaits_payment: Bit;
  in_production: Bit;
  remake_of: number | null;
  approval: Approval | null;
}

interface CreditsTable {
  id: Generated<number>;
  order_id: number;
  key: string;
  credited_at: number | null;
  amount: number;
  /** The sum of `taxes`. */
  tax: number;
  /** These three are JSON. */
  taxes: string;
  items: string;
  restock: string;
  reason: string;
  actor: string;
}

export interface OrderEvent {
  at: number;
  /** `shopper`, `shop`, a payment provider, or the address of a member of staff. */
  actor: string;
  /** The shop writes a `note`; staff write a `comment`, and the shopper a `message`. */
  kind:
    | 'placed'
    | 'payment'
    | 'fulfilment'
    | 'shipment'
    | 'flagged'
    | 'resolved'
    | 'note'
    | 'comment'
    | 'message'
    | 'approval'
    | 'corrected';
  /** The payment method, the new state, what became of a shipment or a proof, or the reason of a flag. A `resolved` with no reason ends all flags. */
  value: string;
  detail: string;
  /** The artwork that a correction took off the order. */
  replaced?: Upload[];
}

interface OwnTables {
  orders: OrdersTable;
  order_groups: {
    order_id: number;
    position: number;
    product_id: number;
    /** The kit that it was sold as a part of. */
    kit_product_id: number | null;
    name: string;
    total: number;
    details: string;
  };
  order_lines: {
    order_id: number;
    id: number;
    /** Of the shape of `details`. */
    version: number;
    group_position: number;
    position: number;
    variation_id: number | null;
    sku: string;
    quantity: number;
    total: number;
    details: string;
  };
  order_units: UnitsTable;
  credits: CreditsTable;
  /** `entries` and `difference` are JSON. */
  order_changes: Omit<Change, 'id' | 'entries' | 'difference'> & { id: Generated<number>; order_id: number } & Record<
      'key' | 'entries' | 'difference',
      string
    >;
  /** The groups, totals and address of a changed order as it was placed, as JSON. */
  order_originals: { order_id: number; sale: string };
  /** With its total as first sold, an order's changes add up to what it counts for in the sales. */
  sale_changes: { id: Generated<number>; order_id: number; at: number; amount: number };
  shipments: Tracking & { id: Generated<number>; shipped_at: number; delivered_at: number | null };
  /** The keys of the commands that were carried out, each with a hash of what it asked. */
  order_commands: { order_id: number; key: string; digest: string };
  order_history: Omit<OrderEvent, 'replaced'> & { id: Generated<number>; order_id: number };
  checkout_drafts: { cart_id: string; entries: string; saved_at: number };
  /** Orders of erased customers. Each needs its details until its goods and its money are settled. */
  orders_to_anonymise: { order_id: number };
  replaced_artwork: { event_id: number; upload_id: string };
  /** An order's words, folded for searching. `details` are its phone and products, and `hidden` what production is not shown. */
  order_search: { order_id: number; name: string; details: string; answers: string; hidden: string };
  order_sellers: { order_id: number; seller: string };
  /** A row for each order placed at the checkout. Its values are null when the browser said nothing. */
  order_sources: {
    order_id: number;
    source: string | null;
    medium: string | null;
    campaign: string | null;
    attribution: string | null;
    /** Whether a browser has been given the purchase event. */
    reported: Bit;
  };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables, 'accounts' | 'products' | 'uploads'> = access;
