import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { db } from './tables';

/** The published stores of the club that has this key, newest first. */
export function storesByOrganiserKey(ctx: Context, key: string): Promise<{ id: number; title: string }[]> {
  return db(ctx)
    .selectFrom('stores')
    .innerJoin('clubs', 'clubs.id', 'stores.club_id')
    .select(['stores.id', 'stores.title'])
    .where('organiser_key', '=', /^[\da-f]{32}$/.test(key) ? key : '')
    .where('published', '=', 1)
    .orderBy('stores.id', 'desc')
    .execute();
}

/** Ends the link that has `oldKey`. A repeat finds none, and leaves the new link alone. */
export async function renewOrganiserKey(tx: Transaction, oldKey: string): Promise<void> {
  const renewed = db(tx).updateTable('clubs').set({ organiser_key: randomToken() }).where('organiser_key', '=', oldKey);
  const club = await renewed.returning('id').executeTakeFirst();
  const stores = club ? await db(tx).selectFrom('stores').select('id').where('club_id', '=', club.id).execute() : [];
  for (const { id } of stores) tx.announce(`store:${id}`);
}
