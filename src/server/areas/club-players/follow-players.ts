import type { Selectable } from 'kysely';
import type { OrderStore } from '~/core/clubs/club';
import { playerItemsOf } from '~/core/clubs/order-items';
import { identityOf, type PlayerItem, type Wearer } from '~/core/clubs/players';
import { groupBy } from '~/core/lists/group-by';
import type { Order } from '~/core/orders/order';
import { countOf } from '~/core/orders/units';
import { batches } from '../../platform/db/batches';
import type { Tables } from '../../platform/db/tables';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { lastItemId } from './register';
import { db } from './tables';

type Row = Selectable<Tables['player_items']>;
type Content = Omit<Row, 'id' | 'order_id' | 'club_id' | 'store_id' | 'player_id'>;

/** What an item keeps of its player once their parent has been erased. */
export const NOBODY = { name: '', name_key: '', squad: '', printed: '', number: '' } as const;

function contentOf({ productId, nameKey, ...item }: PlayerItem): Content {
  return { ...item, product_id: productId, name_key: nameKey };
}

function keyOf({ position, name, squad, printed, number, size, parts }: Content): string {
  return JSON.stringify([position, name, squad, printed, number, size, parts]);
}

/**
 * Brings an order's items up to date, and puts its new players on the register. An item keeps its row for as long as it
 * is the same, and its row stays when it goes, so that erasure still finds the player. The caller holds the order's lock.
 */
export async function followPlayers(
  tx: Transaction,
  order: Order & { store: OrderStore },
  pendingCredits: ReadonlySet<number>,
): Promise<void> {
  const rows = await db(tx)
    .selectFrom('player_items')
    .selectAll()
    .where('order_id', '=', order.id)
    .orderBy('id')
    .execute();
  const isErased = rows.some((row) => row.name_key === '');
  const items = playerItemsOf(order, pendingCredits).map((item) => ({ ...contentOf(item), ...(isErased && NOBODY) }));
  const wanted = new Map(
    [...groupBy(items, keyOf)].map(([key, alike]) => {
      const furthestBehind = alike.find(({ state }) => state !== 'sent') ?? alike[0];
      return [key, { ...furthestBehind, count: countOf(alike) }];
    }),
  );

  for (const row of rows.filter(({ state }) => state !== 'off')) {
    const { count, state } = wanted.get(keyOf(row)) ?? { count: 0, state: 'off' as const };
    wanted.delete(keyOf(row));
    if (count === row.count && state === row.state) continue;
    await db(tx).updateTable('player_items').set({ count, state }).where('id', '=', row.id).execute();
  }

  // A player whom the organiser has renamed, moved or removed stays so.
  const playerIds = new Map(rows.map((row) => [identityOf({ ...row, nameKey: row.name_key }), row.player_id]));
  const added = [];
  for (const item of wanted.values()) {
    const wearer = { name: item.name, nameKey: item.name_key, squad: item.squad };
    const identity = identityOf(wearer);
    if (!playerIds.has(identity)) playerIds.set(identity, wearer.nameKey ? await enrol(tx, order, wearer) : null);
    const whose = { order_id: order.id, club_id: order.store.clubId, store_id: order.store.id };
    added.push({ ...item, ...whose, player_id: playerIds.get(identity) ?? null });
  }
  for (const batch of batches(added)) await db(tx).insertInto('player_items').values(batch).execute();
}

async function enrol(tx: Transaction, order: Order & { store: OrderStore }, wearer: Wearer): Promise<number> {
  const { name, nameKey: name_key, squad } = wearer;
  const club_id = order.store.clubId;
  const namesakes = await db(tx)
    .selectFrom('club_players')
    .select(['id', 'squad'])
    .where((each) => each.and({ club_id, name_key }))
    .execute();
  const known = namesakes.find((each) => each.squad === squad)?.id;
  if (known !== undefined) return known;

  for (const { id } of namesakes) {
    if (!(await hasMovedUp(tx, order, id))) continue;
    // Their old number may be someone else's in the new squad.
    const moved = { squad, number: '', number_after: await lastItemId(tx) };
    await db(tx).updateTable('club_players').set(moved).where('id', '=', id).execute();
    return id;
  }
  const added = db(tx)
    .insertInto('club_players')
    .values({ club_id, squad, name, name_key, link_key: randomToken() })
    .onConflict((conflict) => conflict.columns(['club_id', 'squad', 'name_key']).doUpdateSet({ name_key }));
  return (await added.returning('id').executeTakeFirstOrThrow()).id;
}

/** The same parent and name in another squad, and in a later store, is the same child. */
async function hasMovedUp(tx: Transaction, order: Order & { store: OrderStore }, playerId: number): Promise<boolean> {
  const earlier = await db(tx)
    .selectFrom('player_items as item')
    .innerJoin('orders', 'orders.id', 'item.order_id')
    .select(['item.store_id', 'orders.customer_id'])
    .where('item.player_id', '=', playerId)
    .where('item.state', '!=', 'off')
    .execute();
  const isOwn = order.customerId !== null && earlier.some((each) => each.customer_id === order.customerId);
  return isOwn && earlier.every((each) => each.store_id < order.store.id);
}
