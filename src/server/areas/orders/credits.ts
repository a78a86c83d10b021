import { sum } from '~/core/money/money';
import type { Credit } from '~/core/orders/credit';
import type { Order } from '~/core/orders/order';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';
import { saveCharges } from './units';

/** Oldest first. */
export async function creditsOf(ctx: Context, ...orderIds: number[]): Promise<Credit[]> {
  const rows = await db(ctx)
    .selectFrom('credits')
    .selectAll()
    .where('order_id', 'in', orderIds)
    .orderBy('id')
    .execute();
  return rows.map(({ order_id, credited_at, items, taxes, restock, tax: _, ...rest }) => ({
    ...{ ...rest, orderId: order_id, creditedAt: credited_at },
    ...{ items: JSON.parse(items), taxes: JSON.parse(taxes), restock: JSON.parse(restock) },
  }));
}

/** What the key of a change, and of its credit, begins with. */
export const CHANGE_KEY = 'change ';

export function isOfChange({ key }: Pick<Credit, 'key'>): boolean {
  return key.startsWith(CHANGE_KEY);
}

/** It counts once `confirmCredit` has dated it. */
export async function addCredit(tx: Transaction, draft: Omit<Credit, 'id' | 'creditedAt'>): Promise<Credit> {
  const { orderId, key, amount, items, taxes, restock, reason, actor } = draft;
  const { id } = await db(tx)
    .insertInto('credits')
    .values({
      ...{ order_id: orderId, key, amount, tax: sum(taxes), reason, actor, credited_at: null },
      ...{ items: JSON.stringify(items), taxes: JSON.stringify(taxes), restock: JSON.stringify(restock) },
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { ...draft, id, creditedAt: null };
}

export async function confirmCredit(tx: Transaction, id: number): Promise<void> {
  await db(tx).updateTable('credits').set({ credited_at: tx.now() }).where('id', '=', id).execute();
}

/** Gives the credit's units and charges back to the order. */
export async function deleteCredit(tx: Transaction, order: Order, id: number): Promise<void> {
  const own = db(tx).updateTable('order_units').where('order_id', '=', order.id);
  await own.set({ credit_id: null }).where('credit_id', '=', id).execute();
  const charges = order.charges.map((charge) => (charge.creditId === id ? { ...charge, creditId: null } : charge));
  await saveCharges(tx, order.id, charges);
  await db(tx).deleteFrom('credits').where('id', '=', id).execute();
}
