import type { Context } from '../platform/context';
import { correctWord } from './correct-word';
import { INDEXES } from './indexes';
import { type Language, languageOf } from './language';
import { anywhere, ranks } from './matches';
import { type Word, withoutSmallWords, wordsOf } from './words';

const MOST_WORDS = 10;
const NO_LIMIT = 2 ** 31 - 1;

export interface Found {
  ids: number[];
  /** What was searched for instead, when the text as typed found nothing. */
  corrected: string | null;
}

type Find = (words: Word[], language: Language) => Promise<number[]>;

/** The products that hold every word of the text, in some form or as part of a word. The best match is first. */
export function searchProducts(ctx: Context, text: string, limit: number = NO_LIMIT): Promise<Found> {
  return orCorrected(ctx, text, (words, language) => ranked(ctx, words, language, limit));
}

/** The same products in no useful order, which is a fraction of the work. */
export function matchProducts(ctx: Context, text: string): Promise<Found> {
  return orCorrected(ctx, text, async (words, language) =>
    (await INDEXES[ctx.dialect].find(ctx.db, [anywhere(words, language)], NO_LIMIT)).flat(),
  );
}

function wordsToFind(text: string, language: Language): Word[] {
  const distinct = new Map(wordsOf(text, language).map((word) => [word.text, word]));
  return withoutSmallWords([...distinct.values()], language).slice(0, MOST_WORDS);
}

async function orCorrected(ctx: Context, text: string, find: Find): Promise<Found> {
  const language = await languageOf(ctx.settings.language);
  const words = wordsToFind(text, language);
  if (words.length === 0) return { ids: [], corrected: null };
  const ids = await find(words, language);
  if (ids.length > 0) return { ids, corrected: null };

  const meant: string[] = [];
  for (const word of words) meant.push(await correctWord(ctx, word, language));
  if (meant.every((word, place) => word === words[place]?.text)) return { ids: [], corrected: null };
  const corrected = meant.join(' ');
  const instead = await find(wordsToFind(corrected, language), language);
  return { ids: instead, corrected: instead.length > 0 ? corrected : null };
}

/** Ranks by where the words are, not by the databases' own scores, so that both give the same order. */
async function ranked({ db, dialect }: Context, words: Word[], language: Language, limit: number): Promise<number[]> {
  const { close, loose } = ranks(words, language);
  const ids = new Set<number>();
  // A short list is mostly filled by the close matches.
  for (const matches of [close, loose]) {
    if (ids.size < limit) for (const id of (await INDEXES[dialect].find(db, matches, limit)).flat()) ids.add(id);
  }
  return [...ids].slice(0, limit);
}
