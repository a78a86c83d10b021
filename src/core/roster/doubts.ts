import type { Answers } from '../fields/answers';
import { cleanText } from '../fields/clean';

/** No field's id can be either of these. */
export const SIZE_CELL = ':size';
export const WHOLE_ROW = ':row';

/** A reason not to trust one cell of a row that was read. The row cannot be ordered while it stands. */
export interface Doubt {
  /** A field's id, `SIZE_CELL` or `WHOLE_ROW`. */
  cell: string;
  reason: string;
  /** What the cell held when the doubt arose. */
  seen: string;
}

interface Cells {
  size: string;
  answers: Answers;
  doubts?: Doubt[] | undefined;
}

export function cellValue({ size, answers }: Pick<Cells, 'size' | 'answers'>, cell: string): string {
  if (cell === SIZE_CELL) return size;
  const { text, options = [] } = answers[cell] ?? {};
  return cleanText(text) || options.filter(Boolean).toSorted().join();
}

/** Changing a cell settles the doubts of that cell, and no others. */
export function standingDoubts(player: Cells): Doubt[] | undefined {
  const standing = player.doubts?.filter(({ cell, seen }) => cellValue(player, cell) === seen);
  return standing?.length ? standing : undefined;
}

/** A draft that 0.1.0 saved has one doubt for the whole row. */
export function withStoredDoubt<Row extends Cells>(stored: Row & { doubt?: string; sizeSettles?: boolean }): Row {
  if (!stored.doubt) return stored;
  const cell = stored.sizeSettles ? SIZE_CELL : WHOLE_ROW;
  const doubts = [{ cell, reason: stored.doubt, seen: cellValue(stored, cell) }];
  return { ...stored, doubts, doubt: undefined, sizeSettles: undefined };
}
