import { LINE_VERSION, type OrderGroup } from '~/core/orders/order';
import { batches } from '../../platform/db/batches';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** Stores the groups and lines of an order that has none. */
export async function saveGroups(tx: Transaction, order_id: number, all: readonly OrderGroup[]): Promise<void> {
  const groups = all.map(({ productId, name, total, lines: _, ...details }, position) => ({
    ...{ order_id, position, name, total },
    product_id: productId,
    kit_product_id: details.kit?.productId ?? null,
    details: JSON.stringify(details),
  }));
  const lines = all.flatMap((group, group_position) =>
    group.lines.map(({ id, variationId, sku, quantity, total, ...details }, position) => ({
      ...{ order_id, id, group_position, position, sku, quantity, total },
      version: LINE_VERSION,
      variation_id: variationId,
      details: JSON.stringify(details),
    })),
  );
  for (const batch of batches(groups)) await db(tx).insertInto('order_groups').values(batch).execute();
  for (const batch of batches(lines)) await db(tx).insertInto('order_lines').values(batch).execute();
}
