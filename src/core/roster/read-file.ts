import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { sum } from '../money/money';
import type { RosterPhrase } from '../text/roster';
import type { Say } from '../text/wording';
import { readRosterRows, readRosterText } from './read-roster';
import { type Cell, type Picks, type Reading, UnreadableRoster } from './reader';
import { type Layout, MAX_FILE_MEGABYTES, MAX_PLAYERS } from './roster';
import type { SourceRow } from './source-row';

const MEGABYTE = 1024 * 1024;
const MAX_UNPACKED_MEGABYTES = 20;
/** The reader fills in every cell up to the last one in use, so one far-off cell would cost gigabytes. */
const FAR_CELL = /\sr="(?:[A-Z]{3,9}\d{1,9}|[A-Z]{1,2}\d{5,99})"[^<>/]{0,99}>|\sr="\d{8}/;
const SHEET_ENTRY = /<(?:\w+:)?sheet\s[^<>]{0,500}>(?:<\/(?:\w+:)?sheet>)?/g;
const ROW_TAG = /<row\s[^<>]{0,500}>|<\/row>/g;
/** Put at the end of a hidden row, in the first column past those that a roster may use. */
const HIDDEN = '\ue000hidden';
const PADS_WITH_ZEROS = /formatCode="00+"/;

interface Sheet {
  name: string;
  rows: SourceRow[];
}

/** Opens a CSV or XLSX file, which can then be read with any picks. Both steps throw `UnreadableRoster`. */
export async function openRosterFile(
  layout: Layout,
  file: File,
  say: Say<RosterPhrase>,
): Promise<(picks?: Picks) => Reading> {
  if (file.size > MAX_FILE_MEGABYTES * MEGABYTE) {
    throw new UnreadableRoster(say('fileTooLarge', { count: MAX_FILE_MEGABYTES }));
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!/\.xls[xm]$/i.test(file.name)) {
    const text = decode(bytes, say);
    return (picks) => readRosterText(layout, text, say, picks);
  }

  const sheets = await sheetsOf(bytes, say).catch((error: unknown) => {
    throw error instanceof UnreadableRoster ? error : new UnreadableRoster(say('badWorkbook'));
  });
  const read = (sheet: Sheet | undefined, picks?: Picks) => readRosterRows(layout, sheet?.rows ?? [], say, picks);
  const likeliest = sheets.length > 1 ? rosterAmong(sheets, read) : sheets[0];
  return (picks) => {
    const sheet = sheets.find(({ name }) => name === picks?.sheet) ?? likeliest;
    return { ...read(sheet, picks), sheets: { read: sheet?.name ?? '', all: sheets.map(({ name }) => name) } };
  };
}

/** The first with about as many players as any, which passes over a cover, a sheet of fees and one with an example. */
function rosterAmong(sheets: Sheet[], read: (sheet: Sheet) => Reading): Sheet | undefined {
  const counts = sheets.map((sheet) => {
    try {
      const { players } = read(sheet);
      // A row with a doubt is worth little, but decides between sheets that have no others.
      return sum(players.map(({ size, doubts }) => (!doubts && size ? 1 : size || !doubts ? 0.5 : 0.001)));
    } catch (error) {
      if (!(error instanceof UnreadableRoster)) throw error;
      // A roster that is too long must be refused, and not passed over for its cover.
      return sheet.rows.length > MAX_PLAYERS ? 1 : 0;
    }
  });
  return sheets[counts.findIndex((count) => count * 2 > Math.max(...counts))] ?? sheets[0];
}

function decode(bytes: Uint8Array, say: Say<RosterPhrase>): string {
  if (bytes.includes(0)) throw new UnreadableRoster(say('notText'));
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new UnreadableRoster(say('notText'));
  }
}

/** Those that the coach can see, and that hold anything. */
async function sheetsOf(bytes: Uint8Array, say: Say<RosterPhrase>): Promise<Sheet[]> {
  const parts = Object.entries(unpack(bytes, say)).map(([path, part]) => ({ path, text: strFromU8(part) }));
  const texts = parts.map(({ text }) => text);
  if (texts.some((text) => FAR_CELL.test(text))) throw new UnreadableRoster(say('farCell'));

  // A cell that shows 00 or 07 may hold only the number, and the reader does not say how each is shown.
  const unsureBelow = texts.some((text) => PADS_WITH_ZEROS.test(text)) ? 10 : 1;
  const cellOf = (value: unknown): Cell => {
    if (value instanceof Date) return value.toISOString().slice(0, 10);
    return typeof value === 'number' && Number.isInteger(value) && value < unsureBelow ? value : String(value ?? '');
  };
  const rowOf = (row: unknown[]) => ({
    cells: row.map((value) => (value === HIDDEN ? '' : cellOf(value))),
    isHidden: row.includes(HIDDEN),
  });
  // The reader unpacks without a limit, so it is given only what was unpacked here.
  const shown = Object.fromEntries(parts.map(({ path, text }) => [path, strToU8(asShown(text))]));
  const sheets = await readWorkbook(new Blob([zipSync(shown, { level: 0 })]));
  return sheets
    .filter(({ data }) => data.length > 0)
    .map(({ sheet, data }) => ({ name: sheet, rows: data.map(rowOf) }));
}

/** The reader would take hidden sheets and rows as any other, and give a failed formula's `#DIV/0!` as a blank. */
function asShown(xml: string): string {
  let hiddenRow: string | undefined;
  const flagged = (tag: string) => {
    if (tag === '</row>')
      return hiddenRow ? `<c r="CW${hiddenRow}" t="inlineStr"><is><t>${HIDDEN}</t></is></c>${tag}` : tag;
    hiddenRow = /\shidden="(?:1|true)"/.test(tag) ? /\sr="(\d{1,4})"/.exec(tag)?.[1] : undefined;
    return tag;
  };
  return xml
    .replace(ROW_TAG, flagged)
    .replace(SHEET_ENTRY, (entry) => (/\sstate=["'](?:hidden|veryHidden)/.test(entry) ? '' : entry))
    .replace(/(<(?:\w+:)?c\s[^<>]{0,99}?\bt=["'])e(?=["'])/g, '$1str');
}

/** No part is given more room than it declares, so the sum of the declared sizes bounds the memory used. */
function unpack(bytes: Uint8Array, say: Say<RosterPhrase>): Unzipped {
  let room = MAX_UNPACKED_MEGABYTES * MEGABYTE;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      room -= Math.max(size, originalSize);
      if (room < 0) throw new UnreadableRoster(say('unpacksTooLarge', { count: MAX_UNPACKED_MEGABYTES }));
      return true;
    },
  });
}
