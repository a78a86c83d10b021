import type { Picture } from '../catalog/product';
import type { Lettering } from '../lettering/model';
import type { Money } from '../money/money';
import type { LineRow, PriceRow, ShownAnswer } from '../pricing/model';
import type { ChoiceLabel } from '../variations/choose';

/** A line as the shopper sees it, in the cart and, frozen, on the order. */
export interface LineView {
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
}

export interface GroupView<Line extends LineView = LineView> {
  productId: number;
  name: string;
  /** Null once the product is gone. */
  path: string | null;
  /** Given once for all its lines. */
  answers: ShownAnswer[];
  lines: Line[];
  fees: PriceRow[];
  /** Its print areas, from which `unitProofs` draws each garment. */
  lettering?: Lettering;
  /** What may not be printed as the shopper hopes. */
  warnings?: string[];
  /** Only on an order: the units that have no proof, as they were refunded. */
  credited?: { number: number; count: number }[];
  /** The lines and the fees. */
  total: Money;
}

export interface CartLineView extends LineView {
  /** Null when the shopper cannot change the quantity. */
  maxQuantity: number | null;
}

/** A custom field, with the numbered units that are asked it and have no answer. */
export interface Unanswered {
  fieldId: string;
  label: string;
  units: number[];
}

export interface CartGroupView extends GroupView<CartLineView> {
  id: number;
  /** The ids of the custom fields that can be edited where they stand. */
  editable: string[];
  /** The ids of all its custom fields, which can always be edited on a product page. */
  customFields: string[];
  unanswered: Unanswered[];
  /** Whether "Edit options" can reopen it in the product form. */
  reopens: boolean;
  /** Whether "Edit players" can reopen it as a roster. */
  hasRoster: boolean;
  /** Whether its units are players', and not just items. */
  ofPlayers: boolean;
  /** Why it cannot be ordered as it stands. */
  problem: string | null;
  /** Only for a kit: those of its garments that have print areas, product by product. */
  lettered?: (GroupView & { warnings: string[] })[];
}

export interface CartView {
  groups: CartGroupView[];
  /** Units in all lines. */
  count: number;
  subtotal: Money;
  /** By product id, for bulk tiers. */
  unitsByProduct: Record<number, number>;
  /** Changes whenever anything shown does; empty for an empty cart. */
  hash: string;
  /** Rises with each change, to tell the newer of two views. */
  revision: number;
}

export const EMPTY_CART: CartView = { groups: [], count: 0, subtotal: 0, unitsByProduct: {}, hash: '', revision: 0 };

/** "Adult Basketball Jersey, Red, M" */
export function itemName(productName: string, choices: readonly ChoiceLabel[]): string {
  return [productName, ...choices.map(({ value }) => value)].join(', ');
}

/** Stands for all of a group's lines, in removing and restoring them. */
export function wholeGroupKey({ id }: Pick<CartGroupView, 'id'>): string {
  return `group_${id}`;
}

export function groupOfKey(key: string): number | null {
  return /^group_\d{1,15}$/.test(key) ? Number(key.slice('group_'.length)) : null;
}
