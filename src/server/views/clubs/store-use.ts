import { SQUAD_FIELD_ID } from '~/core/clubs/club';
import type { Context } from '../../platform/context';
import { mentions } from '../../platform/db/lists';
import { db } from '../db';

/** Cancelled ones count too: a statement and a refund still name the store. */
export async function hasOrders(ctx: Context, storeId: number): Promise<boolean> {
  return !!(await db(ctx)
    .selectFrom('orders')
    .select('id')
    .where('store_id', '=', storeId)
    .limit(1)
    .executeTakeFirst());
}

export async function storeIdsOf(ctx: Context, clubId: number): Promise<number[]> {
  const rows = await db(ctx).selectFrom('stores').select('id').where('club_id', '=', clubId).orderBy('id').execute();
  return rows.map(({ id }) => id);
}

function ordersOf(ctx: Context, clubId: number) {
  return db(ctx).selectFrom('stores').innerJoin('orders', 'orders.store_id', 'stores.id').where('club_id', '=', clubId);
}

export async function isSquadOrdered(ctx: Context, clubId: number, key: string): Promise<boolean> {
  const answer = JSON.stringify({ [SQUAD_FIELD_ID]: { options: [key] } }).slice(1, -2);
  const found = ordersOf(ctx, clubId)
    .innerJoin('order_groups', 'order_groups.order_id', 'orders.id')
    .select('orders.id')
    .where(mentions(['order_groups.details'], answer, ctx.dialect));
  return !!(await found.limit(1).executeTakeFirst());
}

/** The club's orders that have still to go in its box. */
export async function unsentToClub(ctx: Context, clubId: number): Promise<number[]> {
  const rows = await ordersOf(ctx, clubId)
    .select('orders.id')
    .where('cancelled_at', 'is', null)
    .where(mentions(['orders.store'], '"toClub":true', ctx.dialect))
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('order_units')
          .select('order_id')
          .whereRef('order_id', '=', 'orders.id')
          .where('shipment_id', 'is', null)
          .where('credit_id', 'is', null),
      ),
    )
    .execute();
  return rows.map(({ id }) => id);
}
