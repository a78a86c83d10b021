import type { Address } from '../address/address';
import type { Choices, Product } from '../catalog/product';
import type { Answers } from '../fields/answers';
import type { FieldForm } from '../fields/model';
import type { ProofSide } from '../lettering/proof';
import type { Currency, Money } from '../money/money';
import type { TaxRow } from '../tax/assess';

/** Staff change anything. A shopper corrects a name, number, size or address. A coach only adds players. */
export type EditorKind = 'staff' | 'shopper' | 'coach';

/** Why something can no longer be changed. Only a shopper is stopped by `making`, and staff never by `held`. */
export type ChangeLock = 'making' | 'shipped' | 'cancelled' | 'held';

/** One player, or a pile of plain goods. A kit's player is one row, whatever their garments. */
export interface ChangeableRow {
  /** Its item number, or in a kit the player's. No change alters it. */
  number: number;
  quantity: number;
  choices: Choices;
  answers: Answers;
  /** "Navy, M (OKAFOR, 7)" */
  label: string;
  /** The keys of its units. */
  units: string[];
  /** Whether any of it is ticked as made. */
  isMade: boolean;
  isRemake: boolean;
  lock: ChangeLock | null;
}

/** One product of an order, or one kit. */
export interface ChangeableItem {
  /** Its place among the order's groups; for a kit, that of its first. */
  position: number;
  name: string;
  /** As it is sold today. Null when it is gone: rows can then only be removed, and `texts` changed. */
  offer: { product: Product; form: FieldForm } | null;
  answers: Answers;
  /** Without those that were removed or refunded. */
  rows: ChangeableRow[];
  /** Typed answers that the product no longer asks for. */
  texts: { fieldId: string; label: string; scope: 'shared' | 'unit' }[];
  /** What this editor may change: fields by id, and attributes by key. */
  may: { fields: string[]; choices: string[]; add: boolean; remove: boolean };
}

export interface ChangeableOrder {
  id: number;
  revision: number;
  currency: Currency;
  /** Null while any of its goods can be changed. The address has a lock of its own. */
  lock: ChangeLock | null;
  items: ChangeableItem[];
  /** Null when nothing is sent. */
  address: { value: Address; lock: ChangeLock | null } | null;
}

/** Whatever is left out stays as it is. An answer of `{}` is a blank. */
export interface RowEdit {
  /** Null adds a row, which takes the choices that it leaves out from the item's first. */
  number: number | null;
  /** 0 removes the row. */
  quantity?: number | undefined;
  choices?: Choices | undefined;
  answers?: Answers | undefined;
}

export interface ItemEdit {
  position: number;
  answers?: Answers | undefined;
  rows?: RowEdit[] | undefined;
}

export interface OrderEdit {
  items?: ItemEdit[] | undefined;
  /** Where it is sent. */
  address?: Address | undefined;
}

export interface ChangeProblem {
  /** The item's; null for the address, or the order as a whole. */
  position: number | null;
  /** An index into the rows of that item's edit; null for what they share. */
  row: number | null;
  /** A field's id, an attribute's key, `quantity`, or the like of `address.postcode`; null for the whole. */
  input: string | null;
  message: string;
}

/** One thing that a change did, in the shop's words. */
export interface ChangeEntry {
  kind: 'added' | 'removed' | 'changed' | 'remade' | 'fee' | 'address' | 'shipping';
  /** "Jersey, item 3" */
  subject: string;
  /** "OKAFOR 7", for a garment of a kit. It is kept out of the subject, which outlasts the customer's erasure. */
  wearer?: string;
  /** "Size"; empty where all of the subject came or went. */
  label: string;
  was: string;
  now: string;
  /** What it did to the price, before discount and tax. */
  amount: Money;
}

/** What a change does to the total: `goods - discount + shipping`, and the taxes unless prices include them. */
export interface Difference {
  goods: Money;
  discount: Money;
  shipping: Money;
  taxes: TaxRow[];
  total: Money;
}

/** More is asked for or waived. Money that is over is refunded, or stays owed and flags the order. */
export type Settlement = 'ask' | 'waive' | 'refund' | 'owe';

export interface ChangeProof {
  position: number;
  /** As in a problem. It is null for a garment that only a shared answer changed. */
  row: number | null;
  unit: string;
  name: string;
  sides: ProofSide[];
}

export interface ChangePreview {
  /** With any, it cannot be saved, and the figures are nothing. */
  problems: ChangeProblem[];
  /** Empty when nothing would change. */
  entries: ChangeEntry[];
  difference: Difference;
  /** Afterwards, if nothing is waived or refunded. Below zero, it is the shop that owes. */
  balanceDue: Money;
  /** The money that settling by `refund` sends back. */
  refund: Money;
  /** What this editor can choose from, the usual way first. Empty when there is nothing to settle. */
  settlements: Settlement[];
  /** How many garments that are made already would be made again, or thrown away. */
  spoiled: number;
  /** How many garments the customer would then have to approve. */
  toApprove: number;
  proofs: ChangeProof[];
}

/** What was done to an order after it was placed. */
export interface Change {
  id: number;
  kind: 'change' | 'remake';
  /** The order's, once this was done. */
  revision: number;
  at: number;
  actor: string;
  /** For staff. */
  reason: string;
  entries: ChangeEntry[];
  /** After whatever was waived. */
  difference: Difference;
  waived: Money;
  /** Null when there was nothing to settle. */
  settlement: Settlement | null;
  /** The money that it set out to send back. */
  refund: Money;
}
