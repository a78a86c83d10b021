import { type DispatchTerms, dispatchDayFrom } from '~/core/orders/dispatch-terms';
import type { Order, OrderMoments } from '~/core/orders/order';
import type { Transaction } from '../../platform/shop';
import { recordSaleChange } from './sale-changes';
import { db } from './tables';

/** The order's states follow only at `refreshOrder`. */
export async function setMoments(tx: Transaction, id: number, moments: Partial<OrderMoments>): Promise<void> {
  const { paidAt, releasedAt, startedAt, cancelledAt } = moments;
  await db(tx)
    .updateTable('orders')
    .set({ paid_at: paidAt, released_at: releasedAt, started_at: startedAt, cancelled_at: cancelledAt })
    .where('id', '=', id)
    .execute();
}

/** Only for `refreshOrder`, which works them out. */
export async function saveStanding(tx: Transaction, id: number, order: Order): Promise<void> {
  const { payment, fulfilment, received, refunded, credited } = order;
  await db(tx)
    .updateTable('orders')
    .set({ payment, fulfilment, received, refunded, credited })
    .where('id', '=', id)
    .execute();
  await recordSaleChange(tx, order);
}

/** Outdates every sheet and cut file made so far. Gives the new revision. */
export async function raiseRevision(tx: Transaction, id: number): Promise<number> {
  const raised = await db(tx)
    .updateTable('orders')
    .set((row) => ({ revision: row('revision', '+', 1) }))
    .where('id', '=', id)
    .returning('revision')
    .executeTakeFirstOrThrow();
  return raised.revision;
}

/** For an order that still waits for its money. Until then, its day is the earliest that the terms allow. */
export async function setDispatchTerms(tx: Transaction, id: number, terms: DispatchTerms): Promise<void> {
  await db(tx)
    .updateTable('orders')
    .set({ dispatch_on: dispatchDayFrom(tx.now(), terms, tx.settings), dispatch_terms: JSON.stringify(terms) })
    .where('id', '=', id)
    .execute();
}

/** Work on the order may begin, so its day counts from now, and stays. Gives the order as it then is. */
export async function fixDispatchDay(tx: Transaction, { dispatchTerms, ...order }: Order): Promise<Order> {
  if (!dispatchTerms) return order;
  const dispatchOn = dispatchDayFrom(tx.now(), dispatchTerms, tx.settings);
  const fixed = { dispatch_on: dispatchOn, dispatch_terms: null };
  await db(tx).updateTable('orders').set(fixed).where('id', '=', order.id).execute();
  return { ...order, dispatchOn };
}

export async function setDispatchDay(tx: Transaction, id: number, day: string): Promise<void> {
  await db(tx).updateTable('orders').set({ dispatch_on: day }).where('id', '=', id).execute();
}
