import * as v from 'valibot';
import { colorNamed } from '~/core/catalog/color-names';
import { canBeDeadline } from '~/core/fields/deadline';
import { completeField, writtenFieldSchema } from '~/core/fields/field-schema';
import { behaviourOf, type FieldType, fieldTypes, setupOf } from '~/core/fields/field-types';
import { type Field, type FieldKind, type Option, takesInput, valueType } from '~/core/fields/model';
import type { Choice } from './wording';

export function typesFor(kind: FieldKind, current?: FieldType): Choice<FieldType>[] {
  return fieldTypes()
    .filter((type) => kind === 'A' || type === current || setupOf({ type }).custom)
    .map((type) => [type, setupOf({ type }).name]);
}

export function blankOption(label: string, type: FieldType): Option {
  return {
    value: label,
    label,
    price: null,
    color: behaviourOf({ type }).color === 'options' ? colorNamed(label) : null,
    picture: null,
    product: null,
  };
}

/** Options that the owner writes, and does not pick from the catalogue. */
function hasWrittenOptions(field: Field): boolean {
  return valueType(field) === 'options' && !behaviourOf(field).sellsProducts;
}

export function blankField(id: string, type: FieldType, kind: FieldKind): Field {
  const { name, blank } = setupOf({ type });
  const field = { ...completeField(v.parse(writtenFieldSchema, { id, type, label: name }), kind), ...blank };
  if (!hasWrittenOptions(field) || field.options.length > 0) return field;
  return { ...field, options: [blankOption('Option 1', type), blankOption('Option 2', type)] };
}

/** Keeps what still makes sense, so that no setting goes on working out of sight. */
export function retyped(field: Field, type: FieldType, kind: FieldKind): Field {
  const blank = blankField(field.id, type, kind);
  const { label, scope, area, variationIds, condition } = field;
  const placed = { ...blank, label, scope, area, variationIds, condition };
  if (valueType(blank) === 'none') return placed;
  const priced = { ...placed, price: field.price, rules: field.rules };
  if (!takesInput(blank)) return priced;

  const { description, tooltip, onTiles } = field.look;
  const lists = [field, blank].every(hasWrittenOptions);
  const options = field.options.map((option) => ({
    ...option,
    color: behaviourOf({ type }).color === 'options' ? (option.color ?? colorNamed(option.label)) : null,
  }));
  return {
    ...priced,
    ...(lists && { options, other: field.other }),
    ...(field.deadline && canBeDeadline(blank) && { deadline: field.deadline }),
    constraints: { ...blank.constraints, required: field.constraints.required },
    look: { ...blank.look, description, tooltip, onTiles },
  };
}
