import { groupBy } from '~/core/lists/group-by';
import { sum } from '~/core/money/money';
import type { ChangeEntry } from '~/core/orders/change';

const FOLD_FROM = 3;

/** Says once what was done alike to many garments of a product, so that a team's new colour buries nothing else. */
export function foldEntries(entries: readonly ChangeEntry[]): ChangeEntry[] {
  const read = entries.map((entry, at) => {
    const { kind, subject, label, was, now } = entry;
    const [, stem = '', number = ''] = /^(.+) (\d+)$/.exec(subject) ?? [];
    const key = kind === 'changed' && stem ? JSON.stringify([stem, label, was, now]) : `${at}`;
    return { entry, at, stem, number: Number(number), key };
  });
  return [...groupBy(read, ({ key }) => key).values()]
    .flatMap((alike) => {
      const numbers = alike.map(({ number }) => number);
      // A number comes twice where two products share a name, and a range could not tell them apart.
      if (alike.length < FOLD_FROM || new Set(numbers).size < alike.length) return alike;
      const [first] = alike;
      const subject = `${first.stem.replace(/, item$/, ', items')} ${rangesOf(numbers)}`;
      const { wearer: _, ...shared } = first.entry;
      return { ...first, entry: { ...shared, subject, amount: sum(alike.map(({ entry }) => entry.amount)) } };
    })
    .sort((a, b) => a.at - b.at)
    .map(({ entry }) => entry);
}

/** "1–4, 6, 8–19" */
function rangesOf(numbers: number[]): string {
  const runs = groupBy([...numbers.toSorted((a, b) => a - b).entries()], ([at, number]) => number - at);
  return [...runs.values()]
    .map(([[, first], ...rest]) => (rest.length > 0 ? `${first}–${first + rest.length}` : first))
    .join(', ');
}
