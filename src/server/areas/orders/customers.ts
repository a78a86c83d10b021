import { sql } from 'kysely';
import type { OrderList } from '~/core/accounts/order-summary';
import { groupBy } from '~/core/lists/group-by';
import { sum } from '~/core/money/money';
import type { Order, OrderLine } from '~/core/orders/order';
import type { Context } from '../../platform/context';
import type { Writer } from '../../platform/shop';
import { BALANCE_DUE } from './balance';
import { orderById } from './find-orders';
import { db } from './tables';

/** Gives an account the guest orders that were placed under its address. Only a confirmed address has an account. */
export async function claimOrders(ctx: Writer, customerId: number, accountId: number): Promise<void> {
  await db(ctx)
    .updateTable('orders')
    .set({ account_id: accountId })
    .where('customer_id', '=', customerId)
    .where('account_id', 'is', null)
    .execute();
}

/** Someone else's order and one that does not exist look the same. */
export async function accountOrder(ctx: Context, accountId: number, id: number): Promise<Order | null> {
  const order = await orderById(ctx, id);
  return order?.accountId === accountId ? order : null;
}

/** Oldest first. */
export async function orderIdsOf(ctx: Context, customerId: number): Promise<number[]> {
  return (
    await db(ctx).selectFrom('orders').select('id').where('customer_id', '=', customerId).orderBy('id').execute()
  ).map(({ id }) => id);
}

/** The visitor ids of the guest browsers in which this person ordered, and nobody else did. */
export async function browsersOf(ctx: Context, customerId: number): Promise<string[]> {
  const used = db(ctx)
    .selectFrom('orders')
    .select('cart_id')
    .where('customer_id', '=', customerId)
    .where('cart_id', '!=', '');
  const rows = await db(ctx)
    .selectFrom('orders')
    .select('cart_id')
    .where('cart_id', 'in', used)
    .where('cart_id', 'not in', db(ctx).selectFrom('accounts').select('visitor_id'))
    .groupBy('cart_id')
    .having(sql`min(case when customer_id = ${customerId} then 1 else 0 end)`, '=', sql.lit(1))
    .execute();
  return rows.map(({ cart_id }) => cart_id);
}

/** Newest first. A page past the end gives the last one. */
export async function listAccountOrders(
  ctx: Context,
  accountId: number,
  wantedPage: number,
  perPage: number,
): Promise<OrderList> {
  const own = db(ctx).selectFrom('orders').where('account_id', '=', accountId);
  const { count } = await own.select((row) => row.fn.countAll<number>().as('count')).executeTakeFirstOrThrow();
  if (count === 0) return { orders: [], page: 1, pages: 1 };
  const pages = Math.ceil(count / perPage);
  const page = Math.min(wantedPage, pages);

  const shown = own
    .orderBy('id', 'desc')
    .limit(perPage)
    .offset((page - 1) * perPage);
  const rows = await shown
    .select(['id', 'placed_at as placedAt', 'payment', 'fulfilment', 'currency', 'total', 'totals'])
    .select(['payment_method as paymentMethod', 'on_terms'])
    .select(BALANCE_DUE.as('balanceDue'))
    .execute();
  const lines = await db(ctx)
    .selectFrom('order_lines as line')
    .innerJoin('order_groups as group', (join) =>
      join.onRef('group.order_id', '=', 'line.order_id').onRef('group.position', '=', 'line.group_position'),
    )
    .select(['line.order_id', 'name', 'quantity', 'line.details'])
    .where('line.order_id', 'in', shown.select('id'))
    .orderBy('group.position')
    .orderBy('line.position')
    .execute();
  const linesOf = groupBy(lines, (line) => line.order_id);

  const orders = rows.map(({ totals, on_terms, ...row }) => {
    const bought = linesOf.get(row.id);
    const first: Pick<OrderLine, 'picture'> | undefined = bought && JSON.parse(bought[0].details);
    return {
      ...row,
      ...(on_terms === 1 && { onTerms: true as const }),
      currency: JSON.parse(row.currency),
      isPickup: Boolean(JSON.parse(totals).shipping?.pickup),
      names: [...new Set(bought?.map(({ name }) => name))],
      picture: first?.picture ?? null,
      units: sum(bought?.map(({ quantity }) => quantity) ?? []),
    };
  });
  return { orders, page, pages };
}
