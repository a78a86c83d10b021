import { groupOfKey } from '~/core/cart/view';
import { type Group, type Line, uploadIds } from '~/core/fields/answers';
import { groupBy } from '~/core/lists/group-by';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { eraseUnused, keepForGroup, uploadsInCart } from '../uploads';
import { db } from './tables';

export interface StoredGroup extends Group {
  id: number;
  productId: number;
  /** Only for what a club store sells. */
  storeItemId?: number;
  /** The product's name when it was added, in case it is gone later. */
  name: string;
  lines: (Line & { key: string })[];
}

export interface StoredCart {
  revision: number;
  groups: StoredGroup[];
}

export async function loadCart(ctx: Context, cartId: string): Promise<StoredCart> {
  const cart = await db(ctx).selectFrom('carts').select('revision').where('id', '=', cartId).executeTakeFirst();
  if (!cart) return { revision: 0, groups: [] };

  const rows = await db(ctx)
    .selectFrom('cart_groups as group')
    .innerJoin('cart_lines as line', 'line.group_id', 'group.id')
    .select(['group.id', 'product_id', 'name', 'answers', 'key', 'variation_id', 'choices', 'quantity', 'units'])
    .select('store_item_id')
    .where('cart_id', '=', cartId)
    .where('removed', '=', 0)
    .orderBy('group.id')
    .orderBy('line.id')
    .execute();
  const groups = [...groupBy(rows, ({ id }) => id).values()].map((lines): StoredGroup => {
    const [{ id, product_id, name, answers, store_item_id }] = lines;
    return {
      id,
      productId: product_id,
      ...(store_item_id !== null && { storeItemId: store_item_id }),
      name,
      answers: JSON.parse(answers),
      lines: lines.map(({ key, variation_id, choices, quantity, units }) => ({
        key,
        variationId: variation_id,
        choices: JSON.parse(choices),
        quantity,
        units: JSON.parse(units),
      })),
    };
  });
  return { revision: cart.revision, groups };
}

/** Every change starts here: the row lock makes two requests for one cart take turns. */
export async function lockCart(tx: Transaction, cartId: string): Promise<void> {
  await db(tx)
    .insertInto('carts')
    .values({ id: cartId, revision: 1, updated_at: tx.now() })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((row) => ({ revision: row('carts.revision', '+', 1), updated_at: tx.now() })),
    )
    .execute();
}

export async function insertGroup(
  tx: Transaction,
  cartId: string,
  product: { id: number; name: string },
  group: Group,
  storeItemId: number | null = null,
): Promise<number> {
  const { id } = await db(tx)
    .insertInto('cart_groups')
    .values({
      cart_id: cartId,
      product_id: product.id,
      name: product.name,
      answers: JSON.stringify(group.answers),
      store_item_id: storeItemId,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await insertLines(tx, id, group);
  return id;
}

async function insertLines(tx: Transaction, id: number, group: Group): Promise<void> {
  const lines = group.lines.map((line) => ({ ...lineRow(line), key: randomToken(), group_id: id }));
  await db(tx).insertInto('cart_lines').values(lines).execute();
  await keepForGroup(tx, id, uploadIds(group));
}

/** Gives a group new answers and any number of new lines. It keeps its place in the cart. */
export async function replaceGroup(tx: Transaction, id: number, group: Group): Promise<void> {
  await storeAnswers(tx, id, group);
  await db(tx).deleteFrom('cart_lines').where('group_id', '=', id).execute();
  await insertLines(tx, id, group);
}

async function storeAnswers(tx: Transaction, id: number, { answers }: Group): Promise<void> {
  await db(tx)
    .updateTable('cart_groups')
    .set({ answers: JSON.stringify(answers) })
    .where('id', '=', id)
    .execute();
}

/** Gives a group new answers and as many new lines as it has. It keeps its place in the cart, and its lines' keys. */
export async function rewriteGroup(tx: Transaction, stored: StoredGroup, group: Group): Promise<void> {
  await storeAnswers(tx, stored.id, group);
  for (const [index, { key }] of stored.lines.entries()) {
    const line = group.lines[index];
    if (line) await db(tx).updateTable('cart_lines').set(lineRow(line)).where('key', '=', key).execute();
  }
  await keepForGroup(tx, stored.id, uploadIds(group));
}

export async function deleteGroup(tx: Transaction, id: number): Promise<void> {
  await db(tx).deleteFrom('cart_groups').where('id', '=', id).execute();
}

export async function cartHolding(ctx: Context, groupId: number): Promise<string | null> {
  const group = await db(ctx).selectFrom('cart_groups').select('cart_id').where('id', '=', groupId).executeTakeFirst();
  return group?.cart_id ?? null;
}

/** Takes a group out of whichever cart holds it. */
export async function withdrawGroup(tx: Transaction, id: number): Promise<void> {
  const cartId = await cartHolding(tx, id);
  if (cartId) await lockCart(tx, cartId);
  await deleteGroup(tx, id);
}

function lineRow({ variationId, choices, quantity, units }: Line) {
  return { variation_id: variationId, choices: JSON.stringify(choices), quantity, units: JSON.stringify(units) };
}

function groupsOf(ctx: Context, cartId: string) {
  return db(ctx).selectFrom('cart_groups').select('id').where('cart_id', '=', cartId);
}

function lineOf(tx: Transaction, cartId: string, key: string) {
  const lines = db(tx).updateTable('cart_lines').where('group_id', 'in', groupsOf(tx, cartId));
  const groupId = groupOfKey(key);
  return groupId === null ? lines.where('key', '=', key) : lines.where('group_id', '=', groupId);
}

export async function storeQuantity(tx: Transaction, cartId: string, key: string, quantity: number): Promise<void> {
  await lineOf(tx, cartId, key).set({ quantity }).execute();
}

export async function markRemoved(tx: Transaction, cartId: string, key: string): Promise<void> {
  await db(tx)
    .deleteFrom('cart_lines')
    .where('removed', '=', 1)
    .where('group_id', 'in', groupsOf(tx, cartId))
    .execute();
  await db(tx)
    .deleteFrom('cart_groups')
    .where('cart_id', '=', cartId)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('cart_lines').select('id').whereRef('group_id', '=', 'cart_groups.id'))),
    )
    .execute();
  await lineOf(tx, cartId, key).set({ removed: 1 }).execute();
}

/** False when the line is not this cart's, or is gone for good. */
export async function unmarkRemoved(tx: Transaction, cartId: string, key: string): Promise<boolean> {
  const { numUpdatedRows } = await lineOf(tx, cartId, key).set({ removed: 0 }).executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

export async function emptyCart(tx: Transaction, cartId: string): Promise<void> {
  await lockCart(tx, cartId);
  await db(tx).deleteFrom('cart_groups').where('cart_id', '=', cartId).execute();
}

export async function moveGroups(tx: Transaction, fromId: string, toId: string): Promise<void> {
  for (const id of [fromId, toId].sort()) await lockCart(tx, id);
  await db(tx).updateTable('cart_groups').set({ cart_id: toId }).where('cart_id', '=', fromId).execute();
}

export async function moveGroup(tx: Transaction, id: number, toId: string): Promise<void> {
  await db(tx).updateTable('cart_groups').set({ cart_id: toId }).where('id', '=', id).execute();
}

/** Starts the id of a cart that holds a quotation's goods. No visitor has it, and it is never cleared as abandoned. */
export const HELD = 'held:';

export function heldCartId(): string {
  return HELD + randomToken();
}

/** With the artwork that nothing else holds. */
export async function deleteCart(tx: Transaction, cartId: string): Promise<void> {
  const uploads = await uploadsInCart(tx, cartId);
  await db(tx).deleteFrom('carts').where('id', '=', cartId).execute();
  await eraseUnused(tx, uploads);
}

/** A cart without what club stores sell, which belongs to their rounds and cannot be quoted. */
export async function loadShopGoods(ctx: Context, cartId: string): Promise<StoredCart> {
  const { revision, groups } = await loadCart(ctx, cartId);
  return { revision, groups: groups.filter(({ storeItemId }) => storeItemId === undefined) };
}

/** Lock the cart first. */
export async function clearShopGoods(tx: Transaction, cartId: string): Promise<void> {
  await db(tx).deleteFrom('cart_groups').where('cart_id', '=', cartId).where('store_item_id', 'is', null).execute();
}

export async function isOnQuotation(ctx: Context, groupId: number): Promise<boolean> {
  return (await cartHolding(ctx, groupId))?.startsWith(HELD) ?? false;
}
