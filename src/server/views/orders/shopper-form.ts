import type { Field } from '~/core/fields/model';
import type { ChangeableItem, ChangeableOrder, ChangeableRow, ChangeLock } from '~/core/orders/change';
import { answersIn } from '~/core/orders/change-cells';
import type { Order } from '~/core/orders/order';
import type { AskedItem } from '~/core/orders/shopper-change';
import { takesRoster } from '~/core/roster/offered';
import { layoutOf } from '~/core/roster/roster';
import type { ShopperChangePhrase } from '~/core/text/shopper-changes';
import type { Context } from '../../platform/context';
import { changeableOrder } from './changeable';

export interface FormItem extends ChangeableItem {
  offer: NonNullable<ChangeableItem['offer']>;
  asked: AskedItem;
}

/** What the holder of an order's link may do with it now. */
export interface ShopperForm {
  order: Order;
  /** The item that late players are added to. Null when details are corrected. */
  adding: number | null;
  /** Those of which something is asked, whether or not it can still be changed. */
  items: FormItem[];
  address: ChangeableOrder['address'];
  /** Whether anything can be changed, or added. */
  isOpen: boolean;
  /** Why not, or why not all of it. */
  note: ShopperChangePhrase | null;
}

export async function shopperForm(ctx: Context, order: Order, adding: number | null): Promise<ShopperForm> {
  if (!ctx.settings.shopper_changes) {
    return { order, adding, items: [], address: null, isOpen: false, note: 'switchedOff' };
  }
  const changeable = await changeableOrder(ctx, order, adding === null ? 'shopper' : 'coach');
  const items = changeable.items.flatMap((item) => formItem(order, item, adding !== null));
  if (adding !== null) {
    const team = items.filter(({ position }) => position === adding);
    const isOpen = team.some((item) => takesPlayers(changeable, item));
    return { order, adding, items: team, address: null, isOpen, note: isOpen ? null : 'cannotAdd' };
  }

  const { address, lock } = changeable;
  const rows = items.flatMap((item) => item.rows);
  const [open, locked] = [rows.filter((row) => !row.lock), rows.filter((row) => row.lock)];
  const isOpen = open.length > 0 || address?.lock === null;
  const reason = locked.find((row) => row.lock !== 'shipped')?.lock ?? locked[0]?.lock ?? lock;
  return { order, adding, items, address, isOpen, note: noteFor(reason, open.length > 0, address?.lock === null) };
}

/** Where only the address is left it says so, or “Change details” would promise more than its form holds. */
function noteFor(reason: ChangeLock | null, hasRows: boolean, hasAddress: boolean): ShopperChangePhrase | null {
  if (hasRows) return reason && 'partlyLocked';
  if (!hasAddress) return reason ?? 'nothingToChange';
  return reason === 'making' ? 'makingButAddress' : (reason ?? 'addressOnly');
}

export function takesPlayers({ lock }: ChangeableOrder, { may, offer }: ChangeableItem): boolean {
  return !lock && may.add && offer?.product.status === 'published' && takesRoster({ ...offer, booking: null });
}

function formItem({ groups }: Order, item: ChangeableItem, isAdding: boolean): FormItem[] {
  const { offer, position, name, may, rows } = item;
  if (!offer) return [];
  const { size, number, fields } = layoutOf(offer.product, offer.form);
  const own = isAdding ? fields : offer.form.fields.filter(({ id }) => may.fields.includes(id));
  const sizes = size && (isAdding || may.choices.includes(size.key)) ? [size] : [];
  if (own.length + sizes.length === 0) return [];

  // A list that lacked what the order holds would post another value in its place.
  const held = isAdding ? [] : rows;
  const choices = sizes.map(({ key, name, terms }) => {
    const soldAs = (value: string) =>
      groups[position]?.lines
        .find(({ entered }) => entered.choices[key] === value)
        ?.choices.find((each) => each.name === name)?.value;
    const former = missingFrom(
      terms,
      held.flatMap((row) => row.choices[key] || []),
    );
    return {
      key,
      name,
      terms: [
        ...terms.map(({ value, name }) => ({ value, name })),
        ...former.map((value) => ({ value, name: soldAs(value) ?? value })),
      ],
    };
  });
  const asked = {
    ...{ position, name, choices },
    productId: offer.product.id,
    fields: own.map((field) => (isAdding ? inRow(field) : forCorrecting(field, held))),
    numberId: number?.id ?? null,
  };
  // A product that asks nothing of each unit has its name and number among the answers that its rows share.
  const shared = answersIn('shared', asked, item.answers);
  return [{ ...item, offer, asked, rows: rows.map((row) => ({ ...row, answers: { ...shared, ...row.answers } })) }];
}

function missingFrom(listed: readonly { value: string }[], values: string[]): string[] {
  return [...new Set(values)].filter((value) => !listed.some((each) => each.value === value));
}

/** The form shows one difference. Beside a name that is paid for, a price would read as the cost of correcting it. */
function inRow(field: Field): Field {
  return { ...field, price: null, rules: [], look: { ...field.look, counter: false } };
}

function forCorrecting(field: Field, rows: ChangeableRow[]): Field {
  const former = missingFrom(
    field.options,
    rows.flatMap(({ answers }) => answers[field.id]?.options ?? []),
  );
  const options = [
    ...field.options,
    ...former.map((value) => ({ value, label: value, color: null, picture: null, product: null })),
  ].map((option) => ({ ...option, price: null }));
  return inRow({ ...field, options, look: { ...field.look, description: '' } });
}
