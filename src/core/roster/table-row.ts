import type { Answer } from '../fields/answers';
import { type Field, valueType } from '../fields/model';
import type { Column } from './columns';
import { SIZE_CELL, WHOLE_ROW } from './doubts';
import { jerseyNumber } from './jersey-number';
import { partAnswerIn } from './kit-columns';
import { fitsNameColumn, isPersonName } from './person-name';
import { type Cell, QUANTITY_COLUMN, type Reader, type ReadRow } from './reader';
import { textOf } from './roster';
import { bearsOnOrder, isPlainlyOther, mayChangeSize } from './side-cells';
import { clothingSize, isOtherRange } from './sizes';
import { fold } from './words/fold';
import { NO, YES } from './words/yes-no';

/** What a formula that failed leaves, in any language: `#DIV/0!`, `#N/A`, `#NAME?`, `#WERT!`, `Err:502`. */
const ERROR_CELL = /^#(?:[¡¿]?\p{Lu}[\p{Lu}/0]*[!?]|N\/?[ABDV]|#+)$|^Err:\d+$/u;

/** `isChosen` says that the coach has set the columns, so what has no use is left out on purpose. */
export function readTableRow(reader: Reader, columns: Column[], row: Cell[], isChosen: boolean): ReadRow {
  const { layout, say } = reader;
  const read: ReadRow = { size: '', answers: {}, doubts: [] };
  const doubt = (cell: string, reason: string) => read.doubts.push({ cell, reason });
  const textAt = (at: number) => String(row[at] ?? '');
  const placesOf = (use: string) => columns.flatMap((column, at) => (column.use === use ? [at] : []));
  /** Null where a formula failed. */
  const textFor = (use: string) => {
    const texts = placesOf(use).map(textAt).filter(Boolean);
    const error = texts.find((text) => ERROR_CELL.test(text));
    if (error) doubt(use, say('errorCell', { text: error }));
    return error ? null : texts.join(' ');
  };

  const sizeText = layout.size && textFor(SIZE_CELL);
  if (sizeText === '') doubt(SIZE_CELL, say('noSize'));
  else if (sizeText) {
    const ranged = [rangeOf(columns, row, isChosen), sizeText].filter(Boolean).join(' ');
    read.size =
      reader.findSize(ranged) ??
      (ranged !== sizeText && /^[yw]/.test(clothingSize(sizeText) ?? '') ? reader.findSize(sizeText) : null) ??
      '';
    if (!read.size) doubt(SIZE_CELL, say('unknownSize', { size: ranged }));
  }

  for (const field of layout.fields) {
    const { id, label } = field;
    const [at] = placesOf(id);
    const text = at === undefined ? null : textFor(id);
    if (!text) continue;
    if (field === layout.number) {
      read.answers[id] = { text: jerseyNumber(text) ?? text };
      if (!jerseyNumber(text)) doubt(id, say('notNumber', { text }));
    } else if (field === layout.name) {
      read.answers[id] = { text };
      const isHeaded = isChosen || columns[at ?? 0]?.heading !== '';
      const isName = isHeaded ? fitsNameColumn(text) : isPersonName(text.replace(/,(?= )/, '').split(' '));
      if (!isName) doubt(id, say('unsureName'));
    } else {
      const answer = field.part ? partAnswerIn(field, placesOf(id).map(textAt)) : answerIn(field, text);
      if (answer) read.answers[id] = answer;
      else doubt(id, say('unknownOption', { text, label }));
    }
  }

  // One of the two may be left out on purpose. A size alone is likelier a sum, or a row that was only begun.
  const lettered = [layout.name, layout.number].filter((field) => field && placesOf(field.id).length > 0);
  if (lettered.length > 1 && lettered.every((field) => !textOf(read, field))) doubt(WHOLE_ROW, say('noLettering'));

  const leftOver = row.slice(columns.length).filter((cell) => cell !== '');
  for (const [at, column] of columns.entries()) {
    const { use, heading, isUnsure, countsRows } = column;
    const text = textAt(at);
    if (text === '') continue;
    if (isUnsure) doubt(use, countsRows ? say('perhapsCount', { number: text }) : say('unsureColumn', { text }));
    if (use === QUANTITY_COLUMN && jerseyNumber(text) !== '1')
      doubt(WHOLE_ROW, say('quantityGiven', { quantity: text }));
    if (use) continue;
    if (layout.size && mayChangeSize(column, text)) doubt(SIZE_CELL, say('perhapsRange', { text }));
    if (heading === '' && !countsRows && !isChosen && !isPlainlyOther(text)) leftOver.push(text);
    else if (bearsOnOrder(column, text)) doubt(WHOLE_ROW, say('noteGiven', { text }));
  }
  if (leftOver.length > 0) doubt(WHOLE_ROW, say('leftOver', { text: leftOver.join(', ') }));
  return read;
}

/** "Youth" in the size's heading, or alone in a column that is not about something else, belongs to the size. */
function rangeOf(columns: Column[], row: Cell[], isChosen: boolean): string | undefined {
  const beside = columns.findIndex(
    ({ use, subject }, at) => !use && subject !== 'elsewhere' && isOtherRange(String(row[at] ?? '')),
  );
  if (beside >= 0) return String(row[beside]);
  return isChosen ? undefined : columns.find(({ use }) => use === SIZE_CELL)?.range;
}

function answerIn(field: Field, text: string): Answer | null {
  if (valueType(field) !== 'options') return { text };
  const { options, multiple } = field;
  const named = (wanted: string) =>
    options.find(({ label, value }) => [label, value].some((name) => fold(name) === fold(wanted.trim())));
  const chosen = (multiple && !named(text) ? text.split(/[,;]/) : [text]).map((part) => named(part)?.value);
  if (chosen.every((value) => value !== undefined)) return { options: chosen };
  if (NO.has(fold(text))) return { options: [] };
  return options.length === 1 && YES.has(fold(text)) ? { options: options.map(({ value }) => value) } : null;
}
