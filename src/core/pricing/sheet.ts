import Big from 'big.js';
import type { Choices, Variation } from '../catalog/product';
import { stockStatus } from '../catalog/stock';
import type { Answer, Answers } from '../fields/answers';
import { characterCount } from '../fields/characters';
import { cleanAnswer, valuesOf } from '../fields/clean';
import { appliesTo, type Field, type PatternCompiler, type Test, takesInput } from '../fields/model';
import { readMoment, wallOf } from '../fields/moments';
import { shows } from '../fields/relations';
import { type Problem, problemWith } from '../fields/validate';
import type { FieldPlaceholder, Placeholder } from '../formula/placeholder';
import { fillTemplate } from '../formula/template';
import { FormulaError, settled, toText, type Value } from '../formula/value';
import { MAX_AMOUNT, type Money, roundMoney } from '../money/money';
import { DAY, instantOf, wallClock } from '../time/zone';
import { type Charge, chargesFor, chosenOptions, type Pricing, type Subject } from './charges';
import type { FormulaFailure, QuoteContext, QuotedProduct } from './model';

/** Everything besides answers that the fields of one line can depend on. */
export interface LineFacts {
  product: QuotedProduct;
  variation: Variation | null;
  choices: Choices;
  /** The answers of the line's units. */
  units: readonly Answers[];
  /** The whole group's. */
  quantity: number;
  basePrice: Money;
  fields: ReadonlyMap<string, Field>;
  context: QuoteContext;
  onFailure: (failure: FormulaFailure) => void;
}

/** A visible field. */
export interface Cell {
  field: Field;
  answer: Answer | null;
  values: string[];
  /** The owner's value, worked out. */
  value: string | null;
  /** The first rule that the shopper's answer breaks. */
  problem: Problem | null;
  charges?: Charge[];
  /** A charge went past the largest amount, and was left out. */
  tooLarge?: boolean;
}

/**
 * The shared fields of one line, or the fields of one of its units. As in a spreadsheet, each cell is worked out
 * once, when first asked for, so a field may depend on any other whatever their order.
 */
export class Sheet implements Pricing {
  readonly basePrice: Money;
  readonly compilePattern: PatternCompiler | null;
  private readonly facts: LineFacts;
  private readonly answers: Answers;
  private readonly shared: Sheet | null;
  private readonly cells = new Map<Field, Cell | null>();
  /** Tells a price formula that it has read a refused value. */
  private refusedReads = 0;

  constructor(facts: LineFacts, answers: Answers, shared: Sheet | null = null) {
    this.facts = facts;
    this.answers = answers;
    this.shared = shared;
    this.basePrice = facts.basePrice;
    this.compilePattern = facts.context.compilePattern;
  }

  /** Null when the field is hidden. */
  cell(field: Field): Cell | null {
    const known = this.cells.get(field);
    if (known !== undefined) return known;
    // Cycles are refused when a set is saved. Should one get here, it meets this and ends.
    this.cells.set(field, null);
    if (!appliesTo(field, this.facts.variation?.id ?? null)) return null;
    const { context, choices, units } = this.facts;
    if (context.asks?.(field, choices, this.shared ? [this.answers] : units) === false) return null;
    if (field.condition && !shows(field.condition, (test) => this.tested(test))) return null;

    const value = takesInput(field) ? null : this.fill(field.value ?? '', field);
    const answer = cleanAnswer(field, value === null ? this.answers[field.id] : { text: value });
    const problem = value === null ? problemWith(field, answer, this.compilePattern) : null;
    const cell = { field, answer, values: valuesOf(answer), value, problem };
    this.cells.set(field, cell);
    return cell;
  }

  charges(cell: Cell): Charge[] {
    if (!cell.charges) {
      cell.charges = [];
      const charges = isRefused(cell) ? [] : chargesFor(cell.field, cell.answer, cell.values, this);
      cell.tooLarge = charges.some(({ amount }) => Math.abs(amount) > MAX_AMOUNT);
      if (!cell.tooLarge) cell.charges = charges;
    }
    return cell.charges;
  }

  price(cell: Cell): Money {
    return this.charges(cell).reduce((total, { kind, amount }) => total + (kind === 'replacement' ? 0 : amount), 0);
  }

  fill(template: string, field: Field): string {
    return fillTemplate(template, (formula) => this.evaluate(formula, field, null, toText));
  }

  formulaAmount(formula: string, field: Field, subject: Subject): Money {
    const before = this.refusedReads;
    const amount = this.evaluate(formula, field, subject, settled);
    return this.refusedReads > before ? 0 : roundMoney(amount.times(10 ** this.facts.context.decimals));
  }

  /** A formula that fails is reported, and gives 0. */
  evaluate<Result>(
    formula: string,
    field: Field | null,
    subject: Subject | null,
    as: (value: Value) => Result,
  ): Result {
    const { parseFormula } = this.facts.context;
    if (!parseFormula) throw new Error('A form with formulas was quoted without their parser.');
    try {
      return as(parseFormula(formula).evaluate((placeholder) => this.lookup(placeholder, field, subject)));
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      this.facts.onFailure({ fieldId: field?.id ?? null, formula, reason: error.message });
      return as(new Big(0));
    }
  }

  /** A unit sees its own fields and the shared ones; a shared field sees no unit's. */
  private sheetOf(field: Field): Sheet | null {
    if (field.scope === 'shared') return this.shared ?? this;
    return this.shared ? this : null;
  }

  private tested({ field: source, name }: Test): string[] | null {
    const { product, variation, choices, quantity, fields } = this.facts;
    const { stock } = variation ?? product;
    const present = (value: string | number | null) => (value === null || value === '' ? [] : [String(value)]);
    switch (source) {
      case 'quantity':
        return present(quantity);
      case 'attribute':
        return present(own(choices, name) || own(variation?.choices ?? {}, name));
      case 'stock_status':
        return [stockStatus(stock)];
      case 'stock_quantity':
        return present(stock.quantity);
      case 'custom_field':
        return present(own(product.meta, name));
      case 'product_ids':
        return [String(product.id), ...present(variation?.id ?? null)];
      default: {
        const field = fields.get(source);
        return (field && this.sheetOf(field)?.cell(field)?.values) ?? null;
      }
    }
  }

  private lookup(placeholder: Placeholder, field: Field | null, subject: Subject | null): Value {
    const { product, quantity, context } = this.facts;
    switch (placeholder.source) {
      case 'quantity':
        return new Big(quantity);
      case 'product_price':
        return this.major(this.basePrice);
      case 'option_price': {
        const chosen = field ? chosenOptions(field, this.cell(field)?.answer ?? null) : [];
        return this.major(subject?.optionPrice ?? chosen[0]?.option.product?.price ?? 0);
      }
      case 'today.days':
      case 'today.seconds': {
        const day = Math.floor(wallClock(context.now, context.timeZone).getTime() / DAY);
        return new Big(placeholder.source === 'today.days' ? day : this.seconds(new Date(day * DAY)));
      }
      case 'meta':
        return own(product.meta, placeholder.name).trim();
      case 'field': {
        const value = this.property(placeholder, field, subject);
        return placeholder.length ? new Big(characterCount(toText(value))) : value;
      }
    }
  }

  /** Blank, which counts as 0, when the field is hidden or has no such value. */
  private property({ id, property }: FieldPlaceholder, owner: Field | null, subject: Subject | null): Value {
    const field = id === null ? owner : this.facts.fields.get(id);
    const sheet = field && this.sheetOf(field);
    const cell = field && sheet?.cell(field);
    if (!sheet || !cell) return '';

    const text = id === null && subject ? subject.text : cell.values.join(', ');
    if (property === 'price') return this.major(sheet.price(cell));
    if (isRefused(cell)) this.refusedReads += 1;
    if (property === 'value') return text;
    if (property === 'selected') return cell.values.length > 0;
    if (property === 'count') return new Big(cell.values.length);

    const moment = readMoment(text);
    if (!moment) return '';
    if (property === 'days') return new Big(moment.day ?? 0);
    return new Big(moment.day === null ? wallOf(moment).getTime() / 1000 : this.seconds(wallOf(moment)));
  }

  private seconds(wall: Date): number {
    return instantOf(wall, this.facts.context.timeZone) / 1000;
  }

  private major(amount: Money): Big {
    return new Big(`${amount}e-${this.facts.context.decimals}`);
  }
}

/** A date or number that cannot be had, or cannot be read. Nothing is charged for it, as nothing would be sold. */
function isRefused({ answer, problem }: Cell): boolean {
  return answer?.text !== undefined && ['format', 'min', 'max'].includes(problem?.rule ?? '');
}

function own(record: Record<string, string>, key: string): string {
  return Object.hasOwn(record, key) ? (record[key] ?? '') : '';
}
