import { allocate, type Money, sum } from '../money/money';
import type { Tick } from '../production/progress';

/** A part of an order's total. */
export interface Priced {
  /** Before the discount. */
  amount: Money;
  discount: Money;
  /** The part of `discount` that staff let the customer off in a change. */
  waived?: Money;
  /** One for each of the order's tax rows. */
  taxes: Money[];
  /** The credit that took it off the order. */
  creditId: number | null;
}

/** One garment, or a pile of plain goods that are all in the same state. Its amounts are for the whole pile. */
export interface Unit extends Priced {
  /** Its group's place in the order, from 0. */
  group: number;
  /** From 1 through its group, as answers and the history count. A pile has the number of its first. */
  number: number;
  count: number;
  lineId: number;
  made: Tick | null;
  /** The order's revision that last corrected it. */
  revision: number;
  shipmentId: number | null;
  restocked: boolean;
  /** Its credit is a change's. */
  removed?: true;
  /** A change made it dearer, and it is not shipped until that is paid. */
  awaitsPayment?: true;
  /** The number of the item that it makes again: its own, unless that one had been shipped. Or `OTHER_PRODUCT`. */
  remakeOf?: number;
  /** It is on a printed sheet or in a file for the cutter, or work on it has begun. Its shopper can no longer change it. */
  inProduction?: true;
  /** Only where the customer must approve its proof before it is made. */
  approval?: Approval;
}

/** `declined` is a proof that the customer has asked to have changed. */
export type Approval = 'awaited' | 'declined' | 'approved';

/** Stands for a shipped item in another group, as when a kit's jersey is made again in a youth size. */
export const OTHER_PRODUCT: number = -1;

/** A fee, or the shipping. */
export interface OrderCharge extends Priced {
  /** `shipping`, or the like of `fee.0.1`. */
  key: string;
  /** Null for the shipping. */
  group: number | null;
  /** Its place among the group's fees. Null when it stands for them all, or for the shipping. */
  fee: number | null;
}

export type UnitState = 'to-make' | 'made' | 'shipped' | 'removed';

/** So many of a unit. */
export interface UnitPick {
  key: string;
  count: number;
}

/** Names a unit within its order, on every screen, paper and file. */
export function unitKey({ group, number }: Pick<Unit, 'group' | 'number'>): string {
  return `${group}.${number}`;
}

/** One that was refunded after it left stays `shipped`. */
export function unitState({ cancelledAt }: { cancelledAt: number | null }, unit: Unit): UnitState {
  if (unit.shipmentId !== null) return 'shipped';
  if (unit.creditId !== null || cancelledAt !== null) return 'removed';
  return unit.made && !unit.made.outdated ? 'made' : 'to-make';
}

export type TakenOff = 'refunded' | 'removed';

/** How it came off the order, if it did. It was not refunded if a change took it, or if no money has gone back. */
export function takenOffAs({ refunded }: { refunded: Money }, { creditId, removed }: Unit): TakenOff | null {
  if (creditId === null) return null;
  return removed || refunded === 0 ? 'removed' : 'refunded';
}

/** Whether it has still to be made or sent. */
export function isInJob(order: { cancelledAt: number | null }, unit: Unit): boolean {
  const state = unitState(order, unit);
  return state === 'to-make' || state === 'made';
}

/** Whether it replaces a garment that was shipped, and so was never sold itself. */
export function isReplacement({ number, remakeOf }: Pick<Unit, 'number' | 'remakeOf'>): boolean {
  return remakeOf !== undefined && remakeOf !== number;
}

export function countOf(units: readonly { count: number }[]): number {
  return sum(units.map(({ count }) => count));
}

export function wholeUnits(units: readonly Unit[]): UnitPick[] {
  return units.map((unit) => ({ key: unitKey(unit), count: unit.count }));
}

/** What the shopper pays for it. */
export function grossOf({ amount, discount, taxes }: Priced, taxIncluded: boolean): Money {
  return amount - discount + (taxIncluded ? 0 : sum(taxes));
}

/** Shares out a price so that the parts add up to it in every figure. */
export function sharePrice(price: Priced, weights: readonly number[]): Priced[] {
  const amounts = allocate(price.amount, weights);
  const waived = allocate(price.waived ?? 0, weights);
  const discounts = allocate(price.discount - (price.waived ?? 0), weights);
  const taxes = price.taxes.map((tax) => allocate(tax, weights));
  return weights.map((_, at) => ({
    amount: amounts[at] ?? 0,
    discount: (discounts[at] ?? 0) + (waived[at] ?? 0),
    ...(price.waived !== undefined && { waived: waived[at] ?? 0 }),
    taxes: taxes.map((shares) => shares[at] ?? 0),
    creditId: price.creditId,
  }));
}

/** Cuts a pile into piles of these counts. The first keeps its key. */
export function splitUnit(unit: Unit, counts: readonly number[]): Unit[] {
  let number = unit.number;
  return sharePrice(unit, counts).map((price, at) => {
    const part = { ...unit, ...price, number, count: counts[at] ?? 0 };
    if (unit.remakeOf !== undefined) part.remakeOf = unit.remakeOf + number - unit.number;
    number += part.count;
    return part;
  });
}

/** The last `count` of a unit, and the pile that is left under its key, if any. */
export function takeFrom(unit: Unit, count: number): { taken: Unit; rest: Unit | null } {
  if (count === unit.count) return { taken: unit, rest: null };
  const [rest = null, taken = unit] = splitUnit(unit, [unit.count - count, count]);
  return { taken, rest };
}
