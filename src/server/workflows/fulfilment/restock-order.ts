import type { Order } from '~/core/orders/order';
import { sharesDue, totalOfShares } from '~/core/orders/stock-shares';
import { isReplacement, type Unit, unitKey } from '~/core/orders/units';
import { releaseSlots } from '../../areas/bookings';
import { countUnitsSold } from '../../areas/catalog';
import * as orders from '../../areas/orders';
import { type Holding, holdingsOf, type Movement, recordMovements, releaseStock } from '../../areas/stock';
import type { Transaction } from '../../platform/shop';

type Return = Omit<Movement, 'balance'>;

/**
 * Gives back what these units took, to where it came from, and each only once. It also frees the places of all who
 * are no longer coming, since a place cannot be unfit for sale. `order` was read under its lock, after the last change
 * to its units.
 */
export async function restockUnits(
  tx: Transaction,
  order: Order,
  wanted: readonly Unit[],
  cause: { actor: string; reason: 'cancelled' | 'refunded' },
): Promise<void> {
  const units = wanted.filter(({ restocked }) => !restocked).map((unit) => ({ ...unit, restocked: true }));
  await orders.saveUnits(tx, order.id, units);
  const returns = returnsOf(order, await holdingsOf(tx, order.id), wanted, await refundedUnits(tx, order));

  const goods = returns.filter(({ slot }) => slot === null);
  const counts = await releaseStock(tx, new Map(goods.map(({ itemId, change }) => [itemId, change])));
  const booked = await releaseSlots(
    tx,
    returns.flatMap(({ productId, slot, change }) => (slot === null ? [] : { productId, start: slot, places: change })),
  );
  const movements = returns.flatMap((back) => {
    const places = booked.find(({ productId, start }) => productId === back.productId && start === back.slot);
    const balance = back.slot === null ? counts.get(back.itemId) : places && 0 - places.taken;
    return balance === undefined ? [] : { ...back, balance };
  });
  await recordMovements(tx, movements, { ...cause, orderId: order.id });
  for (const { productId } of movements) tx.announce(`product:${productId}`);
}

function returnsOf(order: Order, holdings: Holding[], wanted: readonly Unit[], refunded: Set<Unit>): Return[] {
  const keys = new Set(wanted.map(unitKey));
  const isBack = (unit: Unit) => unit.restocked || keys.has(unitKey(unit));
  const going = wanted.filter(({ restocked }) => !restocked);
  const staying = new Set(order.units.filter((unit) => !isBack(unit) && !refunded.has(unit)).map(({ group }) => group));
  const ended = new Set(going.map(({ group }) => group).filter((group) => !staying.has(group)));
  const isCancelled = order.cancelledAt !== null;
  const absent = order.units.filter(
    (unit) => isCancelled || isBack(unit) || (refunded.has(unit) && unit.shipmentId === null),
  );
  const isAllBack = wanted.length > 0 && order.units.every(isBack);

  return holdings.flatMap((holding) => {
    const { productId, itemId, slot, held, isExact } = holding;
    const shares = sharesDue(holding, slot === null ? going : absent, ended);
    const takesRest = !isExact && (slot === null ? isAllBack : absent.length === order.units.length);
    const change = takesRest ? held : Math.min(held, totalOfShares(shares));
    return change > 0 ? { productId, itemId, slot, change, shares } : [];
  });
}

/** Those of `order.units` whose refund has counted. One that is still on its way may yet fail. */
export async function refundedUnits(tx: Transaction, order: Order): Promise<Set<Unit>> {
  if (order.units.every(({ creditId }) => creditId === null)) return new Set();
  const counted = (await orders.creditsOf(tx, order.id)).filter(({ creditedAt }) => creditedAt !== null);
  return new Set(order.units.filter(({ creditId }) => counted.some(({ id }) => id === creditId)));
}

/**
 * Puts back what a cancellation without a restock left out. A garment that was refunded and not restocked stays out,
 * as it does at any cancellation, unless it went in the refund that emptied the order.
 */
export async function restockCancelled(tx: Transaction, order: Order, actor: string): Promise<void> {
  const refunded = await refundedUnits(tx, order);
  const isEmptied = refunded.size === order.units.length;
  const last = isEmptied ? order.units.reduce((most, { creditId }) => Math.max(most, creditId ?? 0), 0) : null;
  const units = order.units.filter((unit) => !refunded.has(unit) || unit.creditId === last);
  await restockUnits(tx, order, units, { actor, reason: 'cancelled' });
}

/** Takes units out of their products' popularity. */
export function uncountSales(tx: Transaction, order: Order, units: readonly Unit[]): Promise<void> {
  return recountSales(tx, order, { sold: [], unsold: units });
}

export async function recountSales(
  tx: Transaction,
  { groups }: Order,
  { sold, unsold }: Record<'sold' | 'unsold', readonly Unit[]>,
): Promise<void> {
  const moved = new Map<number, number>();
  for (const [at, unit] of [...sold, ...unsold].entries()) {
    const { productId: own = 0, kit } = groups[unit.group] ?? {};
    // A kit was counted once for each player.
    if ((kit && !kit.leads) || isReplacement(unit)) continue;
    const productId = kit?.productId ?? own;
    moved.set(productId, (moved.get(productId) ?? 0) + (at < sold.length ? unit.count : -unit.count));
  }
  await countUnitsSold(tx, moved);
}
