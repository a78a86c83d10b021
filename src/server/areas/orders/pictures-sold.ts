import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import { db } from './tables';

/** The pictures on the orders placed or changed since then. One may be put on a product, ordered and taken off again unseen. */
export async function picturesSold<Details>(
  ctx: Context,
  table: 'order_groups' | 'order_lines',
  instant: number,
  picturesIn: (details: Details) => number[],
): Promise<number[]> {
  const orders = await db(ctx).selectFrom('orders').select('id').where('placed_at', '>=', instant).execute();
  const changed = await db(ctx)
    .selectFrom('order_changes')
    .select('order_id as id')
    .where('at', '>=', instant)
    .execute();
  const found = new Set<number>();
  for (const ids of batches([...orders, ...changed].map(({ id }) => id))) {
    const rows = await db(ctx).selectFrom(table).select('details').where('order_id', 'in', ids).execute();
    for (const id of rows.flatMap(({ details }) => picturesIn(JSON.parse(details)))) found.add(id);
    await yieldToEventLoop();
  }
  return [...found];
}
