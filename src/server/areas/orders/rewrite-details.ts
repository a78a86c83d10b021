import type { OrderGroup } from '~/core/orders/order';
import type { Transaction } from '../../platform/shop';
import { indexOrder } from './search-index';
import { db } from './tables';

/** Stores a group's name, answers and labels anew. What was sold, and its totals, stay as they are. */
export async function rewriteDetails(
  tx: Transaction,
  order_id: number,
  groupPosition: number,
  { productId, name, total, lines, ...details }: OrderGroup,
): Promise<void> {
  await db(tx)
    .updateTable('order_groups')
    .set({ name, details: JSON.stringify(details) })
    .where((row) => row.and({ order_id, position: groupPosition }))
    .execute();
  for (const [position, { id, variationId, sku, quantity, total, ...details }] of lines.entries()) {
    await db(tx)
      .updateTable('order_lines')
      .set({ details: JSON.stringify(details) })
      .where((row) => row.and({ order_id, group_position: groupPosition, position }))
      .execute();
  }
  await indexOrder(tx, order_id);
}
