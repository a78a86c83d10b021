import { productPath } from '~/core/catalog/paths';
import type { Order } from '~/core/orders/order';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { fingerprint, randomToken } from '../../platform/tokens';
import { publishedProducts } from '../catalog';
import { db } from './tables';

export interface Invite {
  orderId: number;
  productId: number;
  email: string;
}

/**
 * The path for a review request's link. Whoever follows it may write one verified review.
 * Null when the order does not hold the product, or the product takes no reviews.
 */
export async function inviteReview(
  tx: Transaction,
  order: Pick<Order, 'id' | 'email' | 'groups'>,
  productId: number,
): Promise<string | null> {
  const [product] = await publishedProducts(tx, [productId]);
  const isHeld = order.groups.some((group) => group.productId === productId || group.kit?.productId === productId);
  if (!product?.reviewsAllowed || !isHeld) return null;
  const key = randomToken();
  await db(tx)
    .insertInto('review_invites')
    .values({ key: fingerprint(key), order_id: order.id, product_id: productId, email: order.email.toLowerCase() })
    .execute();
  return `${productPath(product)}?review_key=${key}#review_form`;
}

/** The invitation behind a link, unless any link for that order and product has been used. */
export async function openInvite(ctx: Context, productId: number, key: string): Promise<Invite | null> {
  if (!key) return null;
  const rows = await db(ctx)
    .selectFrom('review_invites as given')
    .innerJoin('review_invites as sibling', (join) =>
      join.onRef('sibling.order_id', '=', 'given.order_id').onRef('sibling.product_id', '=', 'given.product_id'),
    )
    .select(['given.order_id as orderId', 'given.email', 'sibling.used'])
    .where('given.key', '=', fingerprint(key))
    .where('given.product_id', '=', productId)
    .execute();
  const [invite] = rows;
  if (!invite || rows.some(({ used }) => used)) return null;
  return { productId, orderId: invite.orderId, email: invite.email };
}

/** False when another review used it first. */
export async function spendInvite(tx: Transaction, { orderId, productId }: Invite): Promise<boolean> {
  const { numUpdatedRows } = await db(tx)
    .updateTable('review_invites')
    .set({ used: 1 })
    .where('order_id', '=', orderId)
    .where('product_id', '=', productId)
    .where('used', '=', 0)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** An order that still waits for its money does not count: anyone can place one. */
export async function hasBought(ctx: Context, accountId: number, productId: number): Promise<boolean> {
  const order = await db(ctx)
    .selectFrom('orders')
    .innerJoin('order_groups', 'order_groups.order_id', 'orders.id')
    .select('orders.id')
    .where('orders.account_id', '=', accountId)
    .where((row) => row.or({ 'order_groups.product_id': productId, 'order_groups.kit_product_id': productId }))
    .where('orders.fulfilment', 'not in', ['waiting', 'cancelled'])
    .limit(1)
    .executeTakeFirst();
  return order !== undefined;
}

export async function voidInvites(tx: Transaction, orderId: number): Promise<void> {
  await db(tx).deleteFrom('review_invites').where('order_id', '=', orderId).execute();
}
