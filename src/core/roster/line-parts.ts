import { headingWords, isSubjectWord, readHeading } from './headings';
import type { Reader } from './reader';
import { clothingSize, isOtherRange } from './sizes';
import { fold } from './words/fold';
import { ADULT_WORDS, NAME_WORDS, NUMBER_WORDS, SIZE_WORDS } from './words/vocabulary';

/** A piece of a chat line. A `break` is the punctuation between two others. */
export interface Part {
  kind: 'word' | 'number' | 'size' | 'break';
  text: string;
  /** It came after "#", "size", "Name:" or their like. */
  isLabelled: boolean;
}

/** As in "youth extra extra large". */
const MOST_WORDS_IN_SIZE = 4;
const MOST_WORDS_IN_LABEL = 4;
/** A longer line is no clean one, so its end is not worth the time. */
const MOST_CHARACTERS = 120;
const BREAK = /^[-–—,:;/|=>→·•_*~()[\]]+$/;
/** At a line's end these say nothing about the order, as a cross or a shrug would. */
const CHEER = /(?:[👍🙏👌🙌💪😊🙂😀😃😁⚽🏀🏐🏈⚾🏒][\u{1f3fb}-\u{1f3ff}\ufe0f]? ?)+$/u;
const DIGITS = /^\d{1,3}$/;
/** In "size L." the stop ends the sentence, and makes no initial. */
const LABELLED_LETTER = new RegExp(`((?:^| )(?:${[...SIZE_WORDS].join('|')}|größe)[ .:]+\\p{L})[.!]+(?= |$)`, 'iu');
const INITIAL = /^\p{L}\.$/u;

/** Punctuation between the parts stands alone; that within a name, as in `J.` or `Lee-Park`, stays. */
function tokensOf(line: string): string[] {
  return line
    .replace(CHEER, ' ')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\b(\d{1,3})\.0\b/g, '$1')
    .replace(/№|\bn\.? ?[°º]\.?|\bn\.o(?= ?\d)/giu, '#')
    .replace(/\b(no|nr|n|num|gr|tg|tam|mt|t)\.(?=\d|(?:x*[sl]|m)\b(?!\.\p{L}| ?\.? \p{L}))/giu, '$1. ')
    .replace(/\b(no|nr|n|num)(?=\d)/gi, '$1 ')
    .replace(/(?<=\p{L}{3})(?=\d{1,2}\b)/gu, ' ')
    .replace(/\b(?![2-6]x)(\d{1,2})(?=(?:x{0,3}[sl]|m)\b)/gi, '$1 ')
    .replace(/(?<=\d)-|-(?=[#\d ])|(?<= )-/g, ' - ')
    .replace(/[#,:;/|=()[\]–—→·•_*]/g, ' $& ')
    .replace(/(?<=\d)\.(?= |$)/g, ' , ')
    .replace(/(?<=\p{L}{2}|\d \p{L}|, +\p{L})[.!]+ *$/u, '')
    .replace(LABELLED_LETTER, '$1')
    .split(' ')
    .filter(Boolean);
}

/** Cuts a line into its numbers, its sizes and the words that are neither. Labels are taken up by what they label. */
export function partsOf(reader: Reader, line: string): Part[] {
  const tokens = tokensOf(line.length > MOST_CHARACTERS ? `${line.slice(0, MOST_CHARACTERS).toWellFormed()} …` : line);
  const parts: Part[] = [];
  for (let at = 0; at < tokens.length; ) {
    const label = labelAt(reader, tokens, at);
    if (label) parts.push({ kind: 'break', text: '', isLabelled: false });
    at += label?.length ?? 0;
    const text = tokens[at] ?? '';
    const sized = label && label.subject !== 'size' ? 0 : sizeLengthAt(reader, tokens, at);
    const isNumber = reader.layout.number !== null && DIGITS.test(text);
    const kind =
      sized > 0 || label?.subject === 'size' ? 'size' : isNumber ? 'number' : BREAK.test(text) ? 'break' : 'word';
    const length = Math.max(sized, 1);
    parts.push({ kind, text: tokens.slice(at, at + length).join(' '), isLabelled: label !== null });
    at += length;
  }
  return withRangesJoined(parts);
}

/** A label counts only before what it announces: "No" is one in "No 7", and not in "No thanks". */
function labelAt(reader: Reader, tokens: string[], from: number): { subject: string; length: number } | null {
  const [first] = headingWords(tokens[from] ?? '');
  if (!first || !isLabelWord(first, 0, 2)) return null;
  for (let count = MOST_WORDS_IN_LABEL; count > 0; count -= 1) {
    const run = tokens.slice(from, from + count);
    if (run.length < count || !run.every((token) => /^(?:[\p{L}'’-]+\.?|#)$/u.test(token))) continue;
    let length = count;
    while (/^[:=#-]$/.test(tokens[from + length] ?? '')) length += 1;
    const next = tokens[from + length];
    const subject = labelSubject(run, length > count && tokens[from + count] !== '#');
    if (next === undefined || !subject) continue;
    if (subject === 'number' && reader.layout.number && DIGITS.test(next)) return { subject, length };
    const isSized =
      sizeLengthAt(reader, tokens, from + length) > 0 ||
      (/^\d/.test(next) && run[0]?.length !== 1 && fold(run[0] ?? '') !== 'tam');
    if (subject === 'size' && reader.layout.size && isSized) return { subject, length };
    if (subject === 'name' && /^\p{L}/u.test(next)) return { subject, length };
  }
  return null;
}

function labelSubject(run: string[], hasColon: boolean): string | null {
  const text = run.join(' ');
  const words = headingWords(text);
  // "Tom N. 7" ends in an initial, and "Kit #7" begins with a name.
  if (/^\p{Lu}\.?$/u.test(text) && text !== 'T.' && text !== 'T') return null;
  if (/^t\.?$/i.test(text)) return 'size';
  const isCore = (word: string) => NUMBER_WORDS.has(word) || SIZE_WORDS.has(word) || NAME_WORDS.has(word);
  const { subject, rank, range } = readHeading(text);
  if (range || rank === 0 || !words.every((word, at) => isLabelWord(word, at, words.length))) return null;
  if (subject === 'garment') return /^kit$/i.test(text) ? null : 'number';
  if (subject === 'surname' || subject === 'firstName' || subject === 'name')
    return hasColon || (words.length === 1 && isCore(words[0] ?? '')) ? 'name' : null;
  return subject === 'number' || subject === 'size' ? subject : null;
}

/** A heading may be a whole question. A label has small words only in its middle, as "numéro de maillot" has. */
function isLabelWord(word: string, at: number, count: number): boolean {
  if (word === 'kit') return false;
  return (
    isSubjectWord(word) ||
    (word === 't' && count > 1) ||
    (at > 0 && at < count - 1 && /^(?:de|di|da|del|la|on|the)$/.test(word))
  );
}

/** How many tokens from here are one size, offered or not. The longest run wins, so "extra large" is not "large". */
function sizeLengthAt({ layout, findSize }: Reader, tokens: string[], from: number): number {
  if (!layout.size) return 0;
  if (BREAK.test(tokens[from] ?? '')) return 0;
  for (let count = Math.min(MOST_WORDS_IN_SIZE, tokens.length - from); count > 0; count -= 1) {
    const run = tokens.slice(from, from + count);
    const [first = ''] = run;
    const text = run.join(' ');
    if (run.some((token) => INITIAL.test(token)) || [first, run.at(-1) ?? ''].some((token) => BREAK.test(token)))
      continue;
    if (count > 1) {
      // "Smith 2 XL" is number 2, "2x L" may be two shirts, and "Nino L" is a player.
      const joinsNumber = (/^\d+$/.test(first) && clothingSize(text) !== null) || /^\dx l$/i.test(text);
      const joinsName = /^[ayw]$|^jr/i.test(first) || (from === 0 && /^(?:nino|donna|junior)$/i.test(first));
      const isLetters = run.every((token) => /^[a-wyz]$/i.test(token));
      const isTimes = first === 'x' && /^[2-9]$/.test(tokens[from - 1] ?? '');
      if (isTimes || joinsNumber || joinsName || isLetters || SIZE_WORDS.has(fold(first))) continue;
    }
    if (findSize(text) || clothingSize(text)) return count;
  }
  return 0;
}

/** A range belongs to the size wherever it stands, as in `Eli youth 26 L`. The first word of a line may be a name. */
function withRangesJoined(parts: Part[]): Part[] {
  const size = parts.find(({ kind }) => kind === 'size');
  const isName = (text: string, at: number) => at === 0 && /^(?:nino|donna|junior)$/i.test(text);
  return parts.map((part, at) => {
    const isRange = isOtherRange(part.text) || ADULT_WORDS.has(fold(part.text).replace("'", ''));
    if (!size || part.kind !== 'word' || !isRange || isName(part.text, at)) return part;
    size.text = `${part.text} ${size.text}`;
    return { ...part, kind: 'break' };
  });
}
