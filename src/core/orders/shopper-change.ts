import type { Address } from '../address/address';
import type { Choices } from '../catalog/product';
import type { Answers } from '../fields/answers';
import type { Field } from '../fields/model';
import type { ProofSide } from '../lettering/proof';
import type { Currency, Money } from '../money/money';
import type { Notice } from '../notices/notice';
import type { VisibleField } from '../pricing/model';
import type { ReopenableTeam } from '../roster/source';
import type { ChangeEntry, ChangeLock, Difference } from './change';
import type { AddressRules } from './check-entries';
import type { Entries, EntryErrors } from './entries';
import type { Order } from './order';

export const MESSAGE_LENGTH = 2000;
export const MESSAGE_ANCHOR = 'message';
/** Names the item that late players are added to. */
export const ADD_PARAM = 'add';

export function changePath({ id, accessKey }: Pick<Order, 'id' | 'accessKey'>, adding: number | null = null): string {
  return `/checkout/order-change/${id}/?key=${accessKey}${adding === null ? '' : `&${ADD_PARAM}=${adding}`}`;
}

/** What the form asks of each row of one product or kit. */
export interface AskedItem {
  position: number;
  name: string;
  productId: number;
  fields: Field[];
  choices: { key: string; name: string; terms: { value: string; name: string }[] }[];
  numberId: string | null;
}

export interface RowValues {
  choices: Choices;
  answers: Answers;
}

/** Only the values that the shopper changed, so that an old form undoes nobody else's change. */
export interface TypedRow extends RowValues {
  position: number;
  /** Null for a late player. */
  number: number | null;
}

/** A posted form. */
export interface TypedChange {
  /** The order's, when the form was drawn. */
  revision: number;
  /** The difference that the form showed. */
  agreed: Money;
  rows: TypedRow[];
  address: Address | null;
  message: string;
  search: string;
  page: number;
}

/** What a row gets back for what was typed in it. */
export interface RowReview {
  /** Null until the row can be priced, as before its size is chosen. */
  visible: Pick<VisibleField, 'id' | 'label'>[] | null;
  /** By field id or attribute key, and under '' for the whole row. */
  errors: Record<string, string>;
  warning: string | null;
  proof: ProofSide[];
  isChanged: boolean;
}

export interface ShownRow extends RowValues {
  id: string;
  position: number;
  number: number | null;
  label: string;
  lock: ChangeLock | null;
  /** What the order holds. It comes back with the form, to tell what was changed. */
  seen: Record<string, string>;
}

/** All on the page that follows what is typed. */
export interface ChangeReview {
  /** By row id. */
  rows: Record<string, RowReview>;
  address: (AddressRules & { entries: Entries; errors: EntryErrors }) | null;
  /** What can no longer be done of what was typed, a sentence for each. */
  lost: string[];
  /** Those that belong to no row. */
  problems: string[];
  isValid: boolean;
  entries: ChangeEntry[];
  difference: Difference | null;
  balanceDue: Money;
}

export interface ChangePage {
  orderId: number;
  orderPath: string;
  path: string;
  email: string;
  currency: Currency;
  revision: number;
  isAdding: boolean;
  /** Whether anything can be changed, or added. */
  isOpen: boolean;
  /** Whether that is more than the address. */
  hasRows: boolean;
  /** Says why some or all of it cannot be changed. */
  note: string | null;
  /** For a new order, once players can no longer join this one. */
  team: ReopenableTeam | null;
  items: AskedItem[];
  rows: ShownRow[];
  /** Null when all the rows fit on one page. */
  paging: { search: string; page: number; pages: number; first: number; last: number; total: number } | null;
  /** Null when it cannot be changed. */
  address: { lines: string[]; isChanged: boolean } | null;
  /** Null when the owner has switched changes off. */
  message: { text: string; error: string | null } | null;
  review: ChangeReview;
  /** What came of the last post. */
  notice: Pick<Notice, 'tone' | 'message'> | null;
}

/** A change, a remake, a message or an answer to a proof, without what is for staff. */
export type OrderNews = { id: string; at: number } & (
  | { kind: 'byYou' | 'byShop' | 'remake'; entries: ChangeEntry[]; difference: Money }
  | { kind: 'yourMessage'; text: string }
  | { kind: 'newsApproved' | 'newsDeclined'; name: string; text: string }
);

/** What an order's page offers, and what it tells of earlier changes. */
export interface ShopperOptions {
  /** Only while a proof is not approved. `request` is null when it is the shop's turn. */
  proof: { path: string; request: string | null } | null;
  changePath: string | null;
  /** Why some or all of it can no longer be changed, and where to write about it. */
  locked: { note: string; messagePath: string } | null;
  /** `joinPath` adds late players to this order. Without it they make a new one. */
  teams: (ReopenableTeam & { joinPath: string | null })[];
  /** Oldest first. */
  news: OrderNews[];
}
