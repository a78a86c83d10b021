import Big from 'big.js';
import { allocate, type Money, roundMoney, sum } from '../money/money';
import type { Order } from '../orders/order';
import type { Unit } from '../orders/units';
import type { ShareRule } from './club';

/** What the club earns on `count` items that brought in `net`, of a price before discounts of `full`. A discount takes its part of a fixed amount too. */
export function shareOn(rule: ShareRule, { net, full, count }: { net: Money; full: Money; count: number }): Money {
  if ('percent' in rule) return roundMoney(new Big(net).times(rule.percent).div(100));
  return full === 0 ? 0 : Math.min(net, roundMoney(new Big(rule.amount * count).times(net).div(full)));
}

/**
 * The club's share of each of an order's units, in their order, whether or not it has since been refunded. It follows from
 * the rule that was frozen with the unit's group, and the unit's own price after discounts and without tax. A kit's player
 * earns once, over all their garments.
 */
export function unitShares({ groups, units, totals }: Pick<Order, 'groups' | 'units' | 'totals'>): Money[] {
  const netOf = ({ amount, discount, taxes }: Unit) => amount - discount - (totals.taxIncluded ? sum(taxes) : 0);
  const fullOf = (unit: Unit) =>
    unit.amount === unit.discount
      ? unit.amount
      : roundMoney(new Big(netOf(unit)).times(unit.amount).div(unit.amount - unit.discount));
  const sold = new Map<string, Unit[]>();
  for (const unit of units) {
    const { kit } = groups[unit.group] ?? {};
    const key = kit ? `kit ${kit.id} ${kit.players[unit.number - 1]}` : `${unit.group} ${unit.number}`;
    sold.set(key, [...(sold.get(key) ?? []), unit]);
  }

  const shares = new Map<Unit, Money>();
  for (const alike of sold.values()) {
    const [first] = alike;
    const rule = first && groups[first.group]?.storeItem?.share;
    const nets = alike.map(netOf);
    if (!rule || sum(nets) <= 0) continue;
    const whole = shareOn(rule, { net: sum(nets), full: sum(alike.map(fullOf)), count: first.count });
    for (const [at, share] of allocate(whole, nets).entries()) if (alike[at]) shares.set(alike[at], share);
  }
  return units.map((unit) => shares.get(unit) ?? 0);
}
