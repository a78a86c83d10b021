import { sum } from '../money/money';
import type { Unit } from './units';

/** What some of an order's units took from one count or slot. */
export type StockShare = UnitsShare | GroupShare;

/** Each of `count` units, from the number `first`, took `quantity`. */
interface UnitsShare extends Record<'group' | 'first' | 'count' | 'quantity', number> {
  once?: never;
}

/** Sent once for the whole group. */
interface GroupShare extends Record<'group' | 'quantity', number> {
  once: true;
}

type Run = Pick<Unit, 'group' | 'number' | 'count'>;

export function totalOfShares(shares: readonly StockShare[]): number {
  return sum(shares.map((share) => share.quantity * (share.once ? 1 : share.count)));
}

/** Adds a share, as part of the last one where it can, so that a team's jerseys are one entry. */
export function addShare(shares: StockShare[], share: StockShare): void {
  const last = shares.at(-1);
  const isAlike = last?.group === share.group && last.quantity === share.quantity;
  if (isAlike && !last.once && !share.once && last.first + last.count === share.first) last.count += share.count;
  else shares.push({ ...share });
}

/**
 * The part of what was `taken` that goes back with these units, less what has been `returned`. What was sent once goes
 * back for the groups that are `ended`.
 */
export function sharesDue(
  { taken, returned }: Record<'taken' | 'returned', readonly StockShare[]>,
  units: readonly Run[],
  ended: ReadonlySet<number>,
): StockShare[] {
  const signed = [...taken, ...returned.map((share) => ({ ...share, quantity: -share.quantity }))];
  const due: StockShare[] = [];
  for (const group of ended) {
    const quantity = sum(signed.flatMap((share) => (share.once && share.group === group ? share.quantity : [])));
    if (quantity > 0) due.push({ group, once: true, quantity });
  }
  // A unit may have taken, given back and taken again, as when its size was changed twice.
  for (const { group, number, count } of units) {
    const end = number + count;
    const own = signed.flatMap((share) =>
      !share.once && share.group === group && share.first < end && share.first + share.count > number ? share : [],
    );
    const edges = own.flatMap(({ first, count }) => [Math.max(first, number), Math.min(first + count, end)]);
    const cuts = [...new Set(edges)].sort((a, b) => a - b);
    for (const [at, first] of cuts.slice(0, -1).entries()) {
      const covering = own.filter((share) => share.first <= first && first < share.first + share.count);
      const quantity = sum(covering.map((share) => share.quantity));
      if (quantity > 0) addShare(due, { group, first, count: (cuts[at + 1] ?? end) - first, quantity });
    }
  }
  return due;
}
