import { type Answers, inputName } from '../fields/answers';
import { behaviourOf } from '../fields/field-types';
import type { Field } from '../fields/model';
import { readMoment, wallOf } from '../fields/moments';
import { messageFor } from '../fields/validate';
import { type FieldPhrase, fieldText } from '../text/fields';
import { type Say, translator } from '../text/wording';
import { formatWallClock } from '../time/format';
import { type Charge, chosenOptions, priceOf } from './charges';
import type { BreakdownRow, Draw, PriceRow, QuoteContext, ShownAnswer, VisibleField } from './model';
import type { Cell, Sheet } from './sheet';

/** Whose fields are being read, and how many units they stand for. */
interface Place {
  line: number | null;
  unit: number | null;
  /** The number of the first of them. */
  first: number;
  count: number;
}

export interface Reading {
  visible: VisibleField[];
  answers: Answers;
  /** Options and rules, for one unit. */
  charges: PriceRow[];
  /** The last rule to replace the base price. */
  replacement: PriceRow | null;
}

/** Reads sheets one by one, and gathers what belongs to the group as a whole. */
export class QuoteBuilder {
  readonly say: Say<FieldPhrase>;
  readonly errors: Record<string, string> = {};
  readonly fees = new Map<string, PriceRow>();
  readonly breakdown: BreakdownRow[] = [];
  readonly sharedAnswers = new Map<string, ShownAnswer>();
  readonly unitAnswers: ShownAnswer[] = [];
  readonly linked = new Map<number, number>();
  readonly draws: Draw[] = [];
  private readonly context: QuoteContext;
  /** What several lines or units report but the group counts once. */
  private readonly counted = new Set<string>();
  /** Writing a month's name is slow, and a team tends to share its dates. */
  private readonly writtenMoments = new Map<string, string>();

  constructor(context: QuoteContext) {
    this.context = context;
    this.say = translator(fieldText, context.wording);
  }

  read(sheet: Sheet, fields: readonly Field[], place: Place): Reading {
    const reading: Reading = { visible: [], answers: {}, charges: [], replacement: null };
    for (const field of fields) {
      const cell = sheet.cell(field);
      if (!cell) continue;
      const label = sheet.fill(field.label, field);
      reading.visible.push({ id: field.id, label, value: cell.value, price: sheet.price(cell) });
      this.check(cell, label, place);
      for (const charge of sheet.charges(cell)) this.enter(charge, field, label, place, reading);
      if (cell.answer) reading.answers[field.id] = cell.answer;
      if (cell.values.length > 0) this.show(cell, label, place);
      if (behaviourOf(field).sellsProducts) this.drawStock(cell, place);
    }
    return reading;
  }

  private check({ field, problem, tooLarge }: Cell, label: string, { unit }: Place): void {
    if (problem) this.errors[inputName(field.id, unit)] = messageFor(field, label, problem, this.context.wording);
    else if (tooLarge) this.errors[inputName(field.id, unit)] = this.say('chargeTooLarge', { label });
  }

  private enter(charge: Charge, field: Field, label: string, { unit }: Place, reading: Reading): void {
    const { kind, source, name, amount } = charge;
    if (kind === 'shown' || (amount === 0 && kind !== 'replacement')) return;
    const fieldId = field.id;
    if (kind === 'rule' || kind === 'replacement') {
      const title = name ?? label;
      const replaces = kind === 'replacement';
      if (replaces) reading.replacement = { kind: 'base', label: title, fieldId, amount };
      else reading.charges.push({ kind, label: title, fieldId, amount });
      if (unit !== null || this.isFirst(`rule ${fieldId} ${source} ${amount}`)) {
        this.breakdown.push({ title, amount, replaces, fieldId, unit });
      }
      return;
    }
    const row = { kind, label: name === null ? label : this.say('optionRow', { label, value: name }), fieldId, amount };
    if (kind === 'option') reading.charges.push(row);
    else {
      // Lines can disagree on a fee that follows their price; the highest is charged, whatever their order.
      const key = `${fieldId} ${source}`;
      if (amount > (this.fees.get(key)?.amount ?? -Infinity)) this.fees.set(key, row);
    }
  }

  private drawStock({ field, answer }: Cell, { first, count }: Place): void {
    for (const { option, quantity } of chosenOptions(field, answer)) {
      if (!option.product) continue;
      const once = priceOf(field, option)?.fee;
      if (once && !this.isFirst(`stock ${field.id} ${option.value} ${quantity}`)) continue;
      this.linked.set(option.product.id, (this.linked.get(option.product.id) ?? 0) + quantity * (once ? 1 : count));
      this.draws.push({ id: option.product.id, quantity, ...(once ? { once } : { first, count }) });
    }
  }

  private isFirst(key: string): boolean {
    return this.counted.size < this.counted.add(key).size;
  }

  private show({ field, answer, values, charges = [] }: Cell, label: string, { line, unit }: Place): void {
    const { color, internal = false, moment, sellsProducts } = behaviourOf(field);
    const chosen = chosenOptions(field, answer);
    const names = answer?.options ? [...chosen.map(({ name }) => name), ...values.slice(chosen.length)] : values;
    const text = answer?.text ?? names.join(', ');
    const shown: ShownAnswer = {
      fieldId: field.id,
      unit,
      line,
      label,
      text: moment ? this.writtenMoment(text) : text,
      charge: 0,
      fee: 0,
      uploads: answer?.files ?? [],
      color: color === 'answer' ? (values[0] ?? null) : values.length === 1 ? (chosen[0]?.option.color ?? null) : null,
      internal,
    };
    if (color === 'options' && field.multiple) shown.colors = chosen.flatMap(({ option }) => option.color ?? []);
    if (sellsProducts) {
      shown.goods = chosen.map(({ option, quantity }) => ({
        name: option.label,
        quantity,
        once: Boolean(priceOf(field, option)?.fee),
      }));
    }
    for (const { kind, amount } of charges) {
      if (kind === 'fee') shown.fee += amount;
      else if (kind === 'option' || kind === 'rule') shown.charge += amount;
    }
    if (unit !== null) {
      if (shown.fee !== 0 && !this.isFirst(`fee ${field.id} ${shown.fee}`)) shown.fee = 0;
      this.unitAnswers.push(shown);
      return;
    }
    const earlier = this.sharedAnswers.get(field.id);
    if (!earlier) this.sharedAnswers.set(field.id, shown);
    else {
      earlier.charge = Math.max(earlier.charge, shown.charge);
      earlier.fee = Math.max(earlier.fee, shown.fee);
    }
  }

  private writtenMoment(text: string): string {
    const moment = readMoment(text);
    if (!moment) return text;
    const { dateFormat = 'F j, Y', timeFormat = 'g:i a', wording } = this.context;
    const format = `${moment.day === null ? '' : dateFormat} ${moment.time === null ? '' : timeFormat}`.trim();
    const written = this.writtenMoments.get(text) ?? formatWallClock(wallOf(moment), format, wording.language);
    this.writtenMoments.set(text, written);
    return written;
  }
}
