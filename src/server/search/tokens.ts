import type { Language } from './language';
import { charactersOf, pairsOf, type Word, withoutSmallWords, wordsOf } from './words';

/**
 * Beside its words, the index holds tokens made from them. Each kind starts with a sign that no word holds, so that the
 * start of a word never matches one. None is ASCII, which SQLite's tokenizer would split at.
 */
export const SIGNS = {
  stem: '≈',
  /** The end of a word, which may be the last part of a compound. */
  tail: '…',
  /** The word of a name that says what the thing is. */
  head: '†',
  /** A whole name. */
  phrase: '≡',
} as const;

/** A part of a compound has at least this many letters. */
export const SHORTEST_PART = 3;
const LONGEST_PHRASE = 120;

/** The tokens by which a word is found whole, in any of its forms. */
export function wordTokens({ text, stems, unspaced }: Word): string[] {
  if (!unspaced) return [text, ...stems.map((stem) => SIGNS.stem + stem)];
  const characters = charactersOf(text);
  return [...characters, ...pairsOf(characters)];
}

/** "Fußballtrikot" is found by "trikot". With no dictionary of the parts, every ending counts as one. */
export function tailTokens({ text, stems, unspaced }: Word, { compounds }: Language): string[] {
  if (unspaced || /\d/.test(text)) return [];
  // Where compounds are rare, three letters are mostly an accident: "handicap" is no cap.
  const shortest = compounds ? SHORTEST_PART : SHORTEST_PART + 1;
  return [text, ...stems].flatMap((form) => {
    const letters = [...form];
    const starts = [...letters.keys()].slice(SHORTEST_PART, 1 - shortest);
    return starts.map((start) => SIGNS.tail + letters.slice(start).join(''));
  });
}

export function phraseTokens(words: Word[], language: Language): string[] {
  const phrase = withoutSmallWords(words, language)
    .map(({ text }) => text)
    .join('·');
  return phrase && phrase.length <= LONGEST_PHRASE ? [SIGNS.phrase + phrase] : [];
}

/** Marks "cap" in "Team Cap with Logo (Navy)", and "maillot" in "Maillot de football". */
export function headTokens(name: string, language: Language): string[] {
  const [clause = ''] = name.split(/\s[-–—|/]\s|(?<=.)[,(（【]/);
  // Sizes and model numbers say nothing of what it is.
  const all = wordsOf(clause.normalize('NFKC').replace(/\s\d\S*/g, ''), language).filter(
    ({ text }) => !/\d/.test(text) && !/^[a-z]{1,2}$/.test(text),
  );
  const end = all.findIndex(({ text }, place) => place > 0 && language.smallWords.has(text) && text !== 'the');
  const words = withoutSmallWords(end < 0 ? all : all.slice(0, end), language);
  const head = words.at(language.headFirst ? 0 : -1);
  if (!head) return [];
  if (!head.unspaced) {
    const tails = tailTokens(head, language);
    return [...[head.text, ...head.stems, ...tails].map((form) => SIGNS.head + form), ...tails];
  }
  const characters = charactersOf(head.text);
  return [characters, pairsOf(characters)].map((parts) => SIGNS.head + parts.at(language.headFirst ? 0 : -1));
}
