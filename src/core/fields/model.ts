import type { Picture } from '../catalog/product';
import type { Kit, PartQuestion } from '../kits/model';
import type { Money } from '../money/money';
import type { Answer } from './answers';
import { behaviourOf, type FieldType } from './field-types';
import type { ValueType } from './types/descriptor';

/** A is a product option, B a custom field. Only pages ask: the engine treats both alike. */
export type FieldKind = 'A' | 'B';
export type Scope = 'shared' | 'unit';
export type Area = 'before-variations' | 'before-button' | 'after-button';

export type Relation =
  | 'is'
  | 'is_not'
  | 'is_in'
  | 'is_not_in'
  | 'is_empty'
  | 'is_not_empty'
  | 'is_greater'
  | 'is_lessthan'
  | 'is_greater_or_eqaul'
  | 'is_lessthan_or_eqal'
  | 'contains'
  | 'not_contains'
  | 'starts_with'
  | 'ends_with'
  | 'date_is'
  | 'date_is_before'
  | 'date_is_after'
  | 'time_is'
  | 'time_is_before'
  | 'time_is_after'
  | 'has_all'
  | 'weekday_is';

export interface Comparison {
  relation: Relation;
  values: string[];
}

export interface Test extends Comparison {
  /** A field's id, or `quantity`, `attribute`, `stock_status`, `stock_quantity`, `custom_field` or `product_ids`. */
  field: string;
  /** Which attribute or custom field is meant. */
  name: string;
}

export interface Condition {
  action: 'show' | 'hide';
  /** Holds when every test of any one list does. */
  anyOf: Test[][];
}

export type Price = {
  /** Charged once for the group instead of for each unit. */
  fee: boolean;
  /** Shown, and readable by formulas, but not charged. */
  showOnly: boolean;
} & (
  | { type: 'fixed' | 'multiply'; amount: Money }
  | { type: 'per_car'; amount: Money; freeCharacters: string; freePattern: string | null }
  | { type: 'percentage'; percent: number }
  | { type: 'custom'; formula: string }
);

/** Changes a unit's price when the field's own answer passes the comparison. */
export type PriceRule = Comparison & {
  title: string;
  effect: 'add' | 'subtract' | 'replace';
} & ({ amount: Money } | { percent: number });

export interface Option {
  value: string;
  label: string;
  price: Price | null;
  color: string | null;
  picture: Picture | null;
  /** What a product group's option stands for. `withLinkedPrices` keeps the price current, and `withLinkedGoods` the rest. */
  product: { id: number; price: Money; soldOut?: boolean } | null;
}

export interface Constraints {
  required: boolean;
  /** Ready-made patterns, which need no pattern compiler. `email` is narrower than `any-email`. */
  format: 'number' | 'digits' | 'email' | 'any-email' | null;
  /** A pattern that each character must match, in either case. */
  allowedChars: string | null;
  /** A pattern that the whole answer must match. */
  pattern: string | null;
  minLength: number | null;
  maxLength: number | null;
  /** Bounds on a number, or on how many options are chosen. */
  min: number | null;
  max: number | null;
  maxFileCount: number | null;
  /** Bytes. */
  minFileSize: number | null;
  maxFileSize: number | null;
  /** Lower case, without dots. Empty allows any. */
  extensions: string[];
}

export type MessageName = keyof Constraints | 'otherRequired' | 'quantity' | 'charactersLeft';

/** How a widget looks and behaves. Nothing here changes a price or a check. */
export interface Look {
  placeholder: string;
  description: string;
  /** Shows the description behind a button. */
  tooltip: boolean;
  /** Counts down to `maxLength`. */
  counter: boolean;
  /** Previews uploaded pictures at this width in pixels; null shows only their names. */
  previewWidth: number | null;
  /** Choosing an option puts its picture in place of the product's. */
  swapsPicture: boolean;
  /** A colour picker's swatches; empty gives the standard ones. */
  palette: string[];
  /** Also offered on the product's listing tile. */
  onTiles: boolean;
}

/** Makes a date the one by which the goods must arrive. Both counts are of working days. */
export interface Deadline {
  /** The fewest in which the product can be made; null for its usual time. */
  makeDays: number | null;
  transitDays: number;
}

export interface Field {
  /** Also its input name; a per-unit field's inputs are `id_1` to `id_N`. */
  id: string;
  kind: FieldKind;
  type: FieldType;
  /** May hold `#=formula=#`. */
  label: string;
  /** Set by the owner instead of the shopper, and may hold `#=formula=#`. It is also a paragraph's text. */
  value: string | null;
  /** What a fresh form starts with. */
  initial: Answer | null;
  scope: Scope;
  area: Area;
  /** Null when it applies to every variation. */
  variationIds: number[] | null;
  options: Option[];
  /** Takes several options, or several files. */
  multiple: boolean;
  /** An extra option that comes with a text box. */
  other: { label: string; price: Price | null } | null;
  /** Each chosen product of a product group has a quantity box. */
  quantities: boolean;
  constraints: Constraints;
  deadline?: Deadline | undefined;
  /** The first day that a deadline allows today. `withEarliestDays` gives it, and it is never stored. */
  earliest?: { day: string; written: string };
  /** The owner's wording in place of the default; `%s` stands for the limit, count or characters concerned. */
  messages: Partial<Record<MessageName, string>>;
  condition: Condition | null;
  /** Charged once when the field is filled; in a product group, for each product with no price of its own. */
  price: Price | null;
  rules: PriceRule[];
  look: Look;
  /** Only on a field that was made for a kit. */
  part?: PartQuestion;
  /** Only in a kit: it is asked of the players who get one of these products or variations, and of no others. */
  wornWith?: number[];
}

export type Override = 'maximum' | 'above-zero' | 'fully';

export interface FormRules {
  /** How the options' total takes the place of the base price. */
  override: Override | null;
  /** When set, the quantity is this formula's result and its input is read-only. */
  quantityFormula: string | null;
  /** Multiplies the stored base price. */
  conUnit: number;
  /** Multiplies the summary, to show it with tax. It is never charged. */
  taxpu: number;
}

/** All the fields that apply to one product. Ids are unique. */
export interface FieldForm extends FormRules {
  fields: Field[];
  /** Only for a kit, which `quoteKit` prices. */
  kit?: Kit;
}

export const NO_FIELDS: FieldForm = { fields: [], override: null, quantityFormula: null, conUnit: 1, taxpu: 1 };

/** Gives a test of whether a whole text matches an owner's pattern. */
export type PatternCompiler = (pattern: string, ignoreCase: boolean) => (text: string) => boolean;

export function valueType(field: Pick<Field, 'type'>): ValueType {
  return behaviourOf(field).value;
}

export function takesFiles(field: Pick<Field, 'type'>): boolean {
  return valueType(field) === 'files';
}

/** Whether the shopper gives the answer, and not the owner. */
export function takesInput(field: Field): boolean {
  return field.value === null && !behaviourOf(field).setByOwner;
}

export function appliesTo({ variationIds }: Field, variationId: number | null): boolean {
  return variationIds === null || (variationId !== null && variationIds.includes(variationId));
}

/** Whether it is asked whatever else is chosen. */
export function isAlwaysAsked({ condition, variationIds, wornWith }: Field): boolean {
  return !condition && !variationIds && !wornWith;
}

export function pricesOf({ price, options, other }: Field): Price[] {
  return [price, other?.price ?? null, ...options.map((option) => option.price)].filter((each) => each !== null);
}

function patternsOf(field: Field): string[] {
  const free = pricesOf(field).map((price) => (price.type === 'per_car' ? price.freePattern : null));
  return [field.constraints.pattern, field.constraints.allowedChars, ...free].filter((pattern) => pattern !== null);
}

/** Whether quoting this form needs the pattern compiler, which is too heavy to send to every page. */
export function usesPatterns(form: FieldForm): boolean {
  return form.fields.some((field) => patternsOf(field).length > 0);
}

/** Whether quoting this form may need the formula parser. It looks at all of each field, so that no place is missed. */
export function usesFormulas(form: FieldForm): boolean {
  return form.quantityFormula !== null || /#=|"formula":/.test(JSON.stringify(form.fields));
}
