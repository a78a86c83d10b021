import { anonymised } from '~/core/accounts/anonymise';
import type { Change } from '~/core/orders/change';
import type { Order } from '~/core/orders/order';
import { NO_PRODUCT } from '~/core/quotations/free-lines';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { saveGroups } from './groups';
import { indexOrder } from './search-index';
import { db } from './tables';
import { saveUnits } from './units';

export type FirstSale = Pick<Order, 'groups' | 'totals' | 'shipping'>;

/** Oldest first. */
export async function changesOf(ctx: Context, orderId: number): Promise<Change[]> {
  return (await storedChanges(ctx, orderId)).map(({ key: _, ...change }) => change);
}

export async function changeByKey(ctx: Context, orderId: number, wanted: string): Promise<Change | null> {
  const found = (await storedChanges(ctx, orderId)).find(({ key }) => key === wanted);
  if (!found) return null;
  const { key: _, ...change } = found;
  return change;
}

async function storedChanges(ctx: Context, orderId: number): Promise<(Change & { key: string })[]> {
  const rows = await db(ctx)
    .selectFrom('order_changes')
    .selectAll()
    .where('order_id', '=', orderId)
    .orderBy('id')
    .execute();
  return rows.map(({ order_id: _, entries, difference, ...rest }) => ({
    ...rest,
    entries: JSON.parse(entries),
    difference: JSON.parse(difference),
  }));
}

export async function addChange(
  tx: Transaction,
  order_id: number,
  key: string,
  change: Omit<Change, 'id'>,
): Promise<Change> {
  const { entries, difference } = change;
  const { id } = await db(tx)
    .insertInto('order_changes')
    .values({ ...change, order_id, key, entries: JSON.stringify(entries), difference: JSON.stringify(difference) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { ...change, id };
}

/** The order as it was placed. Null while that is how it still is. */
export async function firstSold(ctx: Context, orderId: number): Promise<FirstSale | null> {
  const row = await db(ctx)
    .selectFrom('order_originals')
    .select('sale')
    .where('order_id', '=', orderId)
    .executeTakeFirst();
  return row ? JSON.parse(row.sale) : null;
}

/** Stores an order's goods, prices and address anew, and keeps the first sale. `before` was read under its lock. */
export async function rewriteOrder(tx: Transaction, before: Order, after: Order): Promise<void> {
  const { id, groups, totals, shipping } = before;
  await db(tx)
    .insertInto('order_originals')
    .values({ order_id: id, sale: JSON.stringify({ groups, totals, shipping }) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await db(tx)
    .updateTable('orders')
    .set({ totals: JSON.stringify(after.totals), total: after.totals.total, shipping_tax: after.shippingTax })
    .set((row) => ({ total_changed: row('total_changed', '+', after.totals.total - totals.total) }))
    .set({ charges: JSON.stringify(after.charges), shipping: after.shipping && JSON.stringify(after.shipping) })
    .where('id', '=', id)
    .execute();

  for (const table of ['order_lines', 'order_groups'] as const) {
    await db(tx).deleteFrom(table).where('order_id', '=', id).execute();
  }
  await saveGroups(tx, id, after.groups);
  const stored = new Set(before.units.map((unit) => JSON.stringify(unit)));
  await saveUnits(
    tx,
    id,
    after.units.filter((unit) => !stored.has(JSON.stringify(unit))),
  );
  await indexOrder(tx, id);
}

/** Marks an order that was paid as costing more again. */
export async function reopenPayment(tx: Transaction, id: number): Promise<void> {
  await db(tx).updateTable('orders').set({ reopened_at: tx.now() }).where('id', '=', id).execute();
}

/** Only for `refreshOrder`, once nothing is due. */
export async function closePayment(tx: Transaction, id: number): Promise<void> {
  await db(tx).updateTable('orders').set({ reopened_at: null }).where('id', '=', id).execute();
}

/** Lets the units be shipped that waited for a change to be paid. */
export async function stopAwaitingPayment(tx: Transaction, id: number): Promise<void> {
  await db(tx).updateTable('order_units').set({ awaits_payment: 0 }).where('order_id', '=', id).execute();
}

/** Keeps which item each entry was about, and its amount. A label may quote what was typed. */
export async function eraseChanges(tx: Transaction, { id: orderId, groups }: Order): Promise<void> {
  const written = groups.flatMap(({ productId, name }) => (productId === NO_PRODUCT ? name : []));
  const kept = (subject: string) => (written.some((name) => subject.includes(name)) ? '' : subject);
  for (const { id, entries } of await changesOf(tx, orderId)) {
    const bare = entries.map(({ wearer: _, ...entry }) => ({
      ...entry,
      subject: kept(entry.subject),
      label: '',
      was: '',
      now: '',
    }));
    await db(tx)
      .updateTable('order_changes')
      .set({ entries: JSON.stringify(bare), reason: '' })
      .where('id', '=', id)
      .execute();
  }
}

export async function anonymiseFirstSale(tx: Transaction, order: Order, optionLabel: string): Promise<void> {
  const sale = await firstSold(tx, order.id);
  if (!sale) return;
  const { groups, totals, shipping } = anonymised({ ...order, ...sale }, optionLabel);
  await db(tx)
    .updateTable('order_originals')
    .set({ sale: JSON.stringify({ groups, totals, shipping }) })
    .where('order_id', '=', order.id)
    .execute();
}
