import type { CountingChange, StockReason } from '~/core/catalog/stock-history';
import { groupBy } from '~/core/lists/group-by';
import { sum } from '~/core/money/money';
import type { StockShare } from '~/core/orders/stock-shares';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

export interface StockCause {
  reason: StockReason;
  actor: string;
  orderId?: number;
}

/** A count, or with `slot` the places of one of a product's sessions. */
export interface Holder {
  productId: number;
  itemId: number;
  slot: string | null;
}

export interface Movement extends Holder {
  change: number;
  balance: number | null;
  counting?: CountingChange | null;
  shares?: readonly StockShare[];
}

/** What an order took from one holder, and how much of that it still has. */
export interface Holding extends Holder, Record<'taken' | 'returned', StockShare[]> {
  held: number;
  /** False for a sale from before the ledger, whose shares were worked out afterwards and may not cover it all. */
  isExact: boolean;
}

/** Call it in the transaction that changed the counts, while their rows are locked, so that ids follow the balances. */
export async function recordMovements(
  tx: Transaction,
  movements: readonly Movement[],
  cause: StockCause,
): Promise<void> {
  const { reason, actor, orderId: order_id = null } = cause;
  const at = tx.now();
  for (const batch of batches(movements)) {
    const rows = batch.map(({ productId, itemId, slot, change, balance, counting = null, shares }) => ({
      ...{ at, product_id: productId, item_id: itemId, slot, change, balance, reason, counting, order_id, actor },
      shares: shares ? JSON.stringify(shares) : null,
    }));
    await db(tx).insertInto('stock_movements').values(rows).execute();
  }
}

/** Leaves out the holders to which it has given everything back. */
export async function holdingsOf(ctx: Context, orderId: number): Promise<Holding[]> {
  // A spoiled blank is gone for good, and no unit holds it.
  const rows = await db(ctx)
    .selectFrom('stock_movements')
    .selectAll()
    .where('order_id', '=', orderId)
    .where('reason', '!=', 'spoiled')
    .execute();
  const sharesIn = (some: typeof rows) => some.flatMap(({ shares }): StockShare[] => JSON.parse(shares ?? '[]'));
  return [...groupBy(rows, ({ item_id, slot }) => `${item_id} ${slot}`).values()]
    .map((own) => ({
      ...{ productId: own[0].product_id, itemId: own[0].item_id, slot: own[0].slot },
      taken: sharesIn(own.filter(({ change }) => change < 0)),
      returned: sharesIn(own.filter(({ change }) => change > 0)),
      held: -sum(own.map(({ change }) => change)),
      isExact: own.every(({ balance }) => balance !== null),
    }))
    .filter(({ held }) => held > 0);
}

/** For products that have been deleted, whose counts and slots went with them. */
export async function deleteMovements(tx: Transaction, productIds: readonly number[]): Promise<void> {
  for (const ids of batches(productIds)) {
    await db(tx).deleteFrom('stock_movements').where('product_id', 'in', ids).execute();
  }
}
