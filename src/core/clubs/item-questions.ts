import { behaviourOf } from '../fields/field-types';
import { appliesTo, type Field, type FieldForm, type Test, takesInput } from '../fields/model';
import type { Lettering } from '../lettering/model';
import { accepts } from '../variations/choose';
import type { Goods, ItemEntries } from './entries';

type Settled = Pick<ItemEntries, 'choices' | 'fixed' | 'asked'>;

/** The fields that a store fixes, asks or leaves out. What a kit asks about its parts is always the parent's to answer. */
export function questionsOf({ fields }: FieldForm): Field[] {
  return fields.filter((field) => takesInput(field) && !field.part);
}

/** The kind of answer that a store can give to a field, if any. */
export function fixedKind(field: Field): 'text' | 'option' | 'color' | 'crest' | null {
  const { value, color, sellsProducts } = behaviourOf(field);
  if (value === 'files') return 'crest';
  // A fixed answer is only words on the order, and would take no product from stock.
  if (value === 'options') return sellsProducts ? null : 'option';
  if (value !== 'text') return null;
  return color === 'answer' ? 'color' : 'text';
}

/** The product's print areas, or those of each of a kit's garments. */
export function letteringsOf({ form, lettering }: Goods): Lettering[] {
  return (
    form.kit?.parts.flatMap(({ goods }) => goods.flatMap((each) => each.lettering ?? [])) ??
    (lettering ? [lettering] : [])
  );
}

/** The required fields that a parent could meet in the catalogue, and that the item neither fixes nor asks. */
export function unanswered({ product, form }: Goods, item: Settled): Field[] {
  const ofParts = new Set(form.kit?.parts.flatMap(({ goods }) => goods.flatMap(({ requiredIds }) => requiredIds)));
  const sold = product.variations.filter((variation) => accepts(variation, item.choices));
  return questionsOf(form).filter(
    (field) =>
      (field.constraints.required || ofParts.has(field.id)) &&
      !item.asked.includes(field.id) &&
      !Object.hasOwn(item.fixed, field.id) &&
      (!field.variationIds || sold.some(({ id }) => appliesTo(field, id))) &&
      mayShow(field, form, item),
  );
}

function mayShow({ condition }: Field, form: FieldForm, item: Settled): boolean {
  if (!condition) return true;
  const outcomes = condition.anyOf.map((tests) => tests.map((test) => outcomeOf(test, form, item)));
  return condition.action === 'show'
    ? outcomes.some((all) => !all.includes(false))
    : !outcomes.some((all) => all.every((outcome) => outcome === true));
}

/** Null where it depends on what the parent does. */
function outcomeOf(test: Test, form: FieldForm, item: Settled): boolean | null {
  const value = settledValue(test, form, item);
  if (value === undefined) return null;
  switch (test.relation) {
    case 'is_empty':
      return value === '';
    case 'is_not_empty':
      return value !== '';
    case 'is':
    case 'is_in':
      return test.values.includes(value);
    case 'is_not':
    case 'is_not_in':
      return !test.values.includes(value);
    default:
      return value === '' ? test.relation === 'not_contains' : null;
  }
}

function settledValue({ field, name }: Test, form: FieldForm, { choices, fixed, asked }: Settled): string | undefined {
  if (field === 'attribute') return choices[name];
  if (asked.includes(field) || !questionsOf(form).some(({ id }) => id === field)) return undefined;
  return Object.hasOwn(fixed, field) ? String(Object.values(fixed[field] ?? {})[0]) : '';
}
