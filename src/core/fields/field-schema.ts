import * as v from 'valibot';
import { MAX_AMOUNT } from '../money/money';
import { ADDRESS_PARTS } from './answers';
import { behaviourOf, type FieldType, fieldTypes, setupOf, type WireName } from './field-types';
import { LIMITS } from './limits';
import type { Field, FieldKind, MessageName, Option } from './model';
import { RELATIONS } from './relations';

const TYPES_BY_WIRE_NAME = new Map<WireName, FieldType>();
for (const type of fieldTypes()) {
  const { wireName } = behaviourOf({ type });
  if (wireName) TYPES_BY_WIRE_NAME.set(wireName, type);
}

function text(most: number) {
  return v.pipe(v.string(), v.maxLength(most, `must be at most ${most} characters`), v.normalize('NFC'));
}

function list<Item extends v.GenericSchema>(item: Item, most: number) {
  return v.pipe(v.array(item), v.maxLength(most, `can have at most ${most} entries`));
}

function between(min: number, max: number) {
  const rule = `must be from ${min} to ${max}`;
  return v.pipe(v.number(), v.minValue(min, rule), v.maxValue(max, rule));
}

function whole(min: number, max: number) {
  return v.pipe(between(min, max), v.integer('must be a whole number'));
}

function orNull<Schema extends v.GenericSchema>(schema: Schema) {
  return v.optional(v.nullable(schema), null);
}

const off = v.optional(v.boolean(), false);
const shortText = text(200);
const longText = text(LIMITS.answerLength);
const pattern = orNull(v.pipe(text(LIMITS.patternLength), v.nonEmpty('must not be empty')));
const color = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'must be a colour such as #1a2b3c'), v.toLowerCase());
const id = whole(1, Number.MAX_SAFE_INTEGER);
const amount = whole(-MAX_AMOUNT, MAX_AMOUNT);
const flags = { fee: off, showOnly: off };

const price = orNull(
  v.variant('type', [
    v.strictObject({ type: v.picklist(['fixed', 'multiply']), amount, ...flags }),
    v.strictObject({
      type: v.literal('per_car'),
      amount,
      freeCharacters: v.optional(shortText, ''),
      freePattern: pattern,
      ...flags,
    }),
    v.strictObject({ type: v.literal('percentage'), percent: between(-100, 10_000), ...flags }),
    v.strictObject({ type: v.literal('custom'), formula: v.string(), ...flags }),
  ]),
);

const values = v.pipe(
  v.optional(v.union([v.string(), v.number(), v.array(v.union([v.string(), v.number()]))]), []),
  v.transform((given) => [given].flat().map(String)),
  list(v.pipe(shortText, v.trim()), LIMITS.optionsInField),
);

const test = v.strictObject({
  field: shortText,
  name: v.optional(shortText, ''),
  relation: v.optional(v.picklist(RELATIONS), 'is'),
  values,
});

const condition = v.strictObject({
  action: v.optional(v.picklist(['show', 'hide']), 'show'),
  anyOf: v.pipe(
    v.array(v.pipe(v.array(test), v.nonEmpty('needs a test'))),
    v.nonEmpty('needs a test'),
    v.check((lists) => lists.flat().length <= LIMITS.rulesInField, `can have at most ${LIMITS.rulesInField} tests`),
  ),
});

const ruleEntries = {
  title: v.optional(shortText, ''),
  relation: v.optional(v.picklist(RELATIONS), 'is_not_empty'),
  values,
  effect: v.optional(v.picklist(['add', 'subtract', 'replace']), 'add'),
};
const ruleByAmount = v.strictObject({ ...ruleEntries, amount: whole(0, MAX_AMOUNT) });
const ruleByPercent = v.strictObject({ ...ruleEntries, percent: between(0, 10_000) });
const rule = v.lazy((given) => (Object.hasOwn(Object(given), 'percent') ? ruleByPercent : ruleByAmount));

const picture = v.object({
  id,
  key: shortText,
  width: v.number(),
  height: v.number(),
  alt: longText,
  title: longText,
  caption: longText,
});

const optionValue = v.pipe(shortText, v.trim(), v.nonEmpty('must not be empty'));
const bareOption = v.pipe(
  optionValue,
  v.transform((value): Option => ({ value, label: value, price: null, color: null, picture: null, product: null })),
);
const fullOption = v.pipe(
  v.strictObject({
    value: optionValue,
    label: v.optional(shortText, ''),
    price,
    color: orNull(color),
    picture: orNull(picture),
    product: orNull(v.strictObject({ id, price: v.optional(whole(0, MAX_AMOUNT), 0) })),
  }),
  v.transform((option): Option => ({ ...option, label: option.label || option.value })),
);
const option = v.lazy((given) => (typeof given === 'string' ? bareOption : fullOption));

const constraints = v.strictObject({
  required: off,
  format: orNull(v.picklist(['number', 'digits', 'email', 'any-email'])),
  allowedChars: pattern,
  pattern,
  minLength: orNull(whole(0, LIMITS.answerLength)),
  maxLength: orNull(whole(1, LIMITS.answerLength)),
  min: orNull(between(-1e15, 1e15)),
  max: orNull(between(-1e15, 1e15)),
  maxFileCount: orNull(whole(1, LIMITS.filesInAnswer)),
  minFileSize: orNull(whole(0, Number.MAX_SAFE_INTEGER)),
  maxFileSize: orNull(whole(1, Number.MAX_SAFE_INTEGER)),
  extensions: v.pipe(
    v.optional(v.union([longText, list(shortText, 100)]), []),
    v.transform((given) => [given].flat().flatMap((each) => each.toLowerCase().match(/[a-z\d]+/g) ?? [])),
  ),
});

const MESSAGE_NAMES: MessageName[] = [...v.keyof(constraints).options, 'otherRequired', 'quantity', 'charactersLeft'];

const look = v.strictObject({
  placeholder: v.optional(shortText, ''),
  description: v.optional(longText, ''),
  tooltip: off,
  counter: off,
  previewWidth: v.optional(v.nullable(whole(16, 1000)), 96),
  swapsPicture: off,
  palette: v.optional(list(color, LIMITS.optionsInField), []),
  onTiles: off,
});

const initial = v.strictObject({
  text: v.optional(longText),
  options: v.optional(list(shortText, LIMITS.optionsInField)),
  other: v.optional(longText),
  quantities: v.optional(v.record(shortText, shortText)),
  address: v.optional(v.record(v.picklist(ADDRESS_PARTS), shortText)),
});

export const writtenFieldSchema = v.strictObject({
  id: v.pipe(
    v.string(),
    v.regex(/^[a-z][\w-]{0,59}$/i, 'must start with a letter and have up to 60 letters, digits, _ or -'),
  ),
  /** Always the set's; accepted so that a saved set can be saved again. */
  kind: v.optional(v.picklist(['A', 'B'])),
  type: v.picklist([...fieldTypes(), ...TYPES_BY_WIRE_NAME.keys()]),
  label: v.optional(longText, ''),
  value: orNull(longText),
  initial: orNull(initial),
  scope: v.optional(v.picklist(['shared', 'unit']), 'shared'),
  area: v.optional(v.picklist(['before-variations', 'before-button', 'after-button']), 'before-button'),
  variationIds: orNull(list(id, 1000)),
  options: v.optional(list(option, LIMITS.optionsInField), []),
  multiple: off,
  other: orNull(v.strictObject({ label: v.optional(shortText, 'Other'), price })),
  quantities: off,
  constraints: v.optional(constraints, {}),
  deadline: v.optional(v.strictObject({ makeDays: orNull(whole(0, 365)), transitDays: v.optional(whole(0, 60), 2) })),
  messages: v.optional(v.record(v.picklist(MESSAGE_NAMES), longText), {}),
  condition: orNull(condition),
  price,
  rules: v.optional(list(rule, LIMITS.rulesInField), []),
  look: v.optional(look, {}),
});

/** Settles what follows from a field's type and its set's kind. */
export function completeField(written: v.InferOutput<typeof writtenFieldSchema>, kind: FieldKind): Field {
  const type = TYPES_BY_WIRE_NAME.get(written.type as WireName) ?? (written.type as FieldType);
  const { format, loneOption, multiple = written.multiple } = setupOf({ type });
  // `kind` comes last whether or not it was written, so that a set saved again is stored byte for byte as it was.
  const { kind: _, ...rest } = written;
  return {
    ...rest,
    kind,
    type,
    options: loneOption && written.options.length === 0 ? [v.parse(fullOption, loneOption)] : written.options,
    multiple,
    quantities: written.quantities && behaviourOf({ type }).sellsProducts === true,
    constraints: { ...written.constraints, format: written.constraints.format ?? format?.[kind] ?? null },
  };
}
