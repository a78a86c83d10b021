import type { Order } from '~/core/orders/order';
import { saleValue } from '~/core/orders/sale-value';
import { sumOf } from '../../platform/db/sums';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** Dates any change to what the order counts for, so that its first total and its changes always add up to that. */
export async function recordSaleChange(tx: Transaction, order: Order): Promise<void> {
  const earlier = db(tx)
    .selectFrom('sale_changes')
    .select((row) => sumOf(row.ref('amount')).as('known'))
    .where('order_id', '=', order.id);
  const { known, total_changed } = await db(tx)
    .selectFrom('orders')
    .select(['total_changed', earlier.as('known')])
    .where('id', '=', order.id)
    .executeTakeFirstOrThrow();
  const amount = saleValue(order) - (order.totals.total - total_changed) - (known ?? 0);
  if (amount !== 0)
    await db(tx).insertInto('sale_changes').values({ order_id: order.id, at: tx.now(), amount }).execute();
}
