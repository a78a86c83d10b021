import { teamTable } from '~/core/cart/team';
import type { GroupView } from '~/core/cart/view';
import { sum } from '~/core/money/money';
import { unitsIn } from '~/core/papers/join-alike';
import { paperText } from '~/core/text/papers';
import { translator } from '~/core/text/wording';
import { BODY, GUTTER, LABEL, QUIET } from './look';
import type { Sheet, Strip } from './sheet';
import { type Cell, columnsOf, keepsToNext, kept, row, ruled, tableHead } from './strips';

/** More fields than this would be too narrow side by side, and share one column. */
const MOST_COLUMNS = 6;
const ROWS_KEPT_WHOLE = 30;

/** A single garment's answers stand with its price. */
export function hasPlayers(group: GroupView): boolean {
  return unitsIn(group) > 1 && group.lines.some(({ answers }) => answers.length > 0);
}

/** A row for each garment, with its size and its own answers. */
export function* playersTable(sheet: Sheet, group: GroupView, title: Strip[]): Generator<Strip> {
  const say = translator(paperText, sheet.ctx.settings);
  const { sizeLabel, columns: fields, players } = teamTable(group);
  const isFolded = fields.length > MOST_COLUMNS;
  const labels = [
    say('unitNumber'),
    ...(sizeLabel ? [sizeLabel] : []),
    ...(isFolded ? [say('answers')] : fields.map(({ label }) => label)),
  ];
  const rows = players
    .filter(({ unit }) => !group.credited?.some(({ number, count }) => unit >= number && unit < number + count))
    .map(({ unit, size, cells }) => {
      const answers = isFolded
        ? [cells.flatMap((cell) => (cell ? `${cell.label}: ${cell.text}` : [])).join('\n')]
        : cells.map((cell) => cell?.text);
      return [`${unit}`, ...(sizeLabel ? [size] : []), ...answers.map((text) => text || '–')];
    });

  const needs = labels.map((label, at) => {
    const longest = rows.map((each) => each[at] ?? '').reduce((a, b) => (b.length > a.length ? b : a), '');
    return Math.max(sheet.type.widthOf(label, LABEL), sheet.type.widthOf(longest, BODY)) + GUTTER;
  });
  const columns = columnsOf(share(sheet.width - GUTTER * (labels.length - 1), needs));
  const head = tableHead(sheet, columns, labels);
  yield* head;
  for (const [index, texts] of rows.entries()) {
    const cells = columns.map((column, at): Cell => ({ ...column, texts: [[texts[at] ?? '', at ? BODY : QUIET]] }));
    const strips = ruled(sheet, row(sheet, cells), [...title, ...head], 4);
    yield* keepsToNext(index, rows.length, ROWS_KEPT_WHOLE) ? kept(strips) : strips;
  }
}

/** Narrow columns get what they need and wide ones share the rest. What is left over goes to all but the first. */
function share(room: number, needs: number[]): number[] {
  let left = room;
  let most = room;
  for (const [at, need] of needs.toSorted((a, b) => a - b).entries()) {
    most = left / (needs.length - at);
    if (need > most) break;
    left -= need;
  }
  const widths = needs.map((need) => Math.min(need, most));
  const spare = (room - sum(widths)) / (needs.length - 1);
  return widths.map((width, at) => (at === 0 ? width : width + spare));
}
