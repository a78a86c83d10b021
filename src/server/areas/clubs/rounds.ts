import type { Round, RoundOutcome } from '~/core/clubs/round';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** Oldest first. */
export function roundsOf(ctx: Context, storeId: number): Promise<Round[]> {
  return db(ctx)
    .selectFrom('store_rounds')
    .select(['id', 'store_id as storeId', 'closed_at as closedAt', 'outcome'])
    .where('store_id', '=', storeId)
    .orderBy('id')
    .execute();
}

/** It starts as missed, until its orders have been counted. */
export async function addRound(tx: Transaction, storeId: number, closedAt: number): Promise<number> {
  const added = db(tx).insertInto('store_rounds').values({ store_id: storeId, closed_at: closedAt, outcome: 'missed' });
  return (await added.returning('id').executeTakeFirstOrThrow()).id;
}

export async function setOutcome(tx: Transaction, id: number, outcome: RoundOutcome, closedAt?: number): Promise<void> {
  await db(tx).updateTable('store_rounds').set({ outcome, closed_at: closedAt }).where('id', '=', id).execute();
}
