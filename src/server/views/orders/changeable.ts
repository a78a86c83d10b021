import { itemName } from '~/core/cart/view';
import { isMade, openDraft } from '~/core/changes/draft';
import { type Item, itemsOf, type Row, rowsOf } from '~/core/changes/items';
import { addressLock, orderLock, rightsOver, rowLock, textsOf } from '~/core/changes/rights';
import { isPartFieldId } from '~/core/kits/field-ids';
import type { ChangeableOrder, EditorKind } from '~/core/orders/change';
import type { Order } from '~/core/orders/order';
import { unitKey } from '~/core/orders/units';
import { type Terms, termsOf, termsOfStoreItem } from '../../areas/cart';
import { loadProducts } from '../../areas/catalog';
import type { Context } from '../../platform/context';

/** Today's product, published or not. Null when it is gone, or has since become a kit or ceased to be one. */
export async function termsOfItem(ctx: Context, { productId, groups }: Item): Promise<Terms | null> {
  const { storeItem } = groups[0].group;
  const [product] = await loadProducts(ctx, [productId]);
  const terms = product && (await (storeItem ? termsOfStoreItem(ctx, storeItem.id) : termsOf(ctx, product)));
  return terms && Boolean(terms.form.kit) === Boolean(groups[0].group.kit) ? terms : null;
}

/** An order as a table of rows to edit, with what this editor may still do to each. */
export async function changeableOrder(ctx: Context, order: Order, editor: EditorKind): Promise<ChangeableOrder> {
  const { id, revision, currency, shipping } = order;
  const items: ChangeableOrder['items'] = [];
  for (const item of itemsOf(openDraft(order))) {
    const terms = await termsOfItem(ctx, item);
    const offer = terms && { product: terms.product, form: terms.form };
    const hidden = new Set(
      item.groups
        .flatMap(({ group, units }) => [group, ...units].flatMap(({ answers }) => answers))
        .flatMap(({ internal, fieldId }) => (internal && editor !== 'staff' ? fieldId : [])),
    );
    const open = (answers: Row['answers']) =>
      Object.fromEntries(Object.entries(answers).filter(([id]) => !hidden.has(id)));
    const rows = rowsOf(item, offer?.form).map((row) => ({
      ...{ number: row.number, quantity: row.quantity, choices: row.choices, answers: open(row.answers) },
      label: labelOf(item, row),
      units: row.units.map(({ unit }) => unitKey(unit)),
      isMade: row.units.some(isMade),
      isRemake: row.units.some(({ unit }) => unit.remakeOf !== undefined),
      lock: rowLock(order, editor, row),
    }));
    const { position, name, groups } = item;
    const [texts, may] = [textsOf(item, offer?.form), rightsOver(item, offer, editor)];
    items.push({ position, name, offer, answers: open(groups[0].group.entered), rows, texts, may });
  }
  const lock = orderLock(order, editor);
  return {
    id,
    revision,
    currency,
    lock,
    items,
    address: shipping && !order.store?.toClub ? { value: shipping, lock: addressLock(order, editor) } : null,
  };
}

/** A kit's player goes by their first garment, whose product may have joined the order after their others. */
function labelOf({ groups }: Item, { units }: Row): string {
  const leading = groups.filter(({ group }) => group.kit?.leads).map(({ position }) => position);
  const { line, answers } = units.find(({ unit }) => leading.includes(unit.group)) ?? units[0];
  const own = answers
    .flatMap(({ internal, fieldId, text }) => (internal || isPartFieldId(fieldId) ? [] : text))
    .join(', ');
  const choices = itemName('', line.choices).slice(', '.length);
  return choices && own ? `${choices} (${own})` : choices || own;
}
