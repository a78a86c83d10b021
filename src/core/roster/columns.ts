import { SIZE_CELL } from './doubts';
import { type Heading, headingWords, readHeading, type Subject } from './headings';
import { jerseyNumber } from './jersey-number';
import { partOfHeading } from './kit-columns';
import { partsOf } from './line-parts';
import { isPersonName } from './person-name';
import { type Cell, type ColumnUse, QUANTITY_COLUMN, type Reader } from './reader';
import { fitsInCell } from './roster';
import { clothingSize } from './sizes';

export interface Column extends ColumnUse, Heading {
  /** Its cells run 1, 2, 3 down the table. */
  countsRows: boolean;
}

const SAMPLES = 3;
const CELLS_JUDGED = 30;
/** Above every rank of a usual heading but that of what is printed on the garment. */
const OWN_LABEL = 4.5;

const ownUses = new WeakMap<Reader, Map<string, string>>();
const plain = (heading: string) => headingWords(heading).join(' ');

/** The use of the field or attribute that the product itself calls so. */
function ownUse(reader: Reader, heading: string): string | undefined {
  let uses = ownUses.get(reader);
  if (!uses) {
    const { size, fields } = reader.layout;
    const named = fields
      .filter(fitsInCell)
      .toReversed()
      .flatMap(({ id, label }) => [id, label].map((own) => [plain(own), id] as const));
    uses = new Map(size ? [...named, [plain(size.name), SIZE_CELL]] : named);
    uses.delete('');
    ownUses.set(reader, uses);
  }
  return uses.get(plain(heading));
}

export function isHeader(reader: Reader, row: Cell[]): boolean {
  const cells = row.map(String).filter(Boolean);
  if (cells.some((cell) => reader.findSize(cell) || jerseyNumber(cell))) return false;
  // "Ben 7 M, shorts L, socks" is a player.
  if (reader.layout.fields.some(({ part }) => part) && cells.some((cell) => /(?:^|[ #])\d{1,3}(?: |$)/.test(cell)))
    return false;
  const known = cells.map((cell) => {
    const { subject, rank } = readHeading(cell);
    const isPart = partOfHeading(reader.layout.fields, cell)?.isUnsure === false;
    return ownUse(reader, cell) || isPart ? 'own' : rank > 0 ? subject : null;
  });
  const used = known.filter((subject) => subject && subject !== 'elsewhere' && subject !== 'notes');
  if (cells.length === 1) return used.length === 1 && !/[:\d]/.test(cells[0] ?? '') && known[0] !== 'garment';
  if (used.length === 0 || known.filter(Boolean).length < 2) return false;
  // "Name: Khan, Number: 11, Size: M" is a player.
  const labelled = partsOf(reader, cells.join(', ')).filter(({ isLabelled }) => isLabelled);
  return new Set(labelled.map(({ kind }) => kind)).size < 2;
}

/** Gives each column its use, by its heading and by what its cells hold. `header` is empty where there is none. */
export function columnsOf(reader: Reader, header: Cell[], rows: Cell[][]): Column[] {
  const { layout, findSize } = reader;
  const width = Math.max(header.length, ...(header.length > 0 ? [] : rows.map((row) => row.length)));
  const cells = new Map<Column, string[]>();
  for (let at = 0; at < width; at += 1) {
    const heading = String(header[at] ?? '');
    const filled = rows.map((row) => String(row[at] ?? '')).filter(Boolean);
    const countsRows = filled.length > 1 && filled.every((text, row) => Number(jerseyNumber(text)) === row + 1);
    const sample = filled.slice(0, SAMPLES).join(', ');
    cells.set({ ...readHeading(heading), heading, sample, use: '', isUnsure: false, countsRows }, filled);
  }
  const columns = [...cells.keys()];
  const share = (column: Column, test: (text: string) => unknown) => {
    const filled = cells.get(column)?.slice(0, CELLS_JUDGED) ?? [];
    return filled.filter(test).length / (filled.length || 1);
  };
  const holds = {
    size: (column: Column) => share(column, (text) => findSize(text) ?? clothingSize(text)) > 0.5,
    number: (column: Column) => share(column, jerseyNumber) > 0.5,
    name: (column: Column) => share(column, (text) => isPersonName(text.replaceAll(',', '').split(' '))) >= 0.5,
  };
  const uses = { size: layout.size && SIZE_CELL, number: layout.number?.id, name: layout.name?.id };

  for (const column of columns) {
    const own = ownUse(reader, column.heading);
    const subject = (['size', 'number', 'name'] as const).find((each) => own && uses[each] === own);
    const part = subject ? null : partOfHeading(layout.fields, column.heading);
    if (part) Object.assign(column, { use: part.id, isUnsure: part.isUnsure, subject: 'elsewhere' });
    else if (subject)
      Object.assign(column, {
        subject,
        rank: subject === 'size' ? 2 : column.subject === subject ? Math.max(column.rank, 1) : OWN_LABEL,
      });
    else if (own && !columns.some(({ use }) => use === own)) Object.assign(column, { use: own, subject: 'elsewhere' });
    else if (column.subject === 'quantity') column.use = QUANTITY_COLUMN;
    else if (column.subject === 'garment') {
      // One number is enough, since the cells that hold none are then marked.
      const subject = holds.size(column) ? 'size' : share(column, jerseyNumber) > 0 ? 'number' : null;
      column.subject = subject ?? (column.rank > 3 || holds.name(column) ? 'name' : 'elsewhere');
    } else if (column.subject === 'name' && holds.number(column)) column.subject = null;
  }

  const about = (subject: Subject | null) => columns.filter((column) => column.subject === subject && !column.use);
  /** The best-headed column, or else an unheaded one whose cells fit. */
  const give = (use: string | null | undefined, headed: Column[], fits: (column: Column) => boolean) => {
    const isFilled = (column: Column) => Number(column.sample !== '');
    const ranked = headed.toSorted((a, b) => isFilled(b) - isFilled(a) || b.rank - a.rank);
    const [best, rival] = ranked.length > 0 ? ranked : about(null).filter(fits);
    if (!use || !best) return;
    const isGuess = ranked.length > 0 ? best.rank === 0 : best.heading !== '';
    const hasRival =
      rival?.rank === best.rank && rival.sample !== '' && String(cells.get(rival)) !== String(cells.get(best));
    Object.assign(best, { use, isUnsure: isGuess || hasRival });
  };

  give(uses.size, about('size'), holds.size);

  // A column that runs 1, 2, 3 gives way to any other that could hold the numbers, unless its heading rules that out.
  const mayCount = (column: Column) => column.countsRows && column.rank < 4;
  const numbered = about('number').filter((column) => !mayCount(column));
  give(uses.number, numbered, (column) => holds.number(column) && !column.countsRows);
  const [counting] = [...about('number'), ...about(null)].filter(mayCount);
  if (uses.number && counting && !columns.some(({ use }) => use === uses.number)) {
    Object.assign(counting, { use: uses.number, isUnsure: true });
  }

  // Beside a surname, "Name" is the first name. Beside a first name, it is the surname.
  const printed = about('name').filter(({ rank }) => rank > 3);
  const names = [printed, about('surname'), about('name'), about('firstName')];
  const filled = names.find((found) => found.some(({ sample }) => sample !== '')) ?? names.flat();
  const isWorded = (column: Column) => share(column, (text) => /\p{L}/u.test(text)) > 0.5 && !holds.size(column);
  give(uses.name, filled, about(null).some(holds.name) ? holds.name : isWorded);
  if (columns.some(({ use, subject }) => use === uses.name && subject === 'surname')) {
    for (const column of about('prefix')) column.use = uses.name ?? '';
  }
  return columns;
}
