import type { CartView } from '~/core/cart/view';
import { type Answer, type Group, inputName } from '~/core/fields/answers';
import type { Field } from '~/core/fields/model';
import { cartText } from '~/core/text/cart';
import { cartEditText } from '~/core/text/cart-edit';
import { translator } from '~/core/text/wording';
import { editableFields, lockCart, type PricedGroup, priceCart, rewriteGroup, settleCart } from '../../areas/cart';
import { followCart } from '../../areas/team-lists';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { checkedGroup } from './add-to-cart';

/** One value of a group. Units are numbered from 1 through it. */
export interface ValuePlace {
  lineKey: string;
  fieldId: string;
  unit: number | null;
  /** Whether the shopper is editing it in a product page's mini-cart. */
  onProductPage?: boolean;
}

/** Another value of the group, which a change has made necessary. */
export type OtherValue = Pick<ValuePlace, 'fieldId' | 'unit'> & { answer: Answer };

/** The priced group that holds a line of this cart. */
export async function groupOfLine(ctx: Context, cartId: string, lineKey: string): Promise<PricedGroup> {
  const group = (await priceCart(ctx, cartId)).groups.find(({ lines }) => lines.some(({ key }) => key === lineKey));
  if (!group) throw new Refusal(translator(cartText, ctx.settings)('gone'));
  return group;
}

/** The field and its answer as they stand. Refuses a value that the cart does not let the shopper edit. */
export function editableValue(
  ctx: Context,
  group: PricedGroup,
  { fieldId, unit, onProductPage }: ValuePlace,
): { field: Field; answer: Answer | null } {
  const { quote } = group;
  const field = editableFields(ctx, group.form, onProductPage).find(({ id }) => id === fieldId);
  const holder =
    unit === null ? quote : quote.lines.flatMap(({ units }) => units).find(({ number }) => number === unit);
  if (!field || !holder?.visible.some(({ id }) => id === fieldId)) {
    throw new Refusal(translator(cartEditText, ctx.settings)('notEditable'));
  }
  const numbered = quote.group.lines.flatMap(({ quantity, units }) =>
    Array.from({ length: quantity }, (_, at) => units[at]),
  );
  const answers = unit === null ? quote.group.answers : numbered[unit - 1];
  return { field, answer: answers?.[fieldId] ?? null };
}

/** Changes a custom field of a cart line, with any that go with it. The line is checked and priced as if added so. */
export function editAnswer(
  shop: Shop,
  cartId: string,
  place: ValuePlace,
  answer: Answer,
  others: OtherValue[] = [],
): Promise<CartView> {
  return shop.transaction(async (tx) => {
    await lockCart(tx, cartId);
    const group = await groupOfLine(tx, cartId, place.lineKey);
    editableValue(tx, group, place);
    const editable = new Set(editableFields(tx, group.form, place.onProductPage).map(({ id }) => id));
    const edited = [...others, { ...place, answer }]
      .filter(({ fieldId }) => editable.has(fieldId))
      .reduce(withAnswer, group.stored);
    try {
      await rewriteGroup(tx, group.stored, await checkedGroup(tx, cartId, group, edited));
    } catch (error) {
      const own = error instanceof Refusal && error.fields[inputName(place.fieldId, place.unit)];
      throw own ? new Refusal(own) : error;
    }
    await followCart(tx, group, group.stored.id);
    return settleCart(tx, cartId, [group.stored.id]);
  });
}

function withAnswer({ answers, lines }: Group, { fieldId, unit, answer }: OtherValue): Group {
  if (unit === null) return { answers: { ...answers, [fieldId]: answer }, lines };
  let before = 0;
  return {
    answers,
    lines: lines.map((line) => {
      const index = unit - 1 - before;
      before += line.quantity;
      if (index < 0 || index >= line.quantity) return line;
      const units = Array.from({ length: line.quantity }, (_, at) => line.units[at] ?? {});
      return { ...line, units: units.with(index, { ...units[index], [fieldId]: answer }) };
    }),
  };
}
