import type { Field } from '../fields/model';
import { SIZE_CELL, WHOLE_ROW } from './doubts';
import { takePartWords } from './kit-words';
import { type Part, partsOf } from './line-parts';
import { isPersonName } from './person-name';
import type { Reader, ReadRow } from './reader';
import { fold } from './words/fold';

const MOST_WORDS_IN_NAME = 5;
/** In a longer one, any name is as likely someone else's. */
const MOST_WORDS_IN_MESSAGE = 12;
const LIST_MARK = /^(\d{1,3})(?:\)|\.(?!\d)|\.?-\)|\.-) ?/;
const NUMBER_SIGN = /(?:[#№°º]|\b(?:no|nr|number|nummer|n[uú]m[eé]ro|dorsal)[.:]*) ?\d/i;
/** Sizes in one language, and surnames too. */
const SIZE_OR_SURNAME = /^(?:small|klein|gross|petit|grand|grande|groot|piccolo|pequeno|chica|moyen)$/;
/** Sizes in Brazil and Mexico, and elsewhere a position or an initial. */
const SIZE_OR_LETTER = /^(?:p|g|ch|pp)$/;

/**
 * Reads a line as people write it in a chat, such as `Smith #23 L` or `2. size medium - O'Neil 00`. It passes only
 * when it has one number, one size and one name, and nothing else. `sender` is whoever wrote the message.
 */
export function readLooseLine(reader: Reader, line: string, sender?: string): ReadRow {
  const [mark = '', position] = LIST_MARK.exec(line) ?? [];
  const read: ReadRow = { size: '', answers: {}, doubts: [] };
  const parts = partsOf(reader, takePartWords(reader, line.slice(mark.length), read));
  takeSurnames(parts);
  const { size, number } = reader.layout;
  const doubt = (cell: string, reason: string | null) => reason && read.doubts.push({ cell, reason });
  if (size) doubt(SIZE_CELL, readSize(reader, parts, read));
  if (number) doubt(number.id, readNumber(reader, number, parts, read, position));
  // A shirt may bear only a number. Without its sign, that of `2 large` may be a count.
  const isNumberOnly = !sender && wordRuns(parts).length === 0 && NUMBER_SIGN.test(line);
  if (!isNumberOnly) readName(reader, parts, read, sender);
  if (/^\*[^*]+$|^[^*]+\*$/.test(line)) doubt(WHOLE_ROW, reader.say('perhapsCorrection'));
  return read;
}

/** In `Anna Klein 7 M` the number stands between the two sizes, and the first is a surname. */
function takeSurnames(parts: Part[]): void {
  const sizes = parts.filter(({ kind }) => kind === 'size');
  const [surname, ...others] = sizes.filter((part) => !part.isLabelled && SIZE_OR_SURNAME.test(fold(part.text)));
  if (sizes.length !== 2 || !surname || others.length > 0) return;
  const [from = 0, until = 0] = sizes.map((size) => parts.indexOf(size));
  const isApart = parts.slice(from, until).some(({ kind }) => kind === 'number' || kind === 'break');
  if (isApart && surname === sizes[0] && /^\p{Lu}/u.test(surname.text)) surname.kind = 'word';
}

/** Gives the reason to doubt the size, if there is one. */
function readSize({ findSize, layout, say }: Reader, parts: Part[], read: ReadRow): string | null {
  const sizes = parts.filter(({ kind }) => kind === 'size');
  const [size] = sizes;
  if (!size) return say('noSize');
  // "large (L)" says one size twice, but in "Ben M 7 M" the first may be an initial.
  const [, again] = sizes;
  const isRepeat =
    again &&
    sizes.length === 2 &&
    again.text.length !== size.text.length &&
    findSize(again.text) === findSize(size.text) &&
    parts[parts.indexOf(size) + 1]?.text === '(';
  if (again && !isRepeat) {
    return say('severalSizes', { sizes: sizes.map(({ text }) => `“${text}”`).join(', ') });
  }
  read.size = findSize(size.text) ?? '';
  if (!read.size) return say('unknownSize', { size: size.text });

  const folded = fold(size.text);
  const isOwnName = layout.size?.terms.some(({ name }) => fold(name) === folded);
  const endsName = parts[parts.indexOf(size) - 1]?.kind === 'word' && /^\p{Lu}/u.test(size.text);
  const isAmbiguous = (SIZE_OR_LETTER.test(folded) && !isOwnName) || (SIZE_OR_SURNAME.test(folded) && endsName);
  return isAmbiguous && !size.isLabelled ? say('perhapsSize', { size: size.text }) : null;
}

/** Gives the reason to doubt the number, if there is one. */
function readNumber(
  { say }: Reader,
  { id, label }: Field,
  parts: Part[],
  read: ReadRow,
  position?: string,
): string | null {
  const [number, ...others] = parts.filter(({ kind }) => kind === 'number');
  if (others.length > 0) return say('severalNumbers');
  if (number) {
    read.answers[id] = { text: number.text };
    return null;
  }
  const perhaps =
    position ?? parts.find(({ kind, text, isLabelled }) => kind === 'size' && !isLabelled && /^\d+$/.test(text))?.text;
  return perhaps ? say('perhapsNumber', { number: perhaps }) : say('emptyCell', { label });
}

function readName({ layout, say }: Reader, parts: Part[], read: ReadRow, sender: string | undefined): void {
  const runs = wordRuns(parts);
  if (!layout.name) {
    if (runs.length > 0)
      read.doubts.push({ cell: WHOLE_ROW, reason: say('leftOver', { text: runs.flat().join(' ') }) });
    return;
  }
  const { id, label } = layout.name;
  const [run] = runs;
  if (run && runs.length === 1 && isPersonName(run.map((word) => word.replace(/,$/, '')))) {
    read.answers[id] = { text: run.join(' ') };
    return;
  }
  const guess = runs.flat().length > MOST_WORDS_IN_MESSAGE ? '' : likeliestName(runs);
  const text = guess || sender || runs.flat().join(' ');
  if (text) read.answers[id] = { text };
  const reason = !guess && sender ? say('senderName') : text ? say('unsureName') : say('emptyCell', { label });
  read.doubts.push({ cell: id, reason });
}

/** The stretches of words with nothing else between them. The comma of `Smith, J.` does not part them. */
function wordRuns(parts: Part[]): string[][] {
  const runs: string[][] = [[]];
  for (const [at, { kind, text }] of parts.entries()) {
    const run = runs.at(-1) ?? [];
    const next = parts[at + 1];
    if (kind === 'word') run.push(text);
    else if (text === ',' && run.length > 0 && next?.kind === 'word' && /^(?:\p{Lu}\.|[JS]r\.?$)/u.test(next.text))
      run.push(`${run.pop()},`);
    else runs.push([]);
  }
  const found = runs.filter((run) => run.length > 0);
  // A whole name may stand in quotation marks.
  return found.map((run) =>
    run
      .join(' ')
      .replace(/^["“„«]([^"“”]+)["”“»]$/, '$1')
      .trim()
      .split(' '),
  );
}

/** What to offer in a marked cell: the longest stretch that is a name, and of two the later, as after `Dana:`. */
function likeliestName(runs: string[][]): string {
  let best: string[] = [];
  for (const run of runs) {
    // "Big Mike" is likelier a nickname than a remark.
    const isTitled = run.length === 2 && run.every((word) => /^\p{Lu}\p{Ll}+$/u.test(word)) && runs.length === 1;
    if (isTitled) return run.join(' ');
    for (let from = 0; from < run.length; from += 1) {
      for (
        let until = from + Math.max(best.length, 1);
        until <= Math.min(run.length, from + MOST_WORDS_IN_NAME);
        until += 1
      ) {
        if (isPersonName(run.slice(from, until))) best = run.slice(from, until);
      }
    }
  }
  return best.join(' ');
}
