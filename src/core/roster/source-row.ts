import type { Cell } from './reader';

const QUOTED_LENGTH = 80;

/** A line of text or a row of a sheet, before anything is made of it. */
export interface SourceRow {
  cells: Cell[];
  /** Who sent it, if it is a copied message. */
  sender?: string | undefined;
  /** A sheet hides it, or filters it out. */
  isHidden?: boolean;
}

/** Without the spaces that nobody can see, and the empty cells at its end. */
export function tidy({ cells, ...rest }: SourceRow): SourceRow {
  const clean = cells.map((cell) => (typeof cell === 'number' ? cell : cell.replace(/\s+/g, ' ').trim().normalize()));
  return { cells: clean.slice(0, clean.findLastIndex((cell) => cell !== '') + 1), ...rest };
}

export function isOneCell({ cells }: SourceRow): boolean {
  return cells.filter((cell) => cell !== '').length === 1;
}

export function lineOf({ cells }: SourceRow): string {
  return cells.filter((cell) => cell !== '').join(', ');
}

export function quoted(row: SourceRow): string {
  const line = row.sender ? `${row.sender}: ${lineOf(row)}` : lineOf(row);
  return line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH).toWellFormed()}…` : line;
}
