import type { RosterPhrase } from '../text/roster';
import type { Say } from '../text/wording';
import { cellValue, type Doubt, SIZE_CELL, standingDoubts } from './doubts';
import { type Reading, UnreadableRoster } from './reader';
import { isBlank, type Layout, MAX_PLAYERS, type Player } from './roster';

/** What to tell the coach about a paste or a file. */
export interface Report extends Partial<Pick<Reading, 'columns' | 'sheets'>> {
  failed: boolean;
  lines: string[];
  /** What a plain form must send again for its columns to be changed. */
  pasted?: { text: string; uses?: string[] | undefined };
}

export interface Taken<Row> {
  kept: Row[];
  added: Player[];
  report: Report;
}

/** Players who were read go below those in the table, in place of its blank rows. All fit, or none is taken. */
export function takeIn<Row extends Player>(
  layout: Layout,
  rows: readonly Row[],
  reading: Reading,
  say: Say<RosterPhrase>,
): Taken<Row> {
  const kept = rows.filter((row) => !isBlank(layout, row)).map((row) => ({ ...row, readAt: undefined }));
  const added = reading.players.map((player, readAt) => ({ ...player, readAt }));
  if (kept.length + added.length > MAX_PLAYERS) throw new UnreadableRoster(say('tooMany', { count: MAX_PLAYERS }));
  return { kept, added, report: reportOf(reading, added, say) };
}

/** Another sheet's players take the place of those that were last read. */
export function takeInstead<Row extends Player>(
  layout: Layout,
  rows: readonly Row[],
  reading: Reading,
  say: Say<RosterPhrase>,
): Taken<Row> {
  return takeIn(
    layout,
    rows.filter(({ readAt }) => readAt === undefined),
    reading,
    say,
  );
}

/** The same rows, read with other columns. What the coach has typed, confirmed or removed since stays so. */
export function takeAgain<Row extends Player>(
  layout: Layout,
  rows: readonly Row[],
  before: Reading,
  now: Reading,
  say: Say<RosterPhrase>,
): Taken<Row> {
  const kept = rows.map((row) => {
    const [old, fresh] = [before, now].map(({ players }) => players[row.readAt ?? -1]);
    if (!old || !fresh) return row;
    const isTyped = (cell: string) => cellValue(row, cell) !== cellValue(old, cell);
    const answers = layout.fields.flatMap(({ id }) => {
      const isRead = id in old.answers || id in fresh.answers;
      const answer = (isRead && !isTyped(id) ? fresh : row).answers[id];
      return answer ? [[id, answer] as const] : [];
    });
    const among = ({ doubts }: Player, doubt: Doubt) =>
      doubts?.some((each) => JSON.stringify(each) === JSON.stringify(doubt));
    const doubts = fresh.doubts?.filter((doubt) => !isTyped(doubt.cell) && (among(row, doubt) || !among(old, doubt)));
    const cells = { size: (isTyped(SIZE_CELL) ? row : fresh).size, answers: Object.fromEntries(answers) };
    return { ...row, ...cells, doubts: standingDoubts({ ...cells, doubts }), line: fresh.line };
  });
  return {
    kept,
    added: [],
    report: reportOf(
      now,
      kept.filter(({ readAt }) => readAt !== undefined),
      say,
    ),
  };
}

function reportOf({ notes, columns, sheets }: Reading, players: Player[], say: Say<RosterPhrase>): Report {
  const marked = players.filter(({ doubts }) => doubts).length;
  const counts = [say('read', { count: players.length }), marked > 0 && say('readDoubts', { count: marked })];
  return { failed: false, lines: [counts.filter(Boolean).join(' '), ...notes], columns, ...(sheets && { sheets }) };
}

/** Only the name can be made of several columns, so any other use leaves its column when it is given to a new one. */
export function settledUses({ name }: Layout, before: string[], chosen: string[]): string[] {
  const isNew = (at: number) => chosen[at] !== before[at];
  const holderOf = (use: string) => {
    const moved = chosen.findIndex((each, at) => each === use && isNew(at));
    return moved < 0 ? chosen.indexOf(use) : moved;
  };
  return chosen.map((use, at) => (use === name?.id || holderOf(use) === at ? use : ''));
}
