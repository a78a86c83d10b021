import { type Money, sum } from '../money/money';
import type { OrderGroup } from './order';
import type { Share, Totals } from './totals';
import { type OrderCharge, type Priced, sharePrice, type Unit } from './units';

/** Beyond this many items in an order, those that are exactly alike stay in a pile. */
export const MOST_APART = 2000;

const UNTOUCHED = { made: null, revision: 1, shipmentId: null, restocked: false };

/** Whether each of a group's garments is a unit of its own even where none has answers of its own. */
export function keepsApart(group: OrderGroup, groups: readonly OrderGroup[]): boolean {
  const items = sum(groups.flatMap(({ lines }) => lines.map(({ quantity }) => quantity)));
  return items <= MOST_APART && group.answers.some(({ internal }) => !internal);
}

/**
 * Cuts a sale into the parts that can each be shipped or refunded. `taxes` holds the tax by rate of each line, then
 * of its group's fees, and last of the shipping.
 */
export function itemise(
  groups: readonly OrderGroup[],
  totals: Totals,
  taxes: readonly Money[][],
): { units: Unit[]; charges: OrderCharge[] } {
  const remaining = taxes.values();
  const priced = (amount: Money, { discount }: Pick<Share, 'discount'>): Priced => {
    return { amount, discount, taxes: remaining.next().value ?? [], creditId: null };
  };
  const units: Unit[] = [];
  const charges: OrderCharge[] = [];

  for (const [position, group] of groups.entries()) {
    const apart = keepsApart(group, groups);
    let number = 1;
    for (const line of group.lines) {
      const piles = line.unitPrices.flatMap(({ count, price }) =>
        apart ? Array.from({ length: count }, () => ({ count: 1, amount: price })) : { count, amount: price * count },
      );
      const weights = piles.map(({ amount }) => amount);
      for (const [at, price] of sharePrice(priced(line.total, line.share), weights).entries()) {
        const count = piles[at]?.count ?? 0;
        units.push({ ...price, ...UNTOUCHED, group: position, number, count, lineId: line.id });
        number += count;
      }
    }
    charges.push(
      ...feesOf(group, position, priced(group.total - sum(group.lines.map(({ total }) => total)), group.feeShare)),
    );
  }

  // No coupon comes off the shipping, but the tax that it holds may.
  const discount = totals.exempt ? totals.discount - sum([...units, ...charges].map((part) => part.discount)) : 0;
  const shipping = priced(totals.shipping?.cost ?? 0, { discount });
  if (shipping.amount > 0) charges.push({ ...shipping, key: 'shipping', group: null, fee: null });
  return { units, charges };
}

function feesOf({ fees }: OrderGroup, group: number, all: Priced): OrderCharge[] {
  if (all.amount === 0) return [];
  // A fee that takes money off has no share of the tax to call its own.
  if (fees.some(({ amount }) => amount <= 0)) return [{ ...all, key: `fee.${group}`, group, fee: null }];
  const weights = fees.map(({ amount }) => amount);
  return sharePrice(all, weights).map((price, fee) => ({ ...price, key: `fee.${group}.${fee}`, group, fee }));
}
