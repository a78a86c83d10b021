import { parseFormula } from '../formula/formula';
import type { Placeholder } from '../formula/placeholder';
import { formulasIn } from '../formula/template';
import { FormulaError, readDecimal } from '../formula/value';
import type { FieldSet } from './combine';
import { canBeDeadline } from './deadline';
import { behaviourOf, setupOf } from './field-types';
import { type Comparison, type Field, type Price, pricesOf, type Test, takesInput, valueType } from './model';
import { readMoment, WEEKDAYS } from './moments';
import { compilePattern } from './patterns';

const SOURCES = ['quantity', 'attribute', 'stock_status', 'stock_quantity', 'custom_field', 'product_ids'];
/** Names that the product form, or the address it posts to, already uses. */
const RESERVED = /^(add-to-cart|product_id|variation_id|action|notice|attribute_.*|wc-.*|wc(pa|cpf|ff|pr)_.*)$/;

export interface SetProblem {
  /** The setting concerned, such as `fields.0.price.formula`. */
  path: string;
  message: string;
}

type Found = Generator<[path: string, message: string]>;

/** Everything that is wrong with a well-formed set, in sentences for its owner. */
export function setProblems(set: FieldSet): SetProblem[] {
  const problems = [
    ...set.fields.flatMap((field, index) =>
      [idProblems, shapeProblems, checkProblems, referenceProblems]
        .flatMap((find) => [...find(field, set)])
        .map(([path, message]) => ({ path: `fields.${index}.${path}`, message })),
    ),
    ...formulaProblems(set.quantityFormula === null ? [] : [set.quantityFormula], null, set).map((message) => ({
      path: 'quantityFormula',
      message,
    })),
  ];
  const cycle = problems.length > 0 ? null : findCycle(set);
  if (!cycle) return problems;
  return [{ path: 'fields', message: `These depend on each other in a circle: ${cycle.join(' → ')}.` }];
}

export function isReservedId(id: string): boolean {
  return SOURCES.includes(id) || RESERVED.test(id) || id in Object.prototype;
}

/** Whether `id` names one of the inputs of a field that is asked for each unit. */
export function isCopyOf(id: string, field: Pick<Field, 'id' | 'scope'>): boolean {
  return field.scope === 'unit' && id.match(/^(.+)_\d+$/)?.[1] === field.id;
}

function* idProblems({ id }: Field, { fields }: FieldSet): Found {
  if (isReservedId(id)) yield ['id', 'This id is reserved. Choose another.'];
  if (fields.filter((field) => field.id === id).length > 1) yield ['id', 'Another field has the same id.'];
  const numbered = fields.find((field) => isCopyOf(id, field));
  if (numbered) yield ['id', `This id is also the name of a numbered copy of "${numbered.id}".`];
}

function* shapeProblems(field: Field): Found {
  const { kind, type, options } = field;
  if (kind === 'B' && !setupOf(field).custom) {
    yield ['type', 'A custom field cannot be of this type.'];
  }
  if (kind === 'A' && field.scope === 'unit') yield ['scope', 'Only a custom field can be asked for each unit.'];
  if (takesInput(field) && field.label.trim() === '') yield ['label', 'It needs a label.'];
  if (field.value !== null && !['text', 'none'].includes(valueType(field))) {
    yield ['value', `A ${type} cannot have a set value.`];
  }
  if (field.deadline && !canBeDeadline(field))
    yield ['deadline', 'Only a date that the shopper gives can be a deadline.'];
  if (valueType(field) === 'options' && options.length === 0) yield ['options', 'It needs at least one option.'];
  if (new Set(options.map(({ value }) => value)).size < options.length) {
    yield ['options', 'Two options have the same value.'];
  }
  for (const [index, { product }] of options.entries()) {
    if (behaviourOf(field).sellsProducts && !product)
      yield [`options.${index}.product`, 'Each option needs a product.'];
  }
}

function* checkProblems(field: Field): Found {
  const { constraints, rules } = field;
  for (const [min, max] of [
    ['min', 'max'],
    ['minLength', 'maxLength'],
    ['minFileSize', 'maxFileSize'],
  ] as const) {
    if ((constraints[min] ?? -Infinity) > (constraints[max] ?? Infinity)) {
      yield [`constraints.${min}`, 'The minimum is greater than the maximum.'];
    }
  }
  yield* patternProblems('constraints.pattern', constraints.pattern);
  yield* patternProblems('constraints.allowedChars', constraints.allowedChars);
  for (const [path, price] of placedPrices(field)) {
    if (price?.type === 'per_car') yield* patternProblems(`${path}.freePattern`, price.freePattern);
  }
  const placedRules = rules.map((rule, index): [string, Comparison] => [`rules.${index}`, rule]);
  for (const [path, comparison] of [...placedRules, ...placedTests(field)]) {
    const needed = neededValue(comparison);
    if (needed) yield [`${path}.values`, `The comparison needs ${needed}.`];
  }
}

function* patternProblems(path: string, pattern: string | null): Found {
  try {
    if (pattern !== null) compilePattern(pattern, false);
  } catch (error) {
    yield [path, `The pattern ${pattern} cannot be used: ${(error as Error).message}.`];
  }
}

function placedPrices({ price, other, options }: Field): [string, Price | null][] {
  return [
    ['price', price],
    ['other.price', other?.price ?? null],
    ...options.map((option, index): [string, Price | null] => [`options.${index}.price`, option.price]),
  ];
}

function placedTests({ condition }: Field): [string, Test][] {
  return (condition?.anyOf ?? []).flatMap((tests, group) =>
    tests.map((test, index): [string, Test] => [`condition.anyOf.${group}.${index}`, test]),
  );
}

/** What a comparison should have been given, when it could never hold with what it has. */
function neededValue({ relation, values }: Comparison): string | null {
  const unless = (fits: (value: string) => boolean, name: string) =>
    values.length > 0 && values.every(fits) ? null : name;
  if (relation.endsWith('_empty')) return null;
  if (/greater|lessthan/.test(relation)) return unless((value) => readDecimal(value) !== null, 'a number');
  if (relation === 'weekday_is')
    return unless((value) => WEEKDAYS.includes(value.toLowerCase()), 'a day such as monday');
  const has = (part: 'day' | 'time') => (value: string) => typeof readMoment(value)?.[part] === 'number';
  if (relation.startsWith('date_')) return unless(has('day'), 'a date such as 2026-03-08');
  if (relation.startsWith('time_')) return unless(has('time'), 'a time such as 14:30');
  return unless((value) => value !== '', 'a value');
}

function* referenceProblems(field: Field, set: FieldSet): Found {
  for (const [path, test] of placedTests(field)) {
    if (!SOURCES.includes(test.field)) {
      for (const message of sourceProblems(test.field, field, set)) yield [`${path}.field`, message];
    } else if (['attribute', 'custom_field'].includes(test.field) && !test.name) {
      yield [`${path}.name`, `Name the ${test.field === 'attribute' ? 'attribute' : 'value'} to test.`];
    }
  }
  const written: [string, string[]][] = [
    ['label', formulasIn(field.label)],
    ['value', valueFormulas(field)],
  ];
  for (const [path, price] of placedPrices(field)) {
    if (price?.type === 'custom') written.push([`${path}.formula`, [price.formula]]);
  }
  for (const [path, formulas] of written) {
    for (const message of formulaProblems(formulas, field, set)) yield [path, message];
  }
}

function formulaProblems(formulas: string[], owner: Field | null, set: FieldSet): string[] {
  return formulas.flatMap((formula) => {
    try {
      return parseFormula(formula).placeholders.flatMap((placeholder) => {
        if (placeholder.source !== 'field') return [];
        const id = placeholder.id ?? owner?.id;
        return id ? sourceProblems(id, owner, set) : [`Say which field is meant: {field.ID.${placeholder.property}}.`];
      });
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      if (formula.trim() === '') return [error.message];
      return [
        `The formula ${formula.length > 60 ? `${formula.slice(0, 60)}…` : formula} cannot be read. ${error.message}`,
      ];
    }
  });
}

function sourceProblems(id: string, owner: Field | null, { fields }: FieldSet): string[] {
  const source = fields.find((field) => field.id === id);
  if (!source) return [`There is no field "${id}" in this set.`];
  const crosses = source.scope === 'unit' && owner?.scope !== 'unit';
  return crosses ? [`"${id}" is asked for each unit, so only another such field can depend on it.`] : [];
}

function valueFormulas(field: Field): string[] {
  return formulasIn(field.value ?? '');
}

function priceFormulas(field: Field): string[] {
  return pricesOf(field).flatMap((price) => (price.type === 'custom' ? [price.formula] : []));
}

/** A field's answer and its price are separate steps: two fields may each be priced by the other's answer. */
function dependencies(set: FieldSet): Map<string, string[]> {
  const stepOf = (placeholder: Placeholder, ownId: string): string => {
    // The product's price follows the quantity, through bulk tiers.
    if (placeholder.source === 'product_price') return 'quantity';
    if (placeholder.source !== 'field') return placeholder.source === 'quantity' ? 'quantity' : '';
    return `${placeholder.property === 'price' ? 'the price of ' : ''}${placeholder.id ?? ownId}`;
  };
  const read = (formulas: string[], ownId: string) =>
    formulas.flatMap((formula) => parseFormula(formula).placeholders.map((each) => stepOf(each, ownId)));

  const steps = new Map([['quantity', read(set.quantityFormula === null ? [] : [set.quantityFormula], '')]]);
  for (const field of set.fields) {
    const tested = field.condition?.anyOf.flat().map((test) => test.field) ?? [];
    const byBase = [...pricesOf(field), ...field.rules].some((price) => 'percent' in price) ? ['quantity'] : [];
    steps.set(field.id, [...tested, ...read(valueFormulas(field), field.id)]);
    steps.set(`the price of ${field.id}`, [field.id, ...byBase, ...read(priceFormulas(field), field.id)]);
  }
  return steps;
}

function findCycle(set: FieldSet): string[] | null {
  const steps = dependencies(set);
  const cleared = new Set<string>();
  const follow = (step: string, path: string[]): string[] | null => {
    if (cleared.has(step)) return null;
    if (path.includes(step)) return [...path.slice(path.indexOf(step)), step];
    for (const next of steps.get(step) ?? []) {
      const cycle = follow(next, [...path, step]);
      if (cycle) return cycle;
    }
    cleared.add(step);
    return null;
  };
  return [...steps.keys()].reduce<string[] | null>((cycle, step) => cycle ?? follow(step, []), null);
}
