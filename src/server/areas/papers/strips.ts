import { capitalsOf } from '~/core/lettering/capitals';
import { GUTTER, HEADING, INK, LABEL, LEADING, RULE } from './look';
import type { Sheet, Strip } from './sheet';
import type { Style } from './typesetter';

export type Text = [text: string, style: Style];

export interface Column {
  x: number;
  width: number;
  align?: 'right';
}

export interface Cell extends Column {
  /** One below the other. */
  texts: Text[];
}

/** A row of more lines than this may be split between pages. */
const KEPT_LINES = 12;

/** Cells side by side, as a strip for each line, so that a text of any length finds room. */
export function row({ type }: Sheet, cells: Cell[], leading: number = LEADING): Strip[] {
  const set = cells.map((cell) => ({
    ...cell,
    lines: cell.texts.flatMap(([text, style]) => type.lines(text, style, cell.width)),
  }));
  const count = Math.max(0, ...set.map(({ lines }) => lines.length));
  return Array.from({ length: count }, (_, at) => ({
    height: leading,
    keep: at < count - 1 && (count <= KEPT_LINES || at === 0),
    draw(top) {
      for (const { x, width, align, lines } of set) {
        const line = lines[at];
        if (line) type.draw(line, align === 'right' ? x + width - line.width : x, top + leading * 0.75);
      }
    },
  }));
}

export function paragraph(sheet: Sheet, text: string, style: Style): Strip[] {
  return row(sheet, [{ x: 0, width: sheet.width, texts: [[text, style]] }]);
}

export function heading(sheet: Sheet, text: string): Strip[] {
  return kept([...row(sheet, [{ x: 0, width: sheet.width, texts: [[capitals(sheet, text), HEADING]] }], 21), gap(3)]);
}

export function capitals({ ctx }: Sheet, text: string): string {
  return capitalsOf(text, ctx.settings.language);
}

export function gap(height: number): Strip {
  return { height };
}

export function kept(strips: Strip[]): Strip[] {
  return strips.map((strip) => ({ ...strip, keep: true }));
}

/** A list of up to `whole` rows stays on one page. A longer one leaves no row by itself at either end. */
export function keepsToNext(at: number, count: number, whole: number): boolean {
  return at < count - 1 && (count <= whole || at === 0 || at === count - 2);
}

/** A line from `from` to the right margin, in the middle of its strip. */
export function rule({ doc, width }: Sheet, weight: 'light' | 'heavy', height: number, from = 0): Strip {
  const [thickness, color] = weight === 'heavy' ? [1, INK] : [0.5, RULE];
  return { height, draw: (top) => doc.rect(from, top + height / 2, width - from, thickness).fill(color) };
}

/** Columns of these widths from the left, with a gutter between them. */
export function columnsOf(widths: number[]): Column[] {
  let next = 0;
  return widths.map((width) => {
    const x = next;
    next += width + GUTTER;
    return { x, width };
  });
}

export function tableHead(sheet: Sheet, columns: Column[], labels: string[]): Strip[] {
  const cells = columns.map((column, at): Cell => ({ ...column, texts: [[labels[at] ?? '', LABEL]] }));
  return kept([...row(sheet, cells), rule(sheet, 'heavy', 8)]);
}

/** A row of a table and the line below it, under a head that each new page repeats. */
export function ruled(sheet: Sheet, strips: Strip[], head: Strip[], spacing: number): Strip[] {
  const closed = [...strips.slice(0, -1), ...kept(strips.slice(-1)), rule(sheet, 'light', spacing)];
  return closed.map((strip) => ({ ...strip, head }));
}
