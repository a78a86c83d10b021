import Big from 'big.js';
import { groupBy } from '../lists/group-by';
import { allocate, type Money, roundMoney, sum } from '../money/money';
import { balanceDue } from '../orders/balance';
import type { Order } from '../orders/order';
import { saleValue } from '../orders/sale-value';
import { grossOf, type Priced, type Unit } from '../orders/units';
import type { ShareRule } from './club';

/** One item: its price, what was asked for it after coupons, and what that leaves without tax. */
interface Sold {
  price: Money;
  asked: Money;
  net: Money;
}

/** A coupon takes its part of a fixed amount too. */
function shareOn(rule: ShareRule, { price, asked, net }: Sold): Money {
  if (net <= 0 || price <= 0) return 0;
  if ('percent' in rule) return roundMoney(new Big(net).times(rule.percent).div(100));
  return Math.min(net, roundMoney(new Big(rule.amount).times(asked).div(price)));
}

/** Each item of a pile is rounded by itself, so that cutting the pile to ship or refund some of it moves no cent. */
function shareOnPile(rule: ShareRule, { price, asked, net }: Sold, count: number): Money {
  const dearer = asked % count;
  const each = (extra: number): Sold => {
    const own = Math.floor(asked / count) + extra;
    const ownNet = asked === 0 ? 0 : roundMoney(new Big(net).times(own).div(asked));
    return { price: Math.round(price / count), asked: own, net: ownNet };
  };
  return dearer * shareOn(rule, each(1)) + (count - dearer) * shareOn(rule, each(0));
}

/**
 * The club's share of each of an order's units, in their order, whether or not it has since been refunded. It follows from
 * the rule that was frozen with the unit's group, and the unit's own price after discounts and without tax. A kit's player
 * earns once, over the garments that changes have left them.
 */
export function unitShares({ groups, units, totals }: Pick<Order, 'groups' | 'units' | 'totals'>): Money[] {
  const netOf = ({ amount, discount, taxes }: Unit) =>
    Math.max(0, amount - discount - (totals.taxIncluded ? sum(taxes) : 0));
  const items = groupBy(
    units.filter(({ removed }) => !removed),
    ({ group, number }) => {
      const { kit } = groups[group] ?? {};
      return kit ? `kit ${kit.id} ${kit.players[number - 1]}` : `${group} ${number}`;
    },
  );

  const shares = new Map<Unit, Money>();
  for (const parts of items.values()) {
    const [{ group, count }] = parts;
    const rule = groups[group]?.storeItem?.share;
    if (!rule) continue;
    const nets = parts.map(netOf);
    // What staff waived in a change was never asked for, so it is no discount on the club's amount.
    const price = sum(parts.map(({ amount, waived = 0 }) => amount - waived));
    const asked = sum(parts.map(({ amount, discount }) => amount - discount));
    const own = allocate(shareOnPile(rule, { price, asked, net: sum(nets) }, count), nets);
    for (const [at, unit] of parts.entries()) shares.set(unit, own[at] ?? 0);
  }
  return units.map((unit) => shares.get(unit) ?? 0);
}

/** As the sales report counts: from when it may be made, and through a hold once it is paid. */
export function earnsForClub({ fulfilment, paidAt, cancelledAt }: Order): boolean {
  return cancelledAt === null && (fulfilment !== 'waiting' || paidAt !== null);
}

/** Whether a part is still on the order. A credit that no provider has taken on yet may come to nothing. */
export function isKept({ creditId }: Priced, pendingCredits: ReadonlySet<number>): boolean {
  return creditId === null || pendingCredits.has(creditId);
}

/**
 * What each unit earns as the order stands. One that was refunded earns nothing. Money that went back for no unit in
 * particular, as goodwill or in a dispute, takes the same part of the share as it does of what is left of the order.
 */
export function earnedShares(order: Order, pendingCredits: ReadonlySet<number>): Money[] {
  if (!earnsForClub(order)) return order.units.map(() => 0);
  const gross = (part: Priced) => (isKept(part, pendingCredits) ? grossOf(part, order.totals.taxIncluded) : 0);
  // What a change has asked for, and has not come yet, is held against the units that it made dearer.
  const dearer = order.units.map((unit) => (unit.awaitsPayment ? gross(unit) : 0));
  const awaited = order.reopenedAt === undefined ? 0 : Math.max(0, Math.min(balanceDue(order), sum(dearer)));
  const unpaid = allocate(awaited, dearer);
  const frozen = unitShares(order);
  const shares = order.units.map((unit, at) => partOf(frozen[at] ?? 0, gross(unit) - (unpaid[at] ?? 0), gross(unit)));

  const worth = sum([...order.units, ...order.charges].map(gross)) - awaited;
  return allocate(partOf(sum(shares), Math.min(worth, saleValue(order)), worth), shares);
}

function partOf(amount: Money, part: Money, whole: Money): Money {
  return part <= 0 ? 0 : roundMoney(new Big(amount).times(part).div(whole));
}
