import type { Choices, Product } from '../catalog/product';
import type { Answers, Group, Upload } from '../fields/answers';
import type { Field, PatternCompiler } from '../fields/model';
import type { FormulaParser } from '../formula/formula';
import type { Piece } from '../kits/model';
import type { Money } from '../money/money';
import type { Wording } from '../text/wording';
import type { Availability } from '../variations/choose';

export type QuotedProduct = Pick<Product, 'id' | 'name' | 'prices' | 'stock' | 'variations' | 'tiersCount' | 'meta'>;

export interface QuoteContext {
  now: number;
  timeZone: string;
  /** The currency's. */
  decimals: number;
  wording: Wording;
  /** Null only in a browser that has not loaded it; the owner's patterns are then passed over. */
  compilePattern: PatternCompiler | null;
  /** Null only in a browser, for a form that has no formula. */
  parseFormula: FormulaParser | null;
  /** Units of this product in the cart's other groups, which count towards a bulk tier. */
  unitsElsewhere?: number;
  /** Stands in for the sale and tier price, as a booking slot's cost does. */
  basePrice?: Money | null;
  /** The same for each line by itself, as for a kit that costs the sum of its parts. */
  linePrice?: ((choices: Choices) => Money | null) | undefined;
  /** Whether a field that goes with some of a kit's garments is asked of any of these units. */
  asks?: (field: Field, choices: Choices, units: readonly Answers[]) => boolean;
  /** How answers are written out; `F j, Y` and `g:i a` by default. */
  dateFormat?: string;
  timeFormat?: string;
}

export interface PriceRow {
  /** An `adjustment` is what an override absorbs, or what keeps a price from going below zero. `agreed` is by staff. */
  kind: 'base' | 'option' | 'rule' | 'adjustment' | 'fee' | 'agreed';
  label: string;
  fieldId: string | null;
  amount: Money;
}

/** Equal rows of several units: `amount` is `each` times `count`. */
export interface LineRow extends PriceRow {
  each: Money;
  count: number;
}

export interface VisibleField {
  id: string;
  /** With its formulas worked out. */
  label: string;
  /** The owner's value or paragraph with its formulas worked out; null when the shopper gives the answer. */
  value: string | null;
  /** What its answer costs, counting fees, added or subtracted rules, and amounts that are only shown. */
  price: Money;
  /** Only for a kit's part, on a page: by option value, where the empty one stands for no answer. */
  availability?: Record<string, Availability>;
}

export interface UnitQuote {
  /** From 1 through the group. Null when the line has no per-unit fields, and this stands for all its units. */
  number: number | null;
  /** How many units this stands for. */
  count: number;
  /** Its per-unit fields, in form order. */
  visible: VisibleField[];
  /** They sum to `price`. */
  rows: PriceRow[];
  price: Money;
  /** Only for a kit: this player's garments. */
  pieces?: Piece[];
}

export interface LineQuote {
  variationId: number | null;
  choices: Choices;
  quantity: number;
  /** False while a variation is still to be chosen or the item has no price: the figures are then only a guide. */
  purchasable: boolean;
  /** One unit after sale and tier. */
  basePrice: Money;
  units: UnitQuote[];
  /** They sum to `total`, which leaves out the group's fees. */
  rows: LineRow[];
  total: Money;
}

/** `product + options + fee = total`. */
export interface Summary {
  product: Money;
  options: Money;
  fee: Money;
  total: Money;
}

/** A pricing rule that matched. The amount is for one unit, and below zero when it subtracts. */
export interface BreakdownRow {
  title: string;
  amount: Money;
  replaces: boolean;
  fieldId: string;
  unit: number | null;
}

/** An answer as the cart and the order show it. */
export interface ShownAnswer {
  fieldId: string;
  /** Null for a shared answer, as is `line`. */
  unit: number | null;
  /** An index into the group's lines. */
  line: number | null;
  label: string;
  text: string;
  /** For one unit; where lines differ, the highest. */
  charge: Money;
  /** Charged once. */
  fee: Money;
  uploads: Upload[];
  color: string | null;
  /** Only for a field that takes several colours. */
  colors?: string[] | undefined;
  /** A hidden input: for staff, not for the shopper. */
  internal: boolean;
  /** The products chosen in a product group. Each unit takes `quantity`, unless it is sent `once` for them all. */
  goods?: { name: string; quantity: number; once: boolean }[];
}

/** A product chosen in a product group: `quantity` for each of `count` units from the number `first`, or `once` for all. */
export type Draw = { id: number; quantity: number } & ({ once: true } | { first: number; count: number });

export interface FormulaFailure {
  /** Null for the bound quantity. */
  fieldId: string | null;
  formula: string;
  reason: string;
}

export interface Quote {
  /** The shared fields that any line shows, in form order. */
  visible: VisibleField[];
  /** What to store: only visible fields and real options, and final quantities. Equal answers give equal JSON. */
  group: Group;
  /** By input name, `quantity` included. The group can be bought only when this is empty. */
  errors: Record<string, string>;
  /** Units in all lines, after any binding. */
  quantity: number;
  lines: LineQuote[];
  fees: PriceRow[];
  /** For the whole group. */
  summary: Summary;
  breakdown: BreakdownRow[];
  shownAnswers: ShownAnswer[];
  /** Products or variations chosen in product groups, with the units that the whole group takes from stock. */
  linked: { id: number; quantity: number }[];
  /** The same, by the units that take them. */
  draws: Draw[];
  /** Formulas that failed and gave 0. */
  failures: FormulaFailure[];
  /** The lines' totals plus the fees. */
  total: Money;
}
