import { balanceDue } from '~/core/orders/balance';
import type { Order, OrderTerms } from '~/core/orders/order';
import { wasPaid } from '~/core/orders/states';
import { dayAfter } from '~/core/payments/bank-transfer';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** What is left out is taken off the order. */
export async function saveTerms(tx: Transaction, id: number, terms: Omit<OrderTerms, 'taxExemption'>): Promise<void> {
  const { deposit = null, purchaseOrder: purchase_order = null, payDays: pay_days = null } = terms;
  await db(tx).updateTable('orders').set({ deposit, purchase_order, pay_days }).where('id', '=', id).execute();
}

/** From now on the order has no last day for a transfer. */
export async function putOnTerms(tx: Transaction, id: number): Promise<void> {
  await db(tx).updateTable('orders').set({ on_terms: 1, transfer_by: null }).where('id', '=', id).execute();
}

/** A new day has had no reminders. */
export async function setDueDay(tx: Transaction, id: number, day: string | null): Promise<void> {
  await db(tx)
    .updateTable('orders')
    .set({ due_on: day, reminders: 0, reminded_on: null })
    .where('id', '=', id)
    .execute();
}

/**
 * Only for `refreshOrder`, whose order it updates. Days to pay run from when an order may be made, and afresh for what
 * a change asks once it has been paid.
 */
export async function followDueDay(tx: Transaction, order: Order): Promise<void> {
  const { id, dueOn, payDays, releasedAt, payment } = order;
  if (balanceDue(order) <= 0 && payment !== 'processing') {
    if (dueOn !== undefined) await setDueDay(tx, id, null);
    delete order.dueOn;
  } else if (dueOn === undefined && payDays !== undefined && releasedAt !== null && !wasPaid(payment)) {
    order.dueOn = dayAfter(tx.now(), tx.settings.time_zone, payDays);
    await setDueDay(tx, id, order.dueOn);
  }
}

/** Lets all that is left be made, but not shipped until nothing is due or staff release it. */
export async function holdForBalance(tx: Transaction, id: number): Promise<void> {
  await db(tx)
    .updateTable('order_units')
    .set({ awaits_payment: 1 })
    .where('order_id', '=', id)
    .where('shipment_id', 'is', null)
    .where('credit_id', 'is', null)
    .execute();
}

export interface Reminding {
  today: string;
  /** An order that was reminded after this day has to wait. */
  lastOn: string;
  most: number;
}

function toRemind(ctx: Context, { today, lastOn, most }: Reminding) {
  return db(ctx)
    .selectFrom('orders')
    .select('id')
    .where('due_on', '<', today)
    .where('reminders', '<', most)
    .where((row) => row.or([row('reminded_on', 'is', null), row('reminded_on', '<=', lastOn)]));
}

export async function ordersToRemind(ctx: Context, reminding: Reminding): Promise<number[]> {
  return (await toRemind(ctx, reminding).orderBy('due_on').execute()).map(({ id }) => id);
}

/** False if the order's turn has gone, as when another process has taken it. The caller holds the order's lock. */
export async function takeReminder(tx: Transaction, id: number, reminding: Reminding): Promise<boolean> {
  const { numUpdatedRows } = await db(tx)
    .updateTable('orders')
    .set((row) => ({ reminders: row('reminders', '+', 1), reminded_on: reminding.today }))
    .where('id', 'in', toRemind(tx, reminding).where('id', '=', id))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}
