import { SLOT_FIELD_ID } from '../bookings/booking';
import type { Product } from '../catalog/product';
import { type FieldForm, takesInput } from '../fields/model';
import { isPartFieldId } from '../kits/field-ids';
import type { ChangeableItem, ChangeLock, EditorKind } from '../orders/change';
import type { Order } from '../orders/order';
import { isInHouse } from '../orders/states';
import { layoutOf } from '../roster/roster';
import { choosableAttributes } from '../variations/choose';
import { isOpen } from './draft';
import { asksEach, type Item, type Row } from './items';

type Offer = { product: Product; form: FieldForm };

/** Whether its money is disputed, taken back, still clearing, or not what was asked for. */
export function isUnsettled({ payment, fulfilment, paidAt }: Order): boolean {
  return payment === 'processing' || (fulfilment === 'waiting' && paidAt !== null);
}

export function orderLock(order: Order, editor: EditorKind): ChangeLock | null {
  if (order.cancelledAt !== null) return 'cancelled';
  if (!isInHouse(order.fulfilment)) return 'shipped';
  if (editor === 'staff') return null;
  return isUnsettled(order) ? 'held' : null;
}

/** Making does not depend on the address, so a shopper has until the first parcel leaves. */
export function addressLock(order: Order, editor: EditorKind): ChangeLock | null {
  return editor === 'shopper' && order.shipments.length > 0 ? 'shipped' : orderLock(order, editor);
}

/** A kit's player is too late for all their garments once one is begun, since they share a name and number. */
export function rowLock(order: Order, editor: EditorKind, { units }: Row): ChangeLock | null {
  if (order.cancelledAt === null && !units.some(isOpen)) return 'shipped';
  const isBegun = units.some(({ unit }) => unit.inProduction || unit.made || unit.remakeOf !== undefined);
  return orderLock(order, editor) ?? (editor === 'shopper' && isBegun ? 'making' : null);
}

/** Typed answers of which only the text is left, since the product no longer asks for them. */
export function textsOf({ groups }: Item, form: FieldForm | undefined): ChangeableItem['texts'] {
  const sheets = groups.flatMap(({ group, units }) => [group, ...units]);
  const texts = sheets.flatMap(({ answers, entered }) =>
    answers.flatMap(({ fieldId, label, unit, internal }) => {
      const scope = unit === null ? ('shared' as const) : ('unit' as const);
      const isAsked = form?.fields.some((field) => field.id === fieldId && field.scope === scope);
      const isOwn = !internal && fieldId !== SLOT_FIELD_ID && !isPartFieldId(fieldId);
      return isOwn && !isAsked && entered[fieldId]?.text ? { fieldId, label, scope } : [];
    }),
  );
  return [...new Map(texts.map((text) => [`${text.scope} ${text.fieldId}`, text])).values()];
}

export function rightsOver(item: Item, offer: Offer | null, editor: EditorKind): ChangeableItem['may'] {
  const add = offer !== null && !offer.product.soldIndividually && editor !== 'shopper';
  if (editor === 'coach') return { fields: [], choices: [], add, remove: false };
  if (editor === 'shopper')
    return { ...(offer ? shoppersPart(offer) : { fields: [], choices: [] }), add, remove: false };
  const asked = offer?.form.fields.filter(takesInput).map(({ id }) => id) ?? [];
  const fields = [...asked, ...textsOf(item, offer?.form).map(({ fieldId }) => fieldId)];
  return { fields, choices: offer ? choosableAttributes(offer.product).map(({ key }) => key) : [], add, remove: true };
}

/** A product that asks nothing of each unit has its name and number among its shared fields. */
function shoppersPart({ product, form }: Offer): { fields: string[]; choices: string[] } {
  const fields = asksEach(form) ? form.fields : form.fields.map((field) => ({ ...field, scope: 'unit' as const }));
  const { size, name, number } = layoutOf(product, { ...form, fields });
  // An optional part's size is also the choice to take it.
  const sizes = form.fields.filter(({ part }) => part?.role === 'size' || part?.role === 'optional');
  const inscriptions = form.fields.filter(({ scope, type }) => scope === 'unit' && type === 'textarea');
  const own = [name, number, ...inscriptions, ...sizes];
  return { fields: own.flatMap((field) => field?.id ?? []), choices: size ? [size.key] : [] };
}
