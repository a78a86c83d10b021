import type { Store } from '~/core/clubs/club';
import type { Earning, Payout } from '~/core/clubs/statement';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import { lockExclusive } from '../../platform/db/locks';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** Payouts to one club take turns. Orders never wait for it: what they earn meanwhile goes on the next statement. */
export function lockAccount(tx: Transaction, clubId: number): Promise<void> {
  return lockExclusive(tx, `club account ${clubId}`);
}

function earnings(ctx: Context, clubId: number) {
  return db(ctx)
    .selectFrom('club_earnings as own')
    .select(['own.id', 'own.order_id as orderId', 'own.store_id as storeId', 'own.position', 'own.item', 'own.kind'])
    .select(['own.count', 'own.amount', 'own.currency', 'own.at'])
    .where('own.club_id', '=', clubId)
    .orderBy('own.id');
}

/** What a store's next payout settles: its own earnings, and what has since become of any order that the club was paid for. */
export function openEarnings(ctx: Context, { id, clubId }: Pick<Store, 'id' | 'clubId'>): Promise<Earning[]> {
  return earnings(ctx, clubId)
    .where('own.payout_id', 'is', null)
    .where(({ eb, or, exists, selectFrom }) =>
      or([
        eb('own.store_id', '=', id),
        exists(
          selectFrom('club_earnings as paid')
            .select('paid.id')
            .whereRef('paid.order_id', '=', 'own.order_id')
            .where('paid.payout_id', 'is not', null),
        ),
      ]),
    )
    .execute();
}

export function paidEarnings(ctx: Context, clubId: number, payoutId: number): Promise<Earning[]> {
  return earnings(ctx, clubId).where('own.payout_id', '=', payoutId).execute();
}

/** Oldest first, with those that were undone. */
export function payoutsOf(ctx: Context, clubId: number): Promise<Payout[]> {
  return db(ctx)
    .selectFrom('club_payouts')
    .select(['id', 'store_id as storeId', 'version', 'currency', 'amount', 'reference', 'paid_at as paidAt'])
    .select(['brought_forward as broughtForward', 'carried_forward as carriedForward', 'undone_at as undoneAt'])
    .where('club_id', '=', clubId)
    .orderBy('id')
    .execute();
}

export async function addPayout(
  tx: Transaction,
  clubId: number,
  { storeId, broughtForward, carriedForward, ...payout }: Omit<Payout, 'id' | 'paidAt' | 'undoneAt'>,
  settled: readonly Earning[],
): Promise<number> {
  const { id } = await db(tx)
    .insertInto('club_payouts')
    .values({
      ...{ ...payout, club_id: clubId, store_id: storeId, paid_at: tx.now() },
      ...{ brought_forward: broughtForward, carried_forward: carriedForward },
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const ids of batches(settled.map((each) => each.id))) {
    await db(tx).updateTable('club_earnings').set({ payout_id: id }).where('id', 'in', ids).execute();
  }
  return id;
}

/** Its row stays, so that a late repeat of the request that recorded it records nothing. */
export async function markUndone(tx: Transaction, clubId: number, id: number): Promise<void> {
  await db(tx).updateTable('club_payouts').set({ undone_at: tx.now() }).where('id', '=', id).execute();
  await db(tx)
    .updateTable('club_earnings')
    .set({ payout_id: null })
    .where('club_id', '=', clubId)
    .where('payout_id', '=', id)
    .execute();
}
