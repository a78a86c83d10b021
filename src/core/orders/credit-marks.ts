import type { Say } from '../text/wording';
import { countOf, unitKey } from './units';
import type { OrderView } from './views';

export interface CreditMarks {
  /** "2 items refunded" */
  summary: string;
  /** The word beside one unit, or empty. */
  markOf(number: number | null): string;
  numbers: ReadonlySet<number | null>;
}

/** How to mark what has come off one of an order's groups. Null when nothing has. */
export function creditMarks(
  { creditedUnits, removedUnits }: Pick<OrderView, 'creditedUnits' | 'removedUnits'>,
  group: number,
  say: Say<`${'refunded' | 'removed'}${'Mark' | 'Count'}`>,
): CreditMarks | null {
  const units = creditedUnits.filter((unit) => unit.group === group);
  if (units.length === 0) return null;
  const removed = new Set(removedUnits);
  const howOf = (number: number | null) => (number && removed.has(unitKey({ group, number })) ? 'removed' : 'refunded');
  const counts = (['refunded', 'removed'] as const).flatMap((how) => {
    const count = countOf(units.filter(({ number }) => howOf(number) === how));
    return count > 0 ? say(`${how}Count`, { count }) : [];
  });
  const numbers = new Set<number | null>(units.map(({ number }) => number));
  return {
    numbers,
    summary: counts.join(', '),
    markOf: (number) => (numbers.has(number) ? say(`${howOf(number)}Mark`) : ''),
  };
}
