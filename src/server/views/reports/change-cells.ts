import { groupBy } from '~/core/lists/group-by';
import { sum, toDecimal } from '~/core/money/money';
import type { Order } from '~/core/orders/order';
import { dayAt } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { db } from '../db';

export const CHANGE_COLUMNS: string[] = ['Total when placed', 'Tax when placed', 'Change dates'];

/** A change rewrites an order's figures, so the books get the first ones too. */
export async function changeCells(ctx: Context, orders: Order[]): Promise<(order: Order) => string[]> {
  const ids = orders.map(({ id }) => id);
  const originals = await db(ctx).selectFrom('order_originals').selectAll().where('order_id', 'in', ids).execute();
  const changes = await db(ctx)
    .selectFrom('order_changes')
    .select(['order_id', 'at'])
    .where('order_id', 'in', ids)
    .orderBy('id')
    .execute();
  const firstTotals = new Map<number, Order['totals']>(
    originals.map(({ order_id, sale }) => [order_id, JSON.parse(sale).totals]),
  );
  const changesOf = groupBy(changes, (change) => change.order_id);
  return ({ id, totals, currency }) => {
    const { total, taxes } = firstTotals.get(id) ?? totals;
    const days = changesOf.get(id)?.map(({ at }) => dayAt(at, ctx.settings.time_zone));
    const figures = [total, sum(taxes.map(({ amount }) => amount))].map((amount) =>
      toDecimal(amount, currency.decimals),
    );
    return [...figures, [...new Set(days)].join(', ')];
  };
}
