import { SLOT_FIELD_ID } from '~/core/bookings/booking';
import { behaviourOf } from '~/core/fields/field-types';
import { type Field, takesInput } from '~/core/fields/model';
import { WEARER_ID } from '~/core/kits/wearer';
import { answersAt, enteredGroup, shownAnswersOf } from '~/core/orders/corrections';
import type { Order, OrderGroup } from '~/core/orders/order';
import { isInHouse } from '~/core/orders/states';
import { isInJob } from '~/core/orders/units';
import type { Quote } from '~/core/pricing/model';
import { quoteOn, type Terms, termsOf } from '../../areas/cart';
import { loadProducts } from '../../areas/catalog';
import type { Context } from '../../platform/context';
import { versionOf } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';

/** The answers that a group of an order shares, or those of one of its units. */
export interface AnswerPlace {
  id: number;
  group: number;
  unit: number | null;
}

/** One answer, as the form that corrects it holds it. */
export interface AnswerEntry {
  fieldId: string;
  text: string;
  options: string[];
  other: string;
}

export interface Question {
  label: string;
  /** Null when the product no longer asks this, and only the answer's text is left. */
  field: Field | null;
  entry: AnswerEntry;
  /** As the order shows it. */
  shown: string;
}

export interface Correctable {
  group: OrderGroup;
  /** Null when the product is gone. */
  today: { terms: Terms; quote: Quote } | null;
  questions: Question[];
}

/** Reads the answers by the product's rules of today. Those that hold stock or a booked place are left out. */
export async function correctable(
  ctx: Context,
  order: Order,
  { group: position, unit }: AnswerPlace,
): Promise<Correctable> {
  if (!isInHouse(order.fulfilment)) {
    throw new Refusal(`Order ${order.id} is already ${order.fulfilment}, so it cannot be corrected.`);
  }
  const group = order.groups[position];
  const answers = group && answersAt(enteredGroup(group), unit);
  if (!group || !answers) throw new Refusal(`Order ${order.id} has no such item.`);
  const own = order.units.filter((each) => each.group === position);
  const item = own.find(({ number, count }) => unit !== null && number <= unit && unit < number + count);
  if (item && !isInJob(order, item)) {
    throw new Refusal(
      `Item ${unit} has been ${item.shipmentId === null ? 'refunded' : 'shipped'}, so it cannot be corrected.`,
    );
  }
  if (!own.some((each) => isInJob(order, each))) return { group, today: null, questions: [] };

  const [product] = await loadProducts(ctx, [group.kit?.productId ?? group.productId]);
  const terms = product && withoutParts(await termsOf(ctx, product));
  const today = terms ? { terms, quote: quoteOn(ctx, terms, enteredGroup(group)) } : null;
  const units = today?.quote.lines.flatMap((line) => line.units);
  const visible = (unit === null ? today?.quote : units?.find(({ number }) => number === unit))?.visible ?? [];
  const sold = shownAnswersOf(group).filter((answer) => answer.unit === unit);

  const asked = visible.flatMap(({ id, label }): Question[] => {
    const field = terms?.form.fields.find((each) => each.id === id);
    if (!field || !takesInput(field) || behaviourOf(field).sellsProducts) return [];
    if (field.part || (group.kit && !group.kit.fieldIds.includes(id))) return [];
    const { text = '', options = [], other = '' } = answers[id] ?? {};
    const shown = sold.find(({ fieldId }) => fieldId === id)?.text ?? '';
    return [{ label, field, shown, entry: { fieldId: id, text, options, other } }];
  });
  const orphans = sold
    .filter(({ fieldId, internal }) => !internal && answers[fieldId]?.text && !visible.some(({ id }) => id === fieldId))
    .map(({ fieldId, label, text }) => ({
      label,
      field: null,
      shown: text,
      entry: { fieldId, text, options: [], other: '' },
    }));
  return { group, today, questions: [...asked, ...orphans].filter(({ entry }) => entry.fieldId !== SLOT_FIELD_ID) };
}

/** A kit's garment is corrected by the kit's fields. Which garments a player has is settled, as are the print areas. */
function withoutParts({ form: { kit, ...form }, ...terms }: Terms): Terms {
  return { ...terms, form, lettering: null };
}

/** Whether a group's garments have answers of their own, or could be given some. */
export async function asksEachUnit(ctx: Context, order: Order, group: number): Promise<boolean> {
  const { lines = [] } = order.groups[group] ?? {};
  if (lines.some(({ answers }) => answers.some(({ fieldId }) => fieldId !== WEARER_ID))) return true;
  const unit = order.units.find((each) => each.group === group && isInJob(order, each))?.number;
  if (unit === undefined || !lines.some(({ unitPrices }) => unitPrices.some(({ number }) => number !== null)))
    return false;
  return (await correctable(ctx, order, { id: order.id, group, unit })).questions.length > 0;
}

/** What a form saw of the answers. Their rules may change without a conflict. */
export function editableOf(questions: Question[]): unknown {
  return questions.map(({ entry, shown }) => [entry, shown]);
}

export function versionOfAnswers(questions: Question[]): string {
  return versionOf(editableOf(questions));
}
