import type { Design } from '~/core/roster/row-cells';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { db } from './tables';

export interface TeamList extends Design {
  id: number;
  shareKey: string;
  coachKey: string;
  productId: number;
  open: boolean;
  groupId: number | null;
}

/** Which of a list's two secrets someone holds, the group that it is in their cart, or its own id. */
export type ListKey = { share: string } | { coach: string } | { group: number } | { id: number };

function columnOf(key: ListKey) {
  if ('id' in key) return ['id', key.id] as const;
  if ('group' in key) return ['group_id', key.group] as const;
  return 'share' in key ? (['share_key', key.share] as const) : (['coach_key', key.coach] as const);
}

const designRow = ({ choices, answers }: Design) => ({
  choices: JSON.stringify(choices),
  answers: JSON.stringify(answers),
});

export async function findList(ctx: Context, key: ListKey): Promise<TeamList | null> {
  const [column, secret] = columnOf(key);
  if (!/^\w+$/.test(String(secret))) return null;
  const row = await db(ctx).selectFrom('team_lists').selectAll().where(column, '=', secret).executeTakeFirst();
  if (!row) return null;
  return {
    id: row.id,
    shareKey: row.share_key,
    coachKey: row.coach_key,
    productId: row.product_id,
    choices: JSON.parse(row.choices),
    answers: JSON.parse(row.answers),
    open: row.closed === 0,
    groupId: row.group_id,
  };
}

/** Every change starts here, so that players and coach take turns. */
export async function lockList(tx: Transaction, key: ListKey): Promise<TeamList | null> {
  const found = await findList(tx, key);
  if (!found) return null;
  await db(tx)
    .updateTable('team_lists')
    .set((row) => ({ revision: row('revision', '+', 1), updated_at: tx.now() }))
    .where('id', '=', found.id)
    .execute();
  return findList(tx, key);
}

export async function insertList(
  tx: Transaction,
  visitorId: string,
  product: { id: number; name: string },
  design: Design,
): Promise<{ id: number; coachKey: string }> {
  return db(tx)
    .insertInto('team_lists')
    .values({
      ...designRow(design),
      share_key: randomToken(),
      coach_key: randomToken(),
      visitor_id: visitorId,
      product_id: product.id,
      product_name: product.name,
      created_at: tx.now(),
      updated_at: tx.now(),
    })
    .returning(['id', 'coach_key as coachKey'])
    .executeTakeFirstOrThrow();
}

export async function setOpen(tx: Transaction, id: number, open: boolean): Promise<void> {
  await db(tx)
    .updateTable('team_lists')
    .set({ closed: open ? 0 : 1 })
    .where('id', '=', id)
    .execute();
}

export async function storeDesign(tx: Transaction, id: number, design: Design): Promise<void> {
  await db(tx).updateTable('team_lists').set(designRow(design)).where('id', '=', id).execute();
}

/** A list that is in a cart is closed, and has the design that the cart has. */
export async function markInCart(tx: Transaction, id: number, groupId: number, design: Design): Promise<void> {
  await db(tx)
    .updateTable('team_lists')
    .set({ ...designRow(design), closed: 1, group_id: groupId })
    .where('id', '=', id)
    .execute();
}

export async function deleteList(tx: Transaction, id: number): Promise<void> {
  await db(tx).deleteFrom('team_lists').where('id', '=', id).execute();
}
