import { groupBy } from '../lists/group-by';
import type { PriceRow } from '../pricing/model';
import { totalOf } from '../pricing/rows';

export const byPurpose = (rows: readonly PriceRow[]): Map<string, PriceRow[]> =>
  groupBy(rows, ({ kind, fieldId }) => (kind === 'base' ? kind : `${kind} ${fieldId}`));

/**
 * The price of a changed garment: what it was `sold` for, moved by as much as today's quote moves between `before`
 * and `after`. So a sale that has ended, or a price that has risen, costs the customer nothing, and an answer that is
 * taken away gives back what was paid for it.
 */
export function movedRows(
  sold: readonly PriceRow[],
  before: readonly PriceRow[],
  after: readonly PriceRow[],
): PriceRow[] {
  const [paid, earlier, later] = [byPurpose(sold), byPurpose(before), byPurpose(after)];
  return [...new Set([...later.keys(), ...paid.keys()])].flatMap((purpose): PriceRow[] => {
    const [own = [], was = [], now = []] = [paid.get(purpose), earlier.get(purpose), later.get(purpose)];
    if (JSON.stringify(was) === JSON.stringify(now)) return own;
    const last = now.at(-1);
    if (!last || was.length === 0) return now;
    const moved = totalOf(own) + totalOf(now) - totalOf(was);
    const total = totalOf(now) < 0 ? Math.min(moved, 0) : Math.max(moved, 0);
    if (total === 0 && own.length === 0) return [];
    return [...now.slice(0, -1), { ...last, amount: last.amount + total - totalOf(now) }];
  });
}

/** The price of a new garment, moved in the same way from that of one like it. What that one did not pay for costs what it does today. */
export function rowsLike(
  sold: readonly PriceRow[],
  before: readonly PriceRow[],
  after: readonly PriceRow[],
): PriceRow[] {
  const [paid, earlier] = [byPurpose(sold), byPurpose(before)];
  const listed = [...byPurpose(after)].flatMap(([purpose, now]) => {
    const [own, was] = [paid.get(purpose), earlier.get(purpose)];
    return own && was ? movedRows(own, was, now) : now;
  });
  // A price that staff agreed for the team holds for whoever joins it.
  return [...listed, ...sold.filter(({ kind }) => kind === 'agreed')];
}
