import { compareSizes } from '../listing/sizes';
import { groupBy } from '../lists/group-by';
import { sum } from '../money/money';
import type { LineRow, PriceRow, ShownAnswer } from '../pricing/model';
import type { ChoiceLabel } from '../variations/choose';
import type { GroupView, LineView } from './view';

/** More numbered units than this read better as a table than one by one. */
const FEW_UNITS = 12;

export interface TeamTable<Line> {
  count: number;
  /** The choices that all lines share. */
  common: ChoiceLabel[];
  /** The attribute in which they differ; empty when there is one line. */
  sizeLabel: string;
  /** Each once, with its first line, though a changed order may have several of one size. */
  sizes: { name: string; line: Line; count: number }[];
  columns: { fieldId: string; label: string }[];
  /** A cell for each column; undefined where the player left it blank. */
  players: { unit: number; size: string; line: Line; cells: (ShownAnswer | undefined)[] }[];
}

/** Whether to show the group as one team, and not line by line. */
export function isTeam({ lines }: GroupView): boolean {
  return lines.length > 1 || lines.some(({ quantity, answers }) => quantity > FEW_UNITS && answers.length > 0);
}

export function teamTable<Line extends LineView>({ lines }: GroupView<Line>): TeamTable<Line> {
  const isCommon = ({ name, value }: ChoiceLabel) =>
    lines.every(({ choices }) => choices.some((other) => other.name === name && other.value === value));
  const own = (line: Line | undefined) => line?.choices.filter((choice) => !isCommon(choice)) ?? [];
  const runs = lines.map((line) => ({
    line,
    name: own(line)
      .map(({ value }) => value)
      .join(', '),
  }));

  const byUnit = groupBy(
    lines.flatMap(({ answers }) => answers),
    ({ unit }) => unit,
  );
  // The fullest row has the fields in the form's order.
  const answers = [...byUnit.values()].sort((a, b) => b.length - a.length).flat();
  const columns = [...groupBy(answers, ({ fieldId }) => fieldId).values()].map(([{ fieldId, label }]) => ({
    fieldId,
    label,
  }));
  const sizes = [...groupBy(runs, ({ name }) => name).values()].map((alike) => ({
    ...alike[0],
    count: sum(alike.map(({ line }) => line.quantity)),
  }));
  // A change cuts a size into several runs, which leaves the sizes in no order.
  if (sizes.length < runs.length) sizes.sort((a, b) => compareSizes(a.name, b.name));
  const players = runs
    .flatMap(({ name, line }) => Array.from({ length: line.quantity }, () => ({ size: name, line })))
    .map((player, index) => ({
      ...player,
      unit: index + 1,
      cells: columns.map((column) => byUnit.get(index + 1)?.find(({ fieldId }) => fieldId === column.fieldId)),
    }));
  return {
    count: players.length,
    common: lines[0]?.choices.filter(isCommon) ?? [],
    sizeLabel: own(lines[0])
      .map(({ name }) => name)
      .join(', '),
    sizes,
    columns,
    players,
  };
}

/** The price rows of all lines with equal ones counted together: the goods first, and the fees last. */
export function teamRows({
  lines,
  fees,
}: {
  lines: readonly { rows: LineRow[] }[];
  fees: readonly PriceRow[];
}): LineRow[] {
  const alike = groupBy(
    lines.flatMap(({ rows }) => rows),
    ({ kind, fieldId, label, each }) => `${kind} ${fieldId} ${label} ${each}`,
  );
  const merged = [...alike.values()].map((rows) => {
    const count = sum(rows.map((row) => row.count));
    return { ...rows[0], count, amount: rows[0].each * count };
  });
  merged.sort((a, b) => Number(b.kind === 'base') - Number(a.kind === 'base'));
  return [...merged, ...fees.map((fee) => ({ ...fee, each: fee.amount, count: 1 }))];
}
