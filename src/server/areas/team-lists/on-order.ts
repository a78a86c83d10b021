import { uploadIds } from '~/core/fields/answers';
import { enteredGroups, unitsOf } from '~/core/kits/entered';
import { groupBy } from '~/core/lists/group-by';
import type { Order } from '~/core/orders/order';
import { unitState } from '~/core/orders/units';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import type { Transaction } from '../../platform/shop';
import { requireOrder } from '../orders';
import { keepForTeamList } from '../uploads';
import { lockList, storeDesign } from './lists';
import { db } from './tables';

/** `group` is an index into the order's groups; for a kit, that of its first. */
interface OrderedGroup {
  orderId: number;
  group: number;
}

/** Notes which row each unit of an order's group is. `numbers` are the units', where they do not run from 1. */
export async function placeOnOrder(
  tx: Transaction,
  list_id: number,
  { orderId, group }: OrderedGroup,
  entryOfUnit: readonly string[],
  numbers?: readonly number[],
): Promise<void> {
  const place = { order_id: orderId, order_group: group, cart_line: null };
  const rows = entryOfUnit.map((key, at) => ({
    list_id,
    key,
    order_unit: numbers?.[at] ?? at + 1,
    size: '',
    answers: '{}',
  }));
  // The rows all exist. An upsert is the one way to give each its own value in a single statement.
  for (const batch of batches(rows)) {
    await db(tx)
      .insertInto('team_entries')
      .values(batch)
      .onConflict((conflict) =>
        conflict
          .columns(['list_id', 'key'])
          .doUpdateSet(({ ref }) => ({ ...place, order_unit: ref('excluded.order_unit') })),
      )
      .execute();
  }
}

/** Carries what has been changed since `before` to the lists that its players are on, for late players' sake too. */
export async function followCorrection(tx: Transaction, before: Order): Promise<void> {
  const rows = await db(tx)
    .selectFrom('team_entries')
    .select(['id', 'list_id', 'order_group', 'order_unit', 'size'])
    .where('order_id', '=', before.id)
    .orderBy('list_id')
    .execute();
  if (rows.length === 0) return;
  const [earlier, later] = [enteredGroups(before), enteredGroups(await requireOrder(tx, before.id))];
  const differ = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);

  for (const [listId, own] of groupBy(rows, ({ list_id }) => list_id)) {
    const [was, now] = [earlier, later].map(
      (all) => all.find(({ position }) => position === own[0].order_group)?.group,
    );
    const list = was && now && differ(was, now) && (await lockList(tx, { id: listId }));
    if (!list) continue;
    const [from, to] = [unitsOf(was), unitsOf(now)];
    for (const { id, order_unit, size: listed } of own) {
      const [old, player] = [from[(order_unit ?? 0) - 1], to[(order_unit ?? 0) - 1]];
      if (!old || !player || !differ(old, player)) continue;
      const sizeKey = Object.keys(old.choices).find((key) => old.choices[key] === listed);
      const size = player.choices[sizeKey ?? ''] ?? listed;
      await db(tx)
        .updateTable('team_entries')
        .set({ answers: JSON.stringify(player.answers), size })
        .where('id', '=', id)
        .execute();
    }
    // Late players who are in a cart have the design that the cart shows.
    for (const fieldId of list.groupId === null ? Object.keys({ ...was.answers, ...now.answers }) : []) {
      if (differ(was.answers[fieldId], now.answers[fieldId])) list.answers[fieldId] = now.answers[fieldId] ?? {};
    }
    await storeDesign(tx, listId, list);
    await keepForTeamList(tx, listId, uploadIds(now));
  }
}

/** The players of whom nothing is left on the order, each as its group's place and its own number. */
export async function refundedPlayers(ctx: Context, orderId: number): Promise<Set<string>> {
  const order = await requireOrder(ctx, orderId);
  const [removed, kept] = [new Set<string>(), new Set<string>()];
  for (const unit of order.units) {
    const kit = order.groups[unit.group]?.kit;
    const position = kit ? order.groups.findIndex((group) => group.kit?.id === kit.id) : unit.group;
    for (let number = unit.number; number < unit.number + unit.count; number++) {
      (unitState(order, unit) === 'removed' ? removed : kept).add(`${position} ${kit?.players[number - 1] ?? number}`);
    }
  }
  return new Set([...removed].filter((player) => !kept.has(player)));
}
