import { slipsAllowed, slipsBetween } from '~/core/listing/words';
import type { Context } from '../platform/context';
import { INDEXES } from './indexes';
import type { Language } from './language';
import { anywhere, exactly } from './matches';
import type { Match } from './text-index';
import { SHORTEST_PART } from './tokens';
import { type Word, wordsOf } from './words';

const CANDIDATES = 100;
const CORRECTIONS_TRIED = 5;
/** Descriptions are full of short words that are one slip from anything: "hats" is not a try at "has". */
const SHORTEST_IN_BODY = 6;

/** What a word that finds too little may have meant: the nearest word that a product has, or else two words. */
export async function correctWord(ctx: Context, word: Word, language: Language): Promise<string> {
  if (word.unspaced || slipsAllowed(word.text) === 0) return word.text;
  const [whole, inPart] = await finds(ctx, [exactly(word.text, 'body'), anywhere([word], language)]);
  if (whole) return word.text;
  // The start of a word is only ever completed.
  if (inPart) return (await nearest(ctx, word.text, word.text)) ?? word.text;
  return (await nearest(ctx, word.text, '')) ?? (await takenApart(ctx, word.text, language)) ?? word.text;
}

async function finds({ db, dialect }: Context, matches: Match[]): Promise<boolean[]> {
  return matches.length === 0 ? [] : (await INDEXES[dialect].find(db, matches, 1)).map((ids) => ids.length > 0);
}

/** Best of all is a word in a product's name. */
async function nearest(ctx: Context, typed: string, start: string): Promise<string | undefined> {
  const near = (await INDEXES[ctx.dialect].alike(ctx.db, typed, CANDIDATES))
    .map((known) => ({ known, slips: slipsBetween(typed, known) }))
    .filter(({ known, slips }) => slips <= slipsAllowed(typed) && known.startsWith(start))
    .sort((a, b) => a.slips - b.slips || a.known.localeCompare(b.known, 'en'))
    .slice(0, CORRECTIONS_TRIED);
  const reaches: Match['reach'][] = typed.length < SHORTEST_IN_BODY ? ['title', 'labels'] : ['title', 'labels', 'body'];
  // Words are never unlearnt, so each is checked against today's products.
  const tries = near
    .flatMap((each) => reaches.map((reach, depth) => ({ ...each, reach, depth })))
    .sort((a, b) => a.slips - b.slips || a.depth - b.depth);
  const found = await finds(
    ctx,
    tries.map(({ known, reach }) => exactly(known, reach)),
  );
  return tries.find((_, place) => found[place])?.known;
}

/** "Waterbottle" for a water bottle. The most even cut is tried first. */
async function takenApart(ctx: Context, typed: string, language: Language): Promise<string | undefined> {
  const letters = [...typed];
  const pairs = [...letters.keys()]
    .slice(SHORTEST_PART, 1 - SHORTEST_PART)
    .sort((a, b) => Math.abs(2 * a - letters.length) - Math.abs(2 * b - letters.length))
    .map((cut) => letters.toSpliced(cut, 0, ' ').join(''));
  const found = await finds(
    ctx,
    pairs.map((pair) => {
      const { clauses } = anywhere(wordsOf(pair, language), language);
      return { clauses: clauses.map(({ tokens }) => ({ tokens, starts: [] })), reach: 'labels' };
    }),
  );
  return pairs.find((_, place) => found[place]);
}
