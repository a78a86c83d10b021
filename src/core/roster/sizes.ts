import type { Term } from '../catalog/product';
import { fold } from './words/fold';
import { ADULT_WORDS, SIZE_WORDS, WOMEN_WORDS, YOUTH_WORDS } from './words/vocabulary';

const SMALL = 's|sm|sml|small|klein|petite?|pequen[oa]|chica|piccol[oa]|p|ch';
const MEDIUM = 'm|md|med|medium|mittel|moyen(?:ne)?|median[oa]|medi[oa]|middel';
const LARGE = 'l|lg|lge|lrg|large|gross|grande?|groot|g';
const CLOTHING_SIZE = new RegExp(`^(?:(\\d)x|(x*))(?:(${SMALL})|(${MEDIUM})|(${LARGE}))?$`);
const LABEL = new RegExp(`^(?:${[...SIZE_WORDS].join('|')})\\b`);
const RANGES = new Map([
  ...[...ADULT_WORDS].map((word) => [word, ''] as const),
  ...[...YOUTH_WORDS, 'jr'].map((word) => [word, 'y'] as const),
  ...[...WOMEN_WORDS].map((word) => [word, 'w'] as const),
]);
const LONGEST_SIZE = 40;
const RANGE_LETTER = /^([ayw])(x*[sml]|\dxl)$/;

/** One spelling for each clothing size, so that "XXL", "2X" and "xx-large" agree. Null for any other text. */
export function clothingSize(text: string): string | null {
  if (text.length > LONGEST_SIZE) return null;
  // "AL" is adult large, but "Al" is a player.
  if (/^(Al|[Aa][ms])$/.test(text)) return null;
  const bare = squeezed(text);
  const plain = unranged(bare);
  if (plain) return plain;
  const [, letter, lettered = ''] = RANGE_LETTER.exec(bare) ?? [];
  if (letter && unranged(lettered)) return letter.replace('a', '') + unranged(lettered);
  // The range stands before the size or after it: `youth M`, `M enfant`. It is a whole word, or `kids M` would be `kid SM`.
  const words = wordsOf(text);
  for (const [range = '', ...rest] of [words, [...words.slice(-1), ...words.slice(0, -1)]]) {
    const size = RANGES.has(range) && unranged(rest.join(''));
    if (size) return RANGES.get(range) + size;
  }
  return null;
}

function wordsOf(text: string): string[] {
  return fold(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '))
    .replace(LABEL, '')
    .replaceAll("'", '')
    .split(/[\s():_.-]+/)
    .filter(Boolean);
}

/** "Adults" is not "Adult S". */
function isRangeAlone(text: string): boolean {
  const [word = '', ...others] = wordsOf(text);
  return others.length === 0 && word.length > 3 && RANGES.has(word.replace(/s$/, ''));
}

function unranged(text: string): string | null {
  const bare = text
    .replace(/extra|tres|sehr|muy/g, 'x')
    .replace(/^(?:double|doppel|doble|dubbel)/, '2')
    .replace(/^triple/, '3')
    .replace(/^gg$/, 'xl')
    .replace(/^pp$/, 'xs');
  const [, times, crosses = '', small, medium, large] = CLOTHING_SIZE.exec(bare) ?? [];
  const steps = Number(times ?? crosses.length);
  // XG is XL in Mexico, and one size more in Brazil.
  if (large === 'g' && steps > 0) return null;
  const side = small ? 's' : large || (times && !medium) ? 'l' : medium && steps === 0 ? 'm' : null;
  return side && `${steps}${side}`;
}

function squeezed(text: string): string {
  return fold(text)
    .replace(LABEL, '')
    .replace(/[\s()':_-]|\.(?!\d)/g, '');
}

/** Finds the one term that a text names, by its own name first and then by any usual spelling of it. */
export function sizeFinder(terms: readonly Pick<Term, 'name' | 'value'>[]): (text: string) => string | null {
  const named = new Map(terms.flatMap(({ value, name }) => [value, name].map((text) => [squeezed(text), value])));
  const spelled = new Map<string | null, string | null>();
  for (const term of terms) {
    const size = clothingSize(term.name) ?? clothingSize(term.value);
    spelled.set(size, size === null || spelled.has(size) ? null : term.value);
  }
  const exact = new Map(terms.flatMap(({ value, name }) => [value, name].map((text) => [fold(text), value])));
  const find = (text: string) =>
    exact.get(fold(text)) ??
    (isRangeAlone(text) ? null : (named.get(squeezed(text)) ?? spelled.get(clothingSize(text)) ?? null));
  return (text) => {
    // A form's choice may say it twice, as "Large (L)" does.
    const [, outer, inner] = /^([^()]+)\(([^()]+)\)$/.exec(text) ?? [];
    return find(text) ?? (outer && inner && find(outer.trim()) === find(inner) ? find(inner) : null);
  };
}

/** A word that takes a size out of the ordinary adult range, such as "youth" or "Damen". */
export function isOtherRange(word: string): boolean {
  const folded = fold(word).replace(/[':.]/g, '');
  return YOUTH_WORDS.has(folded) || WOMEN_WORDS.has(folded);
}
