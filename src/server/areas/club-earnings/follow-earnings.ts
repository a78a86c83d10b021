import type { OrderStore } from '~/core/clubs/club';
import { earningsOf } from '~/core/clubs/order-items';
import { earnsForClub } from '~/core/clubs/share';
import { currencyKey, type EarningKind } from '~/core/clubs/statement';
import { sum } from '~/core/money/money';
import type { Order } from '~/core/orders/order';
import { countOf } from '~/core/orders/units';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** Writes down any difference between what an order earns its club and what it did. The caller holds the order's lock. */
export async function followEarnings(
  tx: Transaction,
  order: Order & { store: OrderStore },
  pendingCredits: ReadonlySet<number>,
): Promise<void> {
  const earlier = await db(tx)
    .selectFrom('club_earnings')
    .select(['position', 'count', 'amount'])
    .where('order_id', '=', order.id)
    .execute();
  const rows = earningsOf(order, pendingCredits).flatMap(({ position, item, ...now }) => {
    const known = earlier.filter((row) => row.position === position);
    const count = now.count - countOf(known);
    const amount = now.amount - sum(known.map((row) => row.amount));
    if (count === 0 && amount === 0) return [];
    const kind = known.length === 0 ? 'sold' : kindOfMove(order, count);
    return {
      ...{ order_id: order.id, club_id: order.store.clubId, store_id: order.store.id, position, item },
      ...{ kind, count, amount, currency: currencyKey(order.currency), at: tx.now() },
    };
  });
  if (rows.length > 0) await db(tx).insertInto('club_earnings').values(rows).execute();
}

function kindOfMove(order: Order, count: number): EarningKind {
  if (order.cancelledAt !== null) return 'cancelled';
  // An unpaid order that is put on hold stops earning, though nothing has come off it.
  return count < 0 && earnsForClub(order) ? 'takenOff' : 'adjusted';
}
