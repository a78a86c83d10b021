import type { Expression, Selectable, SqlBool } from 'kysely';
import { sql } from 'kysely';
import type { Store } from '~/core/clubs/club';
import { nameKeyOf, type RegisteredPlayer } from '~/core/clubs/players';
import { groupBy } from '~/core/lists/group-by';
import type { Context } from '../../platform/context';
import { lockExclusive } from '../../platform/db/locks';
import type { Tables } from '../../platform/db/tables';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { db } from './tables';

type ItemRow = Pick<Selectable<Tables['player_items']>, 'id' | 'product_id' | 'printed' | 'number' | 'size' | 'state'>;

/** Whoever gives out a club's numbers takes turns. Take it after a cart, a store or an order, and before any stock. */
export function lockRegister(tx: Transaction, clubId: number): Promise<void> {
  return lockExclusive(tx, `club register ${clubId}`);
}

/** `isShown` is false for a player who came only with orders that have all come to nothing. */
export async function playersWhere(
  ctx: Context,
  condition: Expression<SqlBool>,
): Promise<(RegisteredPlayer & { isShown: boolean })[]> {
  const found = db(ctx).selectFrom('club_players').where(condition);
  const rows = await found.selectAll().orderBy('name_key').orderBy('id').execute();
  if (rows.length === 0) return [];
  const items = await db(ctx)
    .selectFrom('player_items')
    .select(['id', 'player_id', 'product_id', 'printed', 'number', 'size', 'state'])
    .where('player_id', 'in', found.select('id'))
    .where('state', '!=', 'off')
    .orderBy('id')
    .execute();
  const itemsOf = groupBy(items, (item) => item.player_id);
  return rows.map((row) => ({
    ...playerFrom(row, itemsOf.get(row.id) ?? []),
    isShown: row.listed === 1 || itemsOf.has(row.id),
  }));
}

function playerFrom(row: Selectable<Tables['club_players']>, items: readonly ItemRow[]): RegisteredPlayer {
  const bought = items.filter(({ state }) => state !== 'awaiting');
  const sized = bought.filter(({ id, size }) => id > row.size_after && size !== '');
  return {
    ...{ id: row.id, name: row.name, squad: row.squad, linkKey: row.link_key },
    number: bought.findLast(({ id, number }) => id > row.number_after && number !== '')?.number ?? row.number,
    size: sized.at(-1)?.size ?? row.size,
    printed: bought.findLast(({ printed }) => printed !== '')?.printed ?? '',
    sizes: Object.fromEntries(sized.map((item) => [item.product_id, item.size])),
  };
}

/** By name. */
export async function registerOf(ctx: Context, clubId: number): Promise<RegisteredPlayer[]> {
  const players = await playersWhere(ctx, sql`club_id = ${clubId}`);
  return players.flatMap(({ isShown, ...player }) => (isShown ? player : []));
}

/** A link opens its player in every store of their own club, and in no other. */
export async function playerByLink(
  ctx: Context,
  { clubId }: Pick<Store, 'clubId'>,
  key: string,
): Promise<RegisteredPlayer | null> {
  if (!/^[\da-f]{32}$/.test(key)) return null;
  return (await playersWhere(ctx, sql`link_key = ${key} and club_id = ${clubId}`))[0] ?? null;
}

/** No item that exists has a higher id. */
export async function lastItemId(ctx: Context): Promise<number> {
  const last = db(ctx).selectFrom('player_items').select('id').orderBy('id', 'desc').limit(1);
  return (await last.executeTakeFirst())?.id ?? 0;
}

/** Stores what the organiser says of a player. A number or size that differs from `was` overrules their orders so far. */
export async function savePlayer(
  tx: Transaction,
  clubId: number,
  { name, squad, number, size }: Pick<RegisteredPlayer, 'name' | 'squad' | 'number' | 'size'>,
  was: RegisteredPlayer | undefined,
): Promise<void> {
  const last = await lastItemId(tx);
  const identity = { club_id: clubId, squad, name_key: nameKeyOf(name) };
  const row = {
    ...{ ...identity, name, listed: 1 as const },
    ...((number !== was?.number || squad !== was.squad) && { number, number_after: last }),
    ...(size !== was?.size && { size, size_after: last }),
  };
  if (!was) {
    await db(tx)
      .insertInto('club_players')
      .values({ ...row, link_key: randomToken() })
      .onConflict((conflict) => conflict.columns(['club_id', 'squad', 'name_key']).doUpdateSet(row))
      .execute();
    return;
  }
  // Whoever had this name and squad is the same child, and their orders come along.
  const twin = await db(tx)
    .deleteFrom('club_players')
    .where((each) => each.and(identity))
    .where('id', '!=', was.id)
    .returning('id')
    .executeTakeFirst();
  if (twin)
    await db(tx).updateTable('player_items').set({ player_id: was.id }).where('player_id', '=', twin.id).execute();
  await db(tx).updateTable('club_players').set(row).where('id', '=', was.id).execute();
}

/** Their link stops working and their number is no longer kept. Their orders stay as they are. */
export async function removePlayer(tx: Transaction, clubId: number, id: number): Promise<void> {
  await db(tx).deleteFrom('club_players').where('club_id', '=', clubId).where('id', '=', id).execute();
}
