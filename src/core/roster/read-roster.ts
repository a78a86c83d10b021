import { characterCount } from '../fields/characters';
import type { Field } from '../fields/model';
import { groupBy } from '../lists/group-by';
import type { RosterPhrase } from '../text/roster';
import type { Say } from '../text/wording';
import { type Column, columnsOf, isHeader } from './columns';
import { cellValue, SIZE_CELL, WHOLE_ROW } from './doubts';
import { readLooseLine } from './loose-line';
import { type Picks, type Reader, type Reading, type ReadRow, UnreadableRoster } from './reader';
import { type Layout, MAX_PLAYERS, type Player, textOf } from './roster';
import { clothingSize, sizeFinder } from './sizes';
import { isOneCell, lineOf, quoted, type SourceRow, tidy } from './source-row';
import { cellsOf, linesOf, withLabelledJoined } from './split-text';
import { readTableRow } from './table-row';
import { isTitle, rangeHeadedBy } from './titles';

const MAX_CHARACTERS = 500_000;
const MAX_COLUMNS = 100;
const MAX_TABLES = 10;
const MAX_CELL_LENGTH = 2000;
/** Room for titles and headers, so that a list far too long is refused before it is read. */
const MAX_ROWS = MAX_PLAYERS + 100;
/** A cell may hold several lines. */
const MAX_LINES = MAX_ROWS * 5;

/** The rows under one header, or above the first. */
interface Section {
  header: SourceRow | null;
  rows: SourceRow[];
}

/** Reads pasted or CSV text. Throws `UnreadableRoster`. */
export function readRosterText(layout: Layout, text: string, say: Say<RosterPhrase>, picks: Picks = {}): Reading {
  if (text.length > MAX_CHARACTERS) throw new UnreadableRoster(say('tooMuchText', { count: MAX_PLAYERS }));
  const lines = linesOf(text);
  if (lines.length > MAX_LINES) throw new UnreadableRoster(say('tooMany', { count: MAX_PLAYERS }));
  return readRosterRows(layout, cellsOf(withLabelledJoined(lines)), say, picks);
}

/** Every row that is not blank becomes a player, a header or a note. Throws `UnreadableRoster`. */
export function readRosterRows(
  layout: Layout,
  source: SourceRow[],
  say: Say<RosterPhrase>,
  picks: Picks = {},
): Reading {
  const reader: Reader = { layout, say, findSize: sizeFinder(layout.size?.terms ?? []) };
  const rows = source.map(tidy).filter(({ cells }) => cells.length > 0);
  if (rows.length > MAX_ROWS) throw new UnreadableRoster(say('tooMany', { count: MAX_PLAYERS }));
  if (rows.some((row) => row.cells.length > MAX_COLUMNS || lineOf(row).length > MAX_CELL_LENGTH)) {
    throw new UnreadableRoster(say('rowTooLong'));
  }

  const { titles, sections } = sectionsOf(reader, rows);
  const notes = titles.map((row) => say('titleSkipped', { line: quoted(row) }));
  const shown: Column[] = [];
  const without: Field[] = [];
  const reads = new Map<SourceRow, ReadRow>();
  for (const section of sections) {
    const { header } = section;
    const tabled = section.rows.filter((row) => header || !isOneCell(row)).map(({ cells }) => cells);
    const found = columnsOf(reader, header?.cells ?? [], tabled);
    const columns = header || isTable(reader, found, tabled.length) ? found : [];
    for (const column of columns) {
      const use = picks.uses?.[shown.length];
      if (use !== undefined) Object.assign(column, { use, isUnsure: false });
      shown.push(column);
    }
    for (const row of section.rows) reads.set(row, readRow(reader, section, columns, row, picks.uses !== undefined));
    if (columns.length === 0) doubtCounting(reader, section.rows, reads);
    for (const field of [layout.name, layout.number].filter((each) => each !== null)) {
      const isMissing = columns.length > 0 && !columns.some(({ use }) => use === field.id);
      if (isMissing) notes.push(say('noColumn', { label: field.label }));
      else
        without.push(
          ...doubtGaps(
            reader,
            section.rows.flatMap((row) => reads.get(row) ?? []),
            field,
          ).map(() => field),
        );
    }
  }

  if (reads.size === 0) throw new UnreadableRoster(say('nobodyFound'));
  if (reads.size > MAX_PLAYERS) throw new UnreadableRoster(say('tooMany', { count: MAX_PLAYERS }));
  applyRanges(reader, rows, reads);
  doubtRepeats(reader, [...reads.values()]);
  doubtSecondMessages(reader, reads);
  for (const [{ label }, { length: count }] of groupBy(without, (field) => field))
    notes.push(say('leftEmpty', { label, count }));
  return {
    players: rows.flatMap((row) => {
      const read = reads.get(row);
      return read ? [playerOf(reader, row, read)] : [];
    }),
    notes: [...new Set(notes)],
    columns: shown.map(({ heading, sample, use, isUnsure }) => ({ heading, sample, use, isUnsure })),
  };
}

/** A cell that most rows fill may have been forgotten in the others. Gives the rows that pass with it empty. */
function doubtGaps({ say }: Reader, reads: ReadRow[], field: Field): ReadRow[] {
  const filled = reads.filter((read) => textOf(read, field));
  const gaps = reads.filter((read) => read.doubts.length === 0 && !textOf(read, field));
  if (filled.length <= gaps.length) return gaps;
  for (const { doubts } of gaps) doubts.push({ cell: field.id, reason: say('emptyCell', { label: field.label }) });
  return [];
}

/** A header that comes again, as on each printed page, goes on with its section. */
function sectionsOf(reader: Reader, rows: SourceRow[]): { titles: SourceRow[]; sections: Section[] } {
  const headers = new Set(rows.filter((row) => !row.sender && isHeader(reader, row.cells)));
  // A lone "Players" or "Name" is a title where the lines below it say more.
  const { size, fields } = reader.layout;
  const lone = [...headers].filter(isOneCell);
  if (size || fields.length > 1) for (const row of lone) headers.delete(row);

  if (new Set([...headers].map(lineOf)).size > MAX_TABLES)
    throw new UnreadableRoster(reader.say('tooManyTables', { count: MAX_TABLES }));

  const titles: SourceRow[] = [];
  let section: Section = { header: null, rows: [] };
  const sections = [section];
  for (const [at, row] of rows.entries()) {
    const isLeading = !section.header && section.rows.length === 0;
    const headsTable = isOneCell(row) && headers.has(rows[at + 1] ?? row);
    if (headers.has(row)) {
      const same = sections.find(
        ({ header }) =>
          header?.cells.length === row.cells.length && header.cells.every((cell, at) => cell === row.cells[at]),
      );
      section = same ?? { header: row, rows: [] };
      if (!same) sections.push(section);
    } else if (lone.includes(row) || rangeHeadedBy(row) !== null) titles.push(row);
    else if ((isLeading || headsTable) && isTitle(reader, row, headers.size > 0)) titles.push(row);
    else section.rows.push(row);
  }
  return { titles, sections: sections.filter(({ rows: own }) => own.length > 0) };
}

/** Lines with commas in them are a table only if several agree on where the size is. */
function isTable({ layout }: Reader, columns: Column[], rows: number): boolean {
  return rows > 1 && (!layout.size || columns.some(({ use }) => use === SIZE_CELL));
}

function readRow(
  reader: Reader,
  { header, rows }: Section,
  columns: Column[],
  row: SourceRow,
  isChosen: boolean,
): ReadRow {
  const { layout, say } = reader;
  const loose = () => readLooseLine(reader, withoutCount(rows, row), row.sender);
  if (columns.length === 0 || (!header && isOneCell(row))) {
    const read = loose();
    const isAboveTable = row === rows[0] && isOneCell(row) && !rows.every(isOneCell) && read.doubts.length > 0;
    const isPlayer = read.size !== '' && textOf(read, layout.number) !== '';
    if (isAboveTable && !isPlayer) read.doubts.push({ cell: WHOLE_ROW, reason: say('perhapsTitle') });
    return read;
  }
  const read = readTableRow(reader, columns, row.cells, isChosen);
  if (read.doubts.length === 0 || (header && !isOneCell(row))) return read;
  // A row with its cells in other places, or with a number beside its name, was typed in a way of its own.
  const isOwnWay = /\d/.test(textOf(read, layout.name)) || (layout.size ? !read.size : isOneCell(row));
  const other = loose();
  const isUnsure = columns.some((column) => column.isUnsure && column.countsRows);
  return other.doubts.length === 0 && !isUnsure && (isOwnWay || !isChosen) ? other : read;
}

/** In a list whose every line starts with its place and has another number too, the first only counts. */
function withoutCount(rows: SourceRow[], row: SourceRow): string {
  const counted = (each: SourceRow, at: number) => new RegExp(`^${at + 1}[ ,:-]+(?=\\D.*\\d)`).exec(lineOf(each));
  const isCounted = rows.length > 2 && rows.slice(0, 3).every(counted);
  return lineOf(row).slice(isCounted ? counted(row, rows.indexOf(row))?.[0].length : 0);
}

/** Lines that begin 1, 2, 3 and have no other number may have none at all. */
function doubtCounting({ layout: { number }, say }: Reader, rows: SourceRow[], reads: Map<SourceRow, ReadRow>): void {
  if (!number || rows.length < 3 || !rows.every((row, at) => new RegExp(`^${at + 1}\\b\\D*$`).test(lineOf(row))))
    return;
  for (const [at, row] of rows.entries()) {
    const read = reads.get(row);
    if (read?.answers[number.id])
      read.doubts.push({ cell: number.id, reason: say('countingLines', { number: at + 1 }) });
  }
}

/** Whoever sends the same name twice has likely changed their mind. */
function doubtSecondMessages({ layout: { name }, say }: Reader, reads: Map<SourceRow, ReadRow>): void {
  const sent = [...reads].filter(([{ sender }, read]) => sender && textOf(read, name));
  for (const [, [, ...later]] of groupBy(
    sent,
    ([{ sender }, read]) => `${sender}: ${textOf(read, name).toLowerCase()}`,
  )) {
    for (const [, read] of later) read.doubts.push({ cell: WHOLE_ROW, reason: say('perhapsCorrection') });
  }
}

function applyRanges({ layout, findSize, say }: Reader, rows: SourceRow[], reads: Map<SourceRow, ReadRow>): void {
  let range = '';
  for (const row of rows) {
    range = rangeHeadedBy(row) ?? range;
    const read = reads.get(row);
    const term = layout.size?.terms.find(({ value }) => value === read?.size);
    if (!range || !read || !term || !/^\d/.test(clothingSize(term.name) ?? '')) continue;
    const size = `${range} ${term.name}`;
    read.size = findSize(size) ?? '';
    if (!read.size) read.doubts.push({ cell: SIZE_CELL, reason: say('unknownSize', { size }) });
  }
}

/** A second line with the same name and number is likelier a correction than a second shirt. */
function doubtRepeats({ layout: { name, number }, say }: Reader, reads: ReadRow[]): void {
  const whole = reads.filter((read) => textOf(read, name) && textOf(read, number));
  for (const [, same] of groupBy(whole, (read) => `${textOf(read, name).toLowerCase()} ${textOf(read, number)}`)) {
    for (const read of same.length > 1 ? same : []) read.doubts.push({ cell: WHOLE_ROW, reason: say('listedAgain') });
  }
}

function playerOf({ layout, say }: Reader, row: SourceRow, read: ReadRow): Player {
  const { size, answers, doubts } = read;
  const number = textOf(read, layout.number);
  if (layout.number && /^\d+$/.test(number)) {
    const { id: cell, constraints } = layout.number;
    if (row.cells.includes(Number(number))) doubts.push({ cell, reason: say('lostZero', { number }) });
    if (characterCount(number) > (constraints.maxLength ?? number.length))
      doubts.push({ cell, reason: say('perhapsNumber', { number }) });
  }
  if (lineOf(row).split('"').length % 2 === 0) doubts.push({ cell: WHOLE_ROW, reason: say('strayQuote') });
  if (row.isHidden) doubts.push({ cell: WHOLE_ROW, reason: say('hiddenRow') });
  if (doubts.length === 0) return { size, answers };
  return {
    size,
    answers,
    doubts: doubts.map((doubt) => ({ ...doubt, seen: cellValue(read, doubt.cell) })),
    line: quoted(row),
  };
}
