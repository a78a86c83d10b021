import { LRUCache } from 'lru-cache';
import { searchWords } from '~/core/listing/words';
import type { Language } from './language';

export interface Word {
  /** In lower case and without accents. */
  text: string;
  /** Those that differ from the text. */
  stems: string[];
  /** A run of a script that puts no spaces between its words, or, as in Korean, few. */
  unspaced: boolean;
}

const UNSPACED_SCRIPTS = ['Han', 'Hiragana', 'Katakana', 'Hangul', 'Thai', 'Lao', 'Khmer', 'Myanmar']
  .map((script) => `\\p{sc=${script}}`)
  .join('');
const UNSPACED = new RegExp(`([${UNSPACED_SCRIPTS}][${UNSPACED_SCRIPTS}ー]*)`, 'u');
const WRITTEN_WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu;
/** The article of "d'entraînement" or "dell'arbitro". */
const ELISION = /^(?:[cdjlmnost]|qu|un|(?:a|da|de|ne|su)ll)['’](?=\p{L}{2})/u;
const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue' };
const LONGEST_STEMMED = 30;

/** Stemming is most of the cost of indexing, and a catalogue repeats its words. */
const known = new WeakMap<Language, LRUCache<string, Word[]>>();

function writtenWords(text: string): string[] {
  return text.replace(/[™®©]/g, ' ').normalize('NFKC').toLowerCase().match(WRITTEN_WORD) ?? [];
}

/** The words of a text, in order. */
export function wordsOf(text: string, language: Language): Word[] {
  return writtenWords(text).flatMap((written) => read(written.replace(ELISION, ''), language));
}

/** The same words, and the other ways in which they are typed: "oneill" for "O'Neill", "muetze" for "Mütze". */
export function spellingsOf(text: string, language: Language): Word[] {
  return [...new Set(writtenWords(text))].flatMap((written) => {
    if (!/['’äöü]/.test(written)) return read(written, language);
    const spelt = written.replace(/[äöü]/g, (letter) => UMLAUTS[letter] ?? letter);
    return [...new Set([written, written.replace(ELISION, ''), spelt])].flatMap((each) => read(each, language));
  });
}

/** Leaves out articles and the like, unless there is nothing else. */
export function withoutSmallWords(words: Word[], { smallWords }: Language): Word[] {
  const kept = words.filter(({ text }) => !smallWords.has(text));
  return kept.length > 0 ? kept : words;
}

function read(written: string, language: Language): Word[] {
  const cache = known.get(language) ?? new LRUCache<string, Word[]>({ max: 5000 });
  known.set(language, cache);
  const cached = cache.get(written);
  if (cached) return cached;

  // Splitting at a captured pattern puts the matches at the odd places.
  const words = written.split(UNSPACED).flatMap((part, place): Word[] => {
    if (place % 2 === 1) return [{ text: part, stems: [], unspaced: true }];
    return searchWords(part).map((text) => ({ text, stems: stemsOf(part, text, language), unspaced: false }));
  });
  if (written.length <= LONGEST_STEMMED) cache.set(written, words);
  return words;
}

function stemsOf(written: string, text: string, { stem }: Language): string[] {
  if (text.length < 3 || written.length > LONGEST_STEMMED || /\d/.test(text)) return [];
  // A stemmer needs the accents, and shoppers leave them out. English plurals are found in every language's shops.
  const stems = [stem(written.replace(/['’]/g, '')), stem(text), text.replace(/(?<=\p{L}{2}[^s])s$/u, '')];
  return [...new Set(stems.map((each) => searchWords(each).join('')))].filter(
    (each) => each.length > 2 && each !== text,
  );
}

let segmenter: Intl.Segmenter | undefined;

/** The words of an unspaced run by Unicode's dictionary, without particles such as の. */
export function splitRun(run: string): string[] {
  segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' });
  const parts = [...segmenter.segment(run)].map(({ segment }) => segment);
  const meaningful = parts.filter((part) => !/^[のとやをにはがで用的]$/.test(part));
  return meaningful.length > 0 ? meaningful : parts;
}

/** An unspaced run's characters. Japanese spells a word in either kana, so both read the same. */
export function charactersOf(run: string): string[] {
  return [...run.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60))];
}

/** Each two neighbours, or the one character that there is. */
export function pairsOf(characters: string[]): string[] {
  return characters.length < 2 ? characters : characters.slice(1).map((second, place) => characters[place] + second);
}
