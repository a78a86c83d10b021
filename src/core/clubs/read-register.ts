import * as v from 'valibot';
import type { Term } from '../catalog/product';
import { completeField, writtenFieldSchema } from '../fields/field-schema';
import type { Field } from '../fields/model';
import { isHeader } from '../roster/columns';
import { readHeading } from '../roster/headings';
import { readRosterRows } from '../roster/read-roster';
import { type Reader, UnreadableRoster } from '../roster/reader';
import type { Layout, Player } from '../roster/roster';
import { sizeFinder } from '../roster/sizes';
import { isOneCell, lineOf, type SourceRow, tidy } from '../roster/source-row';
import { cellsOf, linesOf, withLabelledJoined } from '../roster/split-text';
import { organiserText } from '../text/organiser';
import { rosterText } from '../text/roster';
import { translator, type Wording } from '../text/wording';
import type { Squad } from './club';
import type { DoubtedEntry } from './organiser';
import { nameKeyOf } from './players';

const SQUAD_HEADING = /^(?:squad|team|agegroup|group|division|mannschaft|equip[aeo]|squadra|categor[a-z]+)$/;
const AGE_GROUP = /\b(?:u|under)[ -]?\d\d?\b/i;

interface Club {
  squads: readonly Squad[];
  /** The sizes that its store sells. */
  sizes: Term[];
}

/** The rows of one squad under one header. `strange` is what they call a squad that the club does not have. */
interface Batch {
  header: SourceRow | null;
  squad: string;
  strange: string;
  rows: SourceRow[];
}

function textField(id: string, label: string): Field {
  return { ...completeField(v.parse(writtenFieldSchema, { id, type: 'text' }), 'B'), label, scope: 'unit' };
}

/** The roster reader looks for what to print, which is a surname. A register needs each column of the whole name. */
function layoutFor(header: SourceRow | null, sizes: Term[]): Layout & { nameIds: string[] } {
  const headed = (header?.cells ?? []).map((cell) => ({ label: `${cell}`, ...readHeading(`${cell}`) }));
  const plain = headed.filter(({ rank }) => rank > 0 && rank <= 3);
  const [first, prefix, whole, last] = ['firstName', 'prefix', 'name', 'surname'].map((wanted) =>
    plain.find(({ subject }) => subject === wanted),
  );
  const parts = (first && last ? [first, prefix, last] : [first, whole, prefix, last]).flatMap((part) => part ?? []);
  const before = parts.slice(0, -1).map(({ label }, at) => textField(`given${at}`, label));
  const others = headed.filter((each) => parts.length > 0 && each.subject === 'name' && !parts.includes(each));
  const name = textField('whole', parts.at(-1)?.label ?? 'Name');
  const number = textField('number', 'Number');
  const size = {
    key: 'size',
    name: 'Size',
    display: 'label',
    visible: true,
    varies: true,
    defaultValue: null,
  } as const;
  return {
    ...{ name, number, shared: [], size: sizes.length > 0 ? { ...size, terms: sizes } : null },
    fields: [...before, name, number, ...others.map(({ label }, at) => textField(`printed${at}`, label))],
    nameIds: [...before, name].map(({ id }) => id),
  };
}

/** A squad is named in a column, on a line above its players, or within a line. Its name is taken out of the row. */
function batchesOf(reader: Reader, rows: SourceRow[], squads: readonly Squad[], usual: string): Batch[] {
  const named = (text: string) =>
    squads.find(({ key, name }) => [key, name].some((each) => nameKeyOf(each) === nameKeyOf(text)))?.key;
  const batches: Batch[] = [];
  let header: SourceRow | null = null;
  let above = { squad: usual, strange: '' };
  const squadOf = (text: string) => ({ squad: named(text) ?? '', strange: named(text) ? '' : text });
  for (const row of rows) {
    const line = lineOf(row).replace(/:$/, '');
    const isHeading = isOneCell(row) && squads.length > 0 && (named(line) || AGE_GROUP.exec(line)?.[0] === line);
    if (isHeading) above = squadOf(line);
    else if (!isOneCell(row) && isHeader(reader, row.cells)) header = row;
    if (isHeading || row === header) continue;

    const column = header?.cells.findIndex((cell) => SQUAD_HEADING.test(nameKeyOf(`${cell}`))) ?? -1;
    let { squad, strange } = above;
    const cells = row.cells.map(String).map((cell, at) => {
      // Within a line, only a name with a digit is surely a squad's: Green may be a player.
      const token = at === column || (!header && named(cell)) ? cell : AGE_GROUP.exec(cell)?.[0];
      if (!token || squads.length === 0 || (column >= 0 && at !== column)) return cell;
      ({ squad, strange } = squadOf(token));
      return cell.replace(token, ' ');
    });
    const same = batches.find((each) => each.header === header && each.squad === squad && each.strange === strange);
    if (same) same.rows.push({ ...row, cells });
    else batches.push({ header, squad, strange, rows: [{ ...row, cells }] });
  }
  return batches;
}

/** Reads a club's players, who need only a name. A row in doubt has reasons. Throws `UnreadableRoster`. */
export function readRegister(
  text: string,
  { squads, sizes }: Club,
  usualSquad: string,
  wording: Wording,
): { entries: DoubtedEntry[]; notes: string[] } {
  const say = translator(rosterText, wording);
  const reader = { layout: layoutFor(null, sizes), say, findSize: sizeFinder(sizes) };
  const rows = cellsOf(withLabelledJoined(linesOf(text))).map(tidy);
  const batches = batchesOf(
    reader,
    rows.filter(({ cells }) => cells.length > 0),
    squads,
    usualSquad,
  );
  const harmless = new Set([say('noSize'), say('emptyCell', { label: 'Number' })]);
  const entries: DoubtedEntry[] = [];
  const notes: string[] = [];

  for (const { header, squad, strange, rows: own } of batches) {
    const layout = layoutFor(header, sizes);
    const skipped = (row: SourceRow) => say('titleSkipped', { line: lineOf(tidy(row)) });
    const entryOf = ({ answers, size, doubts = [], line = '' }: Player): DoubtedEntry => ({
      name: layout.nameIds.flatMap((id) => answers[id]?.text ?? []).join(' '),
      ...{ squad, line, number: answers.number?.text ?? '' },
      size: sizes.find(({ value }) => value === size)?.name ?? '',
      reasons: [
        ...doubts.flatMap(({ reason }) => (harmless.has(reason) ? [] : reason)),
        ...(strange ? [translator(organiserText, wording)('unknownSquad', { squad: strange })] : []),
      ],
    });
    const isAboveHeader = !header && batches.some((each) => each.header) && own.every(isOneCell);
    const nextHeader = isAboveHeader ? batches.find((each) => each.header)?.header : null;
    try {
      const reading = readRosterRows(layout, [header ?? [], own, nextHeader ?? []].flat(), say);
      entries.push(...reading.players.map(entryOf));
      notes.push(...own.map(skipped).filter((note) => reading.notes.includes(note)));
    } catch (error) {
      if (!(error instanceof UnreadableRoster) || error.message !== say('nobodyFound')) throw error;
      notes.push(...own.map(skipped));
    }
  }
  if (entries.length === 0) throw new UnreadableRoster(say('nobodyFound'));
  return { entries, notes };
}
