import Big from 'big.js';
import { allocate, type Money, roundMoney, sum } from '../money/money';
import type { Totals } from '../orders/totals';
import { grossOf, type Priced } from '../orders/units';
import type { TaxRow } from '../tax/assess';

// How a change moves each part's share of the discount and of each tax. These write in `now`.

/** A unit or a charge that stays on the order. */
export interface Part {
  /** Null for a new one. */
  was: Priced | null;
  now: Priced;
}

/** The tax on some parts by today's rates: for each, one amount for each row. */
export interface Assessed {
  rows: TaxRow[];
  byPart: Money[][];
}

export function netOf(price: Priced | null): Money {
  return price ? price.amount - price.discount : 0;
}

function partOf(whole: Money, own: number, all: number): Money {
  return all === 0 ? 0 : roundMoney(new Big(whole).times(own).div(all));
}

/**
 * A percentage coupon takes the same share of a difference as it took of the sale. What was waived on a part is not
 * paid back when that part gets cheaper again. `held` is the tax within each part's rise or fall, where that comes off
 * for a customer who pays none. Gives how much more comes off for that reason.
 */
export function followDiscount(
  parts: readonly Part[],
  share: { discount: Money; subtotal: Money } | null,
  held: ReadonlyMap<Part, Money> = new Map(),
): Money {
  let exempted = 0;
  for (const sign of [1, -1]) {
    const own = parts.filter(({ was, now }) => Math.sign(now.amount - (was?.amount ?? 0)) === sign);
    const moves = own.map(({ was, now }) => Math.abs(now.amount - (was?.amount ?? 0)));
    const shares = allocate(share ? partOf(sum(moves), share.discount, share.subtotal) : 0, moves);
    for (const [at, part] of own.entries()) {
      const { now } = part;
      const [move = 0, byCoupon = 0] = [moves[at], shares[at]];
      const untaxed = partOf(held.get(part) ?? 0, move - byCoupon, move);
      const off = byCoupon + untaxed;
      const coupon = Math.min(Math.max(0, now.discount - (now.waived ?? 0) + sign * off), now.amount);
      const waived = Math.max(0, (now.waived ?? 0) - (sign < 0 ? move - off : 0));
      setDiscount(now, coupon, Math.min(waived, now.amount - coupon));
      exempted += sign * untaxed;
    }
  }
  return exempted;
}

/** How much of the parts' discount is an exemption from tax: what is neither waived nor the coupon's share. */
export function exemptionIn(parts: readonly Priced[], { discount, exempt = 0, subtotal }: Totals): Money {
  const unwaived = sum(parts.map((part) => part.discount - (part.waived ?? 0)));
  return Math.max(0, unwaived - partOf(sum(parts.map(({ amount }) => amount)), discount - exempt, subtotal));
}

function setDiscount(price: Priced, coupon: Money, waived: Money): void {
  price.discount = coupon + waived;
  if (waived > 0) price.waived = waived;
  else delete price.waived;
}

/** Puts an assessment in the order of `rows`, and adds to them the rates that are new. A row never goes: credits count by them. */
export function inRows(rows: TaxRow[], assessed: Assessed): Money[][] {
  const taken = new Set<number>();
  const places = assessed.rows.map(({ name, percent }) => {
    const found = rows.findIndex((row, at) => row.name === name && row.percent === percent && !taken.has(at));
    const place = found < 0 ? rows.push({ name, percent, amount: 0 }) - 1 : found;
    taken.add(place);
    return place;
  });
  return assessed.byPart.map((taxes) => rows.map((_, rate) => taxes[places.indexOf(rate)] ?? 0));
}

/**
 * Moves the tax of the parts whose price changed, by as much as the whole order's moves between two assessments. The
 * order then bears what it would have if it had been placed so, and every other part keeps what it was sold with.
 */
export function followTax(parts: readonly Part[], rates: number, before: Money[][], after: Money[][]): void {
  const changed = [...parts.entries()].filter(([, { was, now }]) => netOf(was) !== netOf(now));
  for (let rate = 0; rate < rates; rate += 1) {
    const moveAt = (at: number) => (after[at]?.[rate] ?? 0) - (before[at]?.[rate] ?? 0);
    let rounding = sum(parts.map((_, at) => moveAt(at))) - sum(changed.map(([at]) => moveAt(at)));
    for (const [at, { was, now }] of changed) {
      const sold = was?.taxes[rate] ?? 0;
      const isLevied = Boolean(before[at]?.[rate] || after[at]?.[rate]);
      // A rate that has gone since is charged no further, but falls with the price.
      const wanted = isLevied ? sold + moveAt(at) : Math.min(sold, partOf(sold, netOf(now), netOf(was)));
      const bearsRounding = isLevied && netOf(now) > 0;
      const tax = netOf(now) === 0 ? 0 : Math.max(0, wanted + (bearsRounding ? rounding : 0));
      if (bearsRounding) rounding = 0;
      now.taxes = Array.from({ length: rates }, (_, each) => (each === rate ? tax : (now.taxes[each] ?? 0)));
    }
  }
}

/** Takes `amount` off the parts that got dearer, as a discount, so that their tax falls with it and no refund gives it back. */
export function waive(parts: readonly Part[], amount: Money, taxIncluded: boolean, isRetaxed: boolean): void {
  const rises = parts.map(({ was, now }) =>
    Math.max(0, grossOf(now, taxIncluded) - (was ? grossOf(was, taxIncluded) : 0)),
  );
  for (const [at, off] of allocate(amount, rises).entries()) {
    const part = parts[at];
    if (!part || off === 0) continue;
    const { was, now } = part;
    const gross = grossOf(now, taxIncluded);
    let net = gross - off;
    if (off === rises[at] && !isRetaxed && netOf(was) <= netOf(now)) {
      net = netOf(was);
      now.taxes = now.taxes.map((_, rate) => was?.taxes[rate] ?? 0);
    } else if (taxIncluded) now.taxes = now.taxes.map((tax) => partOf(tax, net, gross));
    else [net = 0, ...now.taxes] = allocate(net, [netOf(now), ...now.taxes]);
    const waived = now.waived ?? 0;
    setDiscount(now, now.discount - waived, waived + netOf(now) - net);
  }
}
