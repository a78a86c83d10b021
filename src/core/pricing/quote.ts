import type { Answers, Group, Line } from '../fields/answers';
import { LIMITS } from '../fields/limits';
import { appliesTo, type Field, type FieldForm } from '../fields/model';
import { ceil, toNumber } from '../formula/value';
import { MAX_AMOUNT, sum } from '../money/money';
import { basePriceOf } from './base-price';
import type { FormulaFailure, LineQuote, PriceRow, Quote, QuoteContext, QuotedProduct, UnitQuote } from './model';
import { QuoteBuilder, type Reading } from './quote-builder';
import { floorRow, lineRows, totalOf, unitRows } from './rows';
import { type LineFacts, Sheet } from './sheet';

type Facts = LineFacts & { purchasable: boolean };

/**
 * Checks and prices a group. It never refuses: what is wrong is in `errors`, and the rest is priced as it stands,
 * bar a refused date or number. The product page, the cart and the checkout all call this, so they cannot disagree.
 */
export function quoteGroup(product: QuotedProduct, form: FieldForm, group: Group, context: QuoteContext): Quote {
  const builder = new QuoteBuilder(context);
  const failures = new Map<string, FormulaFailure>();
  const onFailure = (failure: FormulaFailure) => failures.set(`${failure.fieldId} ${failure.formula}`, failure);
  const fields = new Map(form.fields.map((field) => [field.id, field]));
  const factsOf = (line: Line, quantity: number): Facts => {
    const variation = product.variations.find(({ id }) => id === line.variationId) ?? null;
    const base = basePriceOf(product, variation, { line: line.quantity, group: quantity }, context);
    base.basePrice = context.linePrice?.(line.choices) ?? base.basePrice;
    const units = line.units.slice(0, line.quantity);
    return { product, variation, choices: line.choices, units, quantity, fields, context, onFailure, ...base };
  };

  const wanted = bindQuantity(form, group, (line) => factsOf({ ...line, quantity: 1 }, 1), builder);
  const lines = withinLimits(wanted, form, builder);
  const quantity = sum(lines.map((line) => line.quantity));
  const sharedFields = form.fields.filter(({ scope }) => scope === 'shared');

  let numbered = 0;
  const quoted = lines.map((line, index) => {
    const facts = factsOf(line, quantity);
    const sheet = new Sheet(facts, group.answers);
    const shared = builder.read(sheet, sharedFields, {
      line: null,
      unit: null,
      first: numbered + 1,
      count: line.quantity,
    });
    const perUnit = unitFields(form, facts.variation?.id ?? null);
    const own = Array.from({ length: perUnit.length > 0 ? line.quantity : 0 }, (_, unit) => {
      const first = numbered + unit + 1;
      const place = { line: index, unit: first, first, count: 1 };
      return builder.read(new Sheet(facts, line.units[unit] ?? {}, sheet), perUnit, place);
    });
    const quote = quoteLine(line, facts, { shared, own, firstUnit: numbered + 1 }, form, builder);
    numbered += line.quantity;
    return { quote, shared, units: own.map(({ answers }) => answers) };
  });

  const linesTotal = sum(quoted.map(({ quote }) => quote.total));
  const fees = [...builder.fees.values()];
  fees.push(...floorRow(linesTotal + totalOf(fees), builder.say));
  const total = linesTotal + totalOf(fees);
  if (total > MAX_AMOUNT) builder.errors.quantity ??= builder.say('totalTooLarge');
  const base = totalOf(quoted.flatMap(({ quote }) => quote.rows.filter(({ kind }) => kind === 'base')));

  // Read in reverse, so that where lines differ the first one's label and value stand.
  const readings = quoted.map(({ shared }) => shared).reverse();
  const visible = new Map(readings.flatMap((reading) => reading.visible.map((field) => [field.id, field])));
  const answers: Answers = Object.assign({}, ...readings.map((reading) => reading.answers));

  return {
    visible: sharedFields.flatMap(({ id }) => visible.get(id) ?? []),
    group: {
      answers: Object.fromEntries(sharedFields.flatMap(({ id }) => (answers[id] ? [[id, answers[id]]] : []))),
      lines: quoted.map(({ quote: { variationId, choices, quantity }, units }) => ({
        variationId,
        choices,
        quantity,
        units,
      })),
    },
    errors: builder.errors,
    quantity,
    lines: quoted.map(({ quote }) => quote),
    fees,
    summary: { product: base, options: linesTotal - base, fee: totalOf(fees), total },
    breakdown: builder.breakdown,
    shownAnswers: [...sharedFields.flatMap(({ id }) => builder.sharedAnswers.get(id) ?? []), ...builder.unitAnswers],
    linked: Array.from(builder.linked, ([id, units]) => ({ id, quantity: units })),
    draws: builder.draws,
    failures: [...failures.values()],
    total,
  };
}

function unitFields(form: FieldForm, variationId: number | null): Field[] {
  return form.fields.filter((field) => field.scope === 'unit' && appliesTo(field, variationId));
}

/** One line takes the bound quantity. Several must already add up to it, since only the shopper can share it out. */
function bindQuantity(
  form: FieldForm,
  { answers, lines }: Group,
  factsOf: (line: Line) => Facts,
  builder: QuoteBuilder,
): Line[] {
  const [first] = lines;
  if (form.quantityFormula === null || !first) return lines;
  const result = new Sheet(factsOf(first), answers).evaluate(form.quantityFormula, null, null, toNumber);
  const quantity = Math.max(ceil(result).toNumber(), 1);
  // The box shows at least 1, but nobody is sold a kit for no players.
  if (result.lte(0)) builder.errors.quantity = builder.say('noQuantity');
  if (lines.length === 1) return [{ ...first, quantity }];
  if (sum(lines.map((line) => line.quantity)) !== quantity) {
    builder.errors.quantity = builder.say('boundQuantity', { count: quantity });
  }
  return lines;
}

/** A quantity out of range is an error, and is priced as the nearest that is allowed. */
function withinLimits(lines: Line[], form: FieldForm, { errors, say }: QuoteBuilder): Line[] {
  let room: number = LIMITS.personalisedUnits;
  return lines.map((line) => {
    let quantity = Math.min(Math.max(Math.floor(line.quantity) || 1, 1), LIMITS.unitsInLine);
    if (quantity !== line.quantity) errors.quantity = say('lineQuantity', { count: LIMITS.unitsInLine });
    if (unitFields(form, line.variationId).length > 0) {
      if (quantity > room) errors.quantity = say('personalisedUnits', { count: LIMITS.personalisedUnits });
      quantity = Math.max(Math.min(quantity, room), 1);
      room -= quantity;
    }
    return { ...line, quantity };
  });
}

interface Readings {
  shared: Reading;
  /** One for each unit, or none when the units are all alike. */
  own: Reading[];
  firstUnit: number;
}

function quoteLine(line: Line, facts: Facts, readings: Readings, form: FieldForm, { say }: QuoteBuilder): LineQuote {
  const { shared, own, firstUnit } = readings;
  const { product, variation, basePrice, purchasable, fields, context, units: answers } = facts;
  const base: PriceRow = { kind: 'base', label: product.name, fieldId: null, amount: basePrice };
  const quoteUnit = (reading: Reading | null, number: number | null, count: number): UnitQuote => {
    const isBorne = ({ fieldId }: PriceRow) => {
      const field = fields.get(fieldId ?? '');
      return !field || context.asks?.(field, line.choices, [answers[(number ?? 0) - firstUnit] ?? {}]) !== false;
    };
    const charges = [...shared.charges.filter(isBorne), ...(reading?.charges ?? [])];
    const rows = unitRows(reading?.replacement ?? shared.replacement ?? base, charges, form, say);
    return { number, count, visible: reading?.visible ?? [], rows, price: totalOf(rows) };
  };
  const { choices, quantity } = line;
  const units =
    own.length > 0
      ? own.map((each, index) => quoteUnit(each, firstUnit + index, 1))
      : [quoteUnit(null, null, quantity)];
  const rows = lineRows(units);
  return {
    variationId: variation?.id ?? null,
    choices,
    quantity,
    purchasable,
    basePrice,
    units,
    rows,
    total: totalOf(rows),
  };
}
