import type { Offer } from '~/core/catalog/offer';
import { enteredGroups, unitsOf } from '~/core/kits/entered';
import { groupBy } from '~/core/lists/group-by';
import type { Order } from '~/core/orders/order';
import { takesRoster } from '~/core/roster/offered';
import { layoutOf, rosterOf, uploadsIn } from '~/core/roster/roster';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { cartHolding, loadCart, type PricedGroup } from '../cart';
import { keepForTeamList } from '../uploads';
import { removeEntries, storeEntries } from './entries';
import { lockList, markInCart } from './lists';
import { placeOnOrder } from './on-order';
import { db } from './tables';

type StoredGroup = PricedGroup['stored'];
type Goods = Pick<Offer, 'product' | 'form'>;

/** Null when the group has left its cart, even if that can still be undone. */
export async function groupInCart(ctx: Context, groupId: number | null): Promise<StoredGroup | null> {
  const cartId = groupId === null ? null : await cartHolding(ctx, groupId);
  return (cartId && (await loadCart(ctx, cartId)).groups.find(({ id }) => id === groupId)) || null;
}

/** A place for each unit. A line keeps its key, and its units their order, whatever else leaves the cart. */
function placesIn({ lines }: StoredGroup) {
  return lines.flatMap(({ key, quantity }) =>
    Array.from({ length: quantity }, (_, at) => ({ cart_line: key, cart_unit: at })),
  );
}

/** Notes which row each unit of a group is. */
export async function placeInCart(
  tx: Transaction,
  list_id: number,
  group: StoredGroup,
  entryOfUnit: readonly (string | undefined)[],
): Promise<void> {
  const rows = placesIn(group).flatMap((place, unit) => {
    const key = entryOfUnit[unit];
    return key ? [{ ...place, list_id, key, size: '', answers: '{}' }] : [];
  });
  // The rows all exist. An upsert is the one way to give each its own values in a single statement.
  for (const batch of batches(rows)) {
    await db(tx)
      .insertInto('team_entries')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(['list_id', 'key'])
          .doUpdateSet(({ ref }) => ({ cart_line: ref('excluded.cart_line'), cart_unit: ref('excluded.cart_unit') })),
      )
      .execute();
  }
}

function rowsIn(ctx: Context, { lines }: StoredGroup) {
  const keys = lines.map(({ key }) => key);
  return db(ctx)
    .selectFrom('team_entries')
    .select(['list_id', 'key', 'cart_line', 'cart_unit'])
    .where('cart_line', 'in', keys);
}

/** Gives each list that has rows in the group the cart's values, and says which row each unit is. */
async function follow(tx: Transaction, { product, form }: Goods, group: StoredGroup): Promise<Map<number, string[]>> {
  const followed = new Map<number, string[]>();
  const lists = await rowsIn(tx, group).clearSelect().select('list_id').distinct().orderBy('list_id').execute();
  for (const { list_id } of lists) {
    const list = await lockList(tx, { id: list_id });
    if (!list) continue;
    const rows = await rowsIn(tx, group).where('list_id', '=', list_id).execute();
    const left = new Map(rows.map(({ key, cart_line, cart_unit }) => [`${cart_line} ${cart_unit}`, key]));
    const ids = placesIn(group).map(({ cart_line, cart_unit }) => {
      const id = left.get(`${cart_line} ${cart_unit}`) ?? randomToken();
      left.delete(`${cart_line} ${cart_unit}`);
      return id;
    });
    const roster = rosterOf(layoutOf(product, form), group);
    await removeEntries(tx, list_id, [...left.values()]);
    await storeEntries(
      tx,
      list_id,
      roster.players.map((player, unit) => ({ ...player, entryId: ids[unit] ?? '' })),
    );
    if (ids.length > rows.length) await placeInCart(tx, list_id, group, ids);
    await keepForTeamList(tx, list_id, uploadsIn(roster));
    if (list.groupId === group.id) await markInCart(tx, list_id, group.id, roster);
    followed.set(list_id, ids);
  }
  return followed;
}

/** Carries a change of a group, in a locked cart, to the team list that it came from. */
export async function followCart(tx: Transaction, goods: Goods, groupId: number): Promise<void> {
  const group = await groupInCart(tx, groupId);
  if (group) await follow(tx, goods, group);
}

/** For a group whose lines were replaced by an edited copy's. A row stays its player's while its answers are the same. */
export async function followReplacement(tx: Transaction, goods: Goods, before: StoredGroup): Promise<void> {
  const rows = await rowsIn(tx, before).orderBy('list_id').execute();
  const after = rows.length > 0 && (await groupInCart(tx, before.id));
  if (!after) return;
  const answersIn = (group: StoredGroup) => unitsOf(group).map(({ answers }) => JSON.stringify(answers));
  const said = answersIn(before);
  const saidAt = new Map(
    placesIn(before).map(({ cart_line, cart_unit }, at) => [`${cart_line} ${cart_unit}`, said[at]]),
  );
  for (const [listId, own] of groupBy(rows, ({ list_id }) => list_id)) {
    if (!(await lockList(tx, { id: listId }))) continue;
    const left = groupBy(own, ({ cart_line, cart_unit }) => saidAt.get(`${cart_line} ${cart_unit}`));
    const ids = answersIn(after).map((answers) => left.get(answers)?.shift()?.key ?? randomToken());
    await removeEntries(
      tx,
      listId,
      [...left.values()].flat().map(({ key }) => key),
    );
    await placeInCart(tx, listId, after, ids);
  }
  await follow(tx, goods, after);
}

/** Notes which unit of a new order each row in the cart has become. A group whose product is off sale is a gap. */
export async function markListsOrdered(
  tx: Transaction,
  groups: readonly (PricedGroup | undefined)[],
  order: Order,
): Promise<void> {
  for (const [index, group] of groups.entries()) {
    if (!group || !takesRoster(group)) continue;
    for (const [listId, ids] of await follow(tx, group, group.stored)) {
      await placeOnOrder(tx, listId, { orderId: order.id, group: enteredGroups(order)[index]?.position ?? index }, ids);
    }
  }
}

/** For an order that is turned back into a cart: its rows are then those of the new group, and are paid for once. */
export async function returnListsToCart(
  tx: Transaction,
  orderId: number,
  { position, numbers }: { position: number; numbers: number[] },
  groupId: number,
): Promise<void> {
  const rows = await db(tx)
    .selectFrom('team_entries')
    .select(['list_id', 'key', 'order_unit'])
    .where((row) => row.and({ order_id: orderId, order_group: position }))
    .orderBy('list_id')
    .execute();
  const group = rows.length > 0 && (await groupInCart(tx, groupId));
  if (!group) return;
  for (const [id, own] of groupBy(rows, ({ list_id }) => list_id)) {
    const list = await lockList(tx, { id });
    if (!list) continue;
    const keys = new Map(own.map(({ order_unit, key }) => [order_unit, key]));
    await placeInCart(
      tx,
      id,
      group,
      placesIn(group).map((_, unit) => keys.get(numbers[unit] ?? 0)),
    );
    if (list.groupId === null) await markInCart(tx, id, groupId, list);
  }
}
