import type { Answers } from '../fields/answers';
import type { RosterPhrase } from '../text/roster';
import type { Say } from '../text/wording';
import type { Doubt } from './doubts';
import type { Layout, Player } from './roster';

/** A workbook's cell is a number only where it may have lost a leading zero. */
export type Cell = string | number;

/** What every step of reading a roster needs. */
export interface Reader {
  layout: Layout;
  /** The value of the product's size that a text names. */
  findSize(text: string): string | null;
  say: Say<RosterPhrase>;
}

/** What was made of one row, and each reason not to trust it. */
export interface ReadRow {
  size: string;
  answers: Answers;
  doubts: Omit<Doubt, 'seen'>[];
}

/** A column's use is a field's id, `SIZE_CELL`, this, or empty when it has none. */
export const QUANTITY_COLUMN = ':quantity';

export interface ColumnUse {
  /** Empty in a table with no header. */
  heading: string;
  /** Its first few cells. */
  sample: string;
  use: string;
  /** The reader could not tell, so its cells are marked until the coach has chosen. */
  isUnsure: boolean;
}

/** What the coach chose in place of the reader's own findings. */
export interface Picks {
  sheet?: string | undefined;
  /** One for each of the reading's columns. */
  uses?: string[] | undefined;
}

export interface Reading {
  players: Player[];
  /** The lines that were passed over, so that nothing goes unmentioned. */
  notes: string[];
  /** Empty when the text was no table. */
  columns: ColumnUse[];
  /** Of a workbook: the sheet that was read, among those that could be. */
  sheets?: { read: string; all: string[] };
}

/** A text or a file that gives no players at all. The message names the cause and the cure. */
export class UnreadableRoster extends Error {
  override name = 'UnreadableRoster';
}
