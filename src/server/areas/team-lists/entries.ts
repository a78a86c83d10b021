import type { Player } from '~/core/roster/roster';
import type { Entry } from '~/core/roster/team-list';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import type { Transaction } from '../../platform/shop';
import { refundedPlayers } from './on-order';
import { db } from './tables';

/** A row of a list, with the id that it keeps for life. */
export type ListedPlayer = Player & { entryId: string };

const playerRow = ({ size, answers }: Player) => ({ size, answers: JSON.stringify(answers) });

/** In the order in which they came. With a visitor, only their own. */
export async function entriesOf(ctx: Context, listId: number, visitorId?: string): Promise<Entry[]> {
  const all = db(ctx)
    .selectFrom('team_entries as entry')
    .leftJoin('orders', (join) =>
      join.onRef('orders.id', '=', 'entry.order_id').on('orders.fulfilment', '!=', 'cancelled'),
    )
    .select(['entry.key as entryId', 'entry.size', 'entry.answers', 'orders.id as orderId'])
    .select(['orders.credited', 'orders.revision', 'entry.order_group', 'entry.order_unit'])
    .where('list_id', '=', listId)
    .where('removed', '=', 0)
    .orderBy('entry.id');
  const rows = await (visitorId === undefined ? all : all.where('entry.visitor_id', '=', visitorId)).execute();
  const refunded = new Map<number | null, Set<string>>();
  for (const { orderId, credited, revision } of rows) {
    if (orderId && (credited || revision !== 1) && !refunded.has(orderId))
      refunded.set(orderId, await refundedPlayers(ctx, orderId));
  }
  return rows.map(({ entryId, size, answers, orderId, order_group, order_unit }) => ({
    entryId,
    size,
    answers: JSON.parse(answers),
    orderId: refunded.get(orderId)?.has(`${order_group} ${order_unit}`) ? null : orderId,
  }));
}

/** Whose a row is or was: a visitor's, or with null the coach's. Undefined when the list never had it. */
export async function ownerOf(ctx: Context, listId: number, entryId: string): Promise<string | null | undefined> {
  const row = await db(ctx)
    .selectFrom('team_entries')
    .select('visitor_id')
    .where((entry) => entry.and({ list_id: listId, key: entryId }))
    .executeTakeFirst();
  return row?.visitor_id;
}

/** Writes rows by their ids. New ones are the visitor's, and the others stay whose they were. */
export async function storeEntries(
  tx: Transaction,
  listId: number,
  players: readonly ListedPlayer[],
  visitorId: string | null = null,
): Promise<void> {
  for (const batch of batches(players)) {
    await db(tx)
      .insertInto('team_entries')
      .values(batch.map((each) => ({ ...playerRow(each), list_id: listId, key: each.entryId, visitor_id: visitorId })))
      .onConflict((conflict) =>
        conflict.columns(['list_id', 'key']).doUpdateSet(({ ref }) => ({
          size: ref('excluded.size'),
          answers: ref('excluded.answers'),
          removed: 0,
        })),
      )
      .execute();
  }
}

/** Only the id and the owner are kept, so that a removal which is undone gives the row back to its player. */
export async function removeEntries(tx: Transaction, listId: number, entryIds: readonly string[]): Promise<void> {
  for (const keys of batches(entryIds)) {
    await db(tx)
      .updateTable('team_entries')
      .set({ ...playerRow({ size: '', answers: {} }), removed: 1, cart_line: null, order_id: null })
      .where('list_id', '=', listId)
      .where('key', 'in', keys)
      .execute();
  }
}

/** Makes the rows that are still to be ordered these, and writes only what differs. */
export async function replaceWaiting(tx: Transaction, listId: number, players: readonly ListedPlayer[]): Promise<void> {
  const waiting = new Map(
    (await entriesOf(tx, listId)).flatMap((entry) => (entry.orderId ? [] : [[entry.entryId, entry]])),
  );
  const changed = players.filter((player) => {
    const entry = waiting.get(player.entryId);
    waiting.delete(player.entryId);
    return !entry || JSON.stringify(playerRow(entry)) !== JSON.stringify(playerRow(player));
  });
  await removeEntries(tx, listId, [...waiting.keys()]);
  await storeEntries(tx, listId, changed);
}
