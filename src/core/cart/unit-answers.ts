import { groupBy } from '../lists/group-by';
import type { ShownAnswer } from '../pricing/model';

/**
 * The answers of a lone line: the shared ones, and then each unit's. A unit that was left blank is listed too, or
 * three trophies of which one is inscribed would read as three alike. The number is null where none is to be shown.
 */
export function answersByUnit(answers: readonly ShownAnswer[], quantity: number): [number | null, ShownAnswer[]][] {
  const byUnit = groupBy(answers, ({ unit }) => (quantity > 1 ? unit : null));
  const isNumbered = [...byUnit.keys()].some((unit) => unit !== null);
  const numbers = Array.from({ length: isNumbered ? quantity : 0 }, (_, at) => at + 1);
  return [...(byUnit.has(null) ? [null] : []), ...numbers].map((unit) => [unit, byUnit.get(unit) ?? []]);
}
