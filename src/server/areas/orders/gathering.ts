import { sql } from 'kysely';
import type { Gathered } from '~/core/clubs/round';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** Written out, since only then do both databases use the index of the orders that wait. */
const IS_GATHERING = sql<boolean>`gathering = 1`;

function ofRound(ctx: Context, storeId: number, roundId: number | null) {
  return db(ctx)
    .selectFrom('orders')
    .where('store_id', '=', storeId)
    .where('round_id', roundId === null ? 'is' : '=', roundId);
}

/** The stores that have orders waiting, each with its earliest that is in no round yet, and whether any is in one. */
export async function gatheringStores(
  ctx: Context,
): Promise<{ id: number; since: number | null; hasRound: boolean }[]> {
  const rows = await db(ctx)
    .selectFrom('orders')
    .select(['store_id', sql<number | null>`min(case when round_id is null then placed_at end)`.as('since')])
    .select((row) => row.fn.count<number>('round_id').as('rounded'))
    .where(IS_GATHERING)
    .groupBy('store_id')
    .execute();
  return rows.flatMap(({ store_id: id, since, rounded }) => (id === null ? [] : { id, since, hasRound: rounded > 0 }));
}

/** When the earliest of a store's orders that are in no round was placed. */
export async function gatheringSince(ctx: Context, storeId: number): Promise<number | null> {
  const earliest = ofRound(ctx, storeId, null).select((row) => row.fn.min<number | null>('placed_at').as('since'));
  return (await earliest.executeTakeFirstOrThrow()).since;
}

export async function joinRound(tx: Transaction, storeId: number, roundId: number, placedBy: number): Promise<void> {
  await db(tx)
    .updateTable('orders')
    .set({ round_id: roundId })
    .where('store_id', '=', storeId)
    .where('round_id', 'is', null)
    .where('placed_at', '<=', placedBy)
    .execute();
}

export async function leaveRound(tx: Transaction, storeId: number, roundId: number): Promise<void> {
  await db(tx)
    .updateTable('orders')
    .set({ round_id: null })
    .where('store_id', '=', storeId)
    .where('round_id', '=', roundId)
    .execute();
}

/** Of one round, or with null of those in none. */
export async function gatheringOrderIds(ctx: Context, storeId: number, roundId: number | null): Promise<number[]> {
  const rows = await ofRound(ctx, storeId, roundId).select('id').where(IS_GATHERING).orderBy('id').execute();
  return rows.map(({ id }) => id);
}

export async function gatheredIn(ctx: Context, storeId: number, roundId: number | null): Promise<Gathered> {
  const live = ofRound(ctx, storeId, roundId).where('cancelled_at', 'is', null);
  const { orders, released } = await live
    .select(({ fn }) => [fn.countAll<number>().as('orders'), fn.count<number>('released_at').as('released')])
    .executeTakeFirstOrThrow();
  const { units } = await db(ctx)
    .selectFrom('order_units')
    .select(sql<number>`coalesce(sum(count), 0)`.as('units'))
    .where('order_id', 'in', live.select('id').where('released_at', 'is not', null))
    .where('credit_id', 'is', null)
    .executeTakeFirstOrThrow();
  return { orders, units, unpaid: orders - released };
}

/** The order's states follow only at `refreshOrder`. */
export async function stopGathering(tx: Transaction, id: number): Promise<void> {
  await db(tx).updateTable('orders').set({ gathering: 0 }).where('id', '=', id).execute();
}
