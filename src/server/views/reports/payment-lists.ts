import { groupBy } from '~/core/lists/group-by';
import { toDecimal } from '~/core/money/money';
import { METHOD_WORDS } from '~/core/office/order-words';
import type { Order } from '~/core/orders/order';
import { dayAt } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { db } from '../db';

/** For each of these orders, a line for every payment that has come, such as `2026-03-09 Bank transfer 30.00`. */
export async function paymentLists(ctx: Context, orders: Order[]): Promise<(order: Order) => string> {
  const ids = orders.map(({ id }) => id);
  const paid = await db(ctx)
    .selectFrom('payments')
    .select(['order_id', 'method', 'amount', 'currency', 'created_at'])
    .where('order_id', 'in', ids)
    .where('state', '=', 'paid')
    .orderBy('id')
    .execute();
  const byOrder = groupBy(paid, (payment) => payment.order_id);
  return ({ id, currency: { code, decimals } }) => {
    const lines = byOrder.get(id)?.map(({ method, amount, currency, created_at }) => {
      const sum = `${toDecimal(amount, decimals)}${currency === code ? '' : ` ${currency}`}`;
      return `${dayAt(created_at, ctx.settings.time_zone)} ${METHOD_WORDS[method]} ${sum}`;
    });
    return lines?.join('\n') ?? '';
  };
}
