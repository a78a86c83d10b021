import { headingWords, isHeadingLine } from './headings';
import { partsOf } from './line-parts';
import { isPersonName } from './person-name';
import type { Reader } from './reader';
import { isOtherRange } from './sizes';
import { isOneCell, lineOf, type SourceRow } from './source-row';
import { fold } from './words/fold';
import { ADULT_WORDS, SIZE_WORDS } from './words/vocabulary';

const TITLE =
  /\b(?:roster|team|order|list[aeo]?|squad|players|kit|season|jerseys|shirts|names|sizes|u-?\d\d?|20\d\d|kader|saison|effectif|equip[aeo]|commande|maillots|plantilla|pedido|camisetas|camisas|temporada|squadra|ordine|maglie|stagione|elenco|selectie|seizoen)\b|bestell|trikots|mannschaft|lijst/;

/** Above a header, whatever is not a player. Otherwise it must also read like a title, as a lone name does not. */
export function isTitle(reader: Reader, row: SourceRow, isAboveHeader: boolean): boolean {
  const line = lineOf(row);
  const parts = partsOf(reader, line);
  const has = (kind: string) => parts.some((part) => part.kind === kind);
  const isName = isPersonName(parts.filter(({ kind }) => kind === 'word').map(({ text }) => text));
  if (reader.layout.size ? has('size') && (has('number') || isName || !isAboveHeader) : has('number')) return false;
  if (line.endsWith(':')) return true;
  // "Kit Harris 12" is a player who has named no size.
  if (isName && (has('number') || !isAboveHeader)) return false;
  if (isAboveHeader || isHeadingLine(line)) return true;
  return isOneCell(row) && !row.sender && TITLE.test(fold(line)) && (!has('number') || /\b20\d\d\b/.test(line));
}

/** A line such as "Youth sizes:" gives its range to the players below it, and "Adults" takes it back. Null for any other. */
export function rangeHeadedBy(row: SourceRow): string | null {
  const [word, ...others] = headingWords(lineOf(row)).filter((each) => !SIZE_WORDS.has(each));
  if (!word || others.length > 0 || /^(?:nino|donna|junior)$/.test(word)) return null;
  return isOtherRange(word) ? word : ADULT_WORDS.has(word) ? '' : null;
}
