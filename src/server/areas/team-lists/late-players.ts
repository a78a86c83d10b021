import { type Player, uploadsIn } from '~/core/roster/roster';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { keepForTeamList } from '../uploads';
import { groupInCart } from './in-cart';
import { findList, lockList } from './lists';
import { db } from './tables';

async function listsOn(ctx: Context, order_id: number, order_group: number): Promise<number[]> {
  const rows = await db(ctx)
    .selectFrom('team_entries')
    .select('list_id')
    .distinct()
    .where((entry) => entry.and({ order_id, order_group }))
    .orderBy('list_id')
    .execute();
  return rows.map(({ list_id }) => list_id);
}

/** The rows that have never been ordered. While they are in a cart, they are for the order that it will become. */
async function waitingIn(ctx: Context, listId: number): Promise<(Player & { key: string })[]> {
  const list = await findList(ctx, { id: listId });
  if (!list || (await groupInCart(ctx, list.groupId))) return [];
  const rows = await db(ctx)
    .selectFrom('team_entries')
    .select(['key', 'size', 'answers'])
    .where((entry) => entry.and({ list_id: listId, removed: 0 }))
    .where('order_id', 'is', null)
    .orderBy('id')
    .execute();
  return rows.map(({ key, size, answers }) => ({ key, size, answers: JSON.parse(answers) }));
}

/** Those who have put themselves on a team's lists since it was ordered. */
export async function waitingPlayers(ctx: Context, orderId: number, group: number): Promise<Player[]> {
  const players: Player[] = [];
  for (const id of await listsOn(ctx, orderId, group)) players.push(...(await waitingIn(ctx, id)));
  return players;
}

/** Their size is left out, since whoever adds them may know better. */
function wordsOf({ answers }: Player): string {
  const typed = Object.entries(answers).flatMap(([id, { text }]) => (text ? `${id} ${text.toLowerCase()}` : []));
  return typed.sort().join('\n');
}

/**
 * Writes players who joined an order into the lists that their team is on, so that nobody else takes their numbers. One
 * who was waiting there keeps their row, and so is not ordered twice.
 */
export async function listLatePlayers(
  tx: Transaction,
  order_id: number,
  order_group: number,
  players: (Player & { number: number })[],
): Promise<void> {
  for (const list_id of await listsOn(tx, order_id, order_group)) {
    if (!(await lockList(tx, { id: list_id }))) continue;
    const waiting = await waitingIn(tx, list_id);
    const rows = players.map((player) => {
      const at = waiting.findIndex((each) => wordsOf(each) === wordsOf(player));
      const [own] = at < 0 ? [] : waiting.splice(at, 1);
      const { number: order_unit, size, answers } = player;
      return {
        list_id,
        order_id,
        order_group,
        order_unit,
        size,
        key: own?.key ?? randomToken(),
        answers: JSON.stringify(answers),
      };
    });
    const placed = ['order_id', 'order_group', 'order_unit', 'size', 'answers'] as const;
    for (const batch of batches(rows)) {
      await db(tx)
        .insertInto('team_entries')
        .values(batch)
        .onConflict((conflict) =>
          conflict.columns(['list_id', 'key']).doUpdateSet(({ ref }) => ({
            ...Object.fromEntries(placed.map((column) => [column, ref(`excluded.${column}`)])),
            cart_line: null,
          })),
        )
        .execute();
    }
    await keepForTeamList(tx, list_id, uploadsIn({ choices: {}, answers: {}, players }));
  }
}

/** The latest order that a list's players are on, and their group in it. */
export async function lastOrderOfList(
  ctx: Context,
  listId: number,
): Promise<{ orderId: number; group: number } | null> {
  const row = await db(ctx)
    .selectFrom('team_entries')
    .select(['order_id', 'order_group'])
    .where('list_id', '=', listId)
    .where('order_id', 'is not', null)
    .orderBy('order_id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row?.order_id && row.order_group !== null ? { orderId: row.order_id, group: row.order_group } : null;
}
