import type { Answer } from '../fields/answers';
import type { Field } from '../fields/model';
import { SAME_SIZE } from '../kits/field-ids';
import { headingWords } from './headings';
import { partNames } from './part-names';
import type { Reader } from './reader';
import { sizeFinder } from './sizes';
import { fold, wordSet } from './words/fold';
import { COLOR_WORDS, NONE_WORDS, OF_WORDS, PART_OR_NAME, SAME_WORDS, WITH_WORDS } from './words/kit-vocabulary';
import { GARMENT_WORDS, SIZE_WORDS } from './words/vocabulary';
import { NO, YES } from './words/yes-no';

const QUESTION_WORDS = wordSet(
  'what which your preferred need needs want wants you welche quelle que quale qual welke',
);
/** Words that a heading may have beside a part's name. */
const AROUND_NAME = [
  SIZE_WORDS,
  OF_WORDS,
  WITH_WORDS,
  QUESTION_WORDS,
  wordSet('y n yes no j ja nein o oui non s si sim nao nee'),
];
/** As in "Trikotfarbe". */
const COMPOUND = new RegExp(`^(.{3,}?)(?:${[...COLOR_WORDS].filter((word) => word !== 'cor').join('|')})$`);
const SIZE_ENDING = /(?<=.{3})(?:grosse|groesse|maat)$/;

const stem = (word: string) => word.replace(/s$/, '');
const isSame = (text: string) => {
  const [word = '', ...others] = fold(text)
    .split(' ')
    .filter((each) => !SIZE_WORDS.has(each));
  return others.length === 0 && SAME_WORDS.has(word);
};

/**
 * The field of the kit that a heading such as "Sock size", "Hosengröße" or "Color" stands for. It is unsure when the
 * heading says more, as "Shorts length" does, or fits two parts.
 */
export function partOfHeading(fields: readonly Field[], heading: string): { id: string; isUnsure: boolean } | null {
  if (!fields.some(({ part }) => part)) return null;
  const core = (text: string) =>
    headingWords(text).flatMap((word) =>
      AROUND_NAME.some((set) => set.has(word)) ? [] : word.replace(SIZE_ENDING, ''),
    );
  const words = core(heading);
  const named = words.map(stem).join(' ');
  const isSized = headingWords(heading).some((word) => SIZE_WORDS.has(word) || SIZE_ENDING.test(word));
  const found = fields.flatMap((field) => {
    const { id, part } = field;
    if (!part) return [];
    if (part.role === 'color') return isColorHeading(words) ? { id, isUnsure: false } : [];
    const own = core(part.name).map(stem).join(' ');
    if (own && own === named) return { id, isUnsure: false };
    const { sure = [], shared = [] } = partNames(fields).get(field) ?? {};
    // "Jackengröße" has an n that "Jacke" has not.
    const isIn = (names: string[], word: string) =>
      names.includes(word) || (isSized && names.includes(word.replace(/n$/, '')));
    const called = words.filter((word) => isIn(sure, word) || isIn(shared, word));
    if (words.length === 1 && called.length === 1) return { id, isUnsure: !called.every((word) => isIn(sure, word)) };
    // "Short name" is no column of shorts.
    const isMentioned =
      called.some((word) => isSized || !PART_OR_NAME.has(word)) ||
      (own && ` ${named} `.includes(` ${own} `) && (isSized || fold(heading).includes(fold(part.name))));
    return isMentioned ? { id, isUnsure: true } : [];
  });
  return found.find(({ isUnsure }) => !isUnsure) ?? found[0] ?? null;
}

function isColorHeading(words: string[]): boolean {
  const [word = '', ...others] = words.filter((each) => !GARMENT_WORDS.has(each));
  return others.length === 0 && (COLOR_WORDS.has(word) || GARMENT_WORDS.has(COMPOUND.exec(word)?.[1] ?? ''));
}

const finders = new WeakMap<Field, Reader['findSize']>();

/** The value of the size or colour that a text names. */
export function optionIn(field: Field, text: string): string | undefined {
  const { options, part } = field;
  const named = options.find(({ label }) => fold(label) === fold(text))?.value;
  if (named || part?.role === 'color') return named;
  const sizes = options.flatMap(({ value, label }) => (value === SAME_SIZE ? [] : { value, name: label, color: null }));
  const findSize = finders.get(field) ?? sizeFinder(sizes);
  finders.set(field, findSize);
  return findSize(text) ?? undefined;
}

/**
 * What a row's cells say of a part. A table may have two columns for it, a tick and a size. Null when they are not
 * understood or disagree, or turn down a part that every player gets.
 */
export function partAnswerIn(field: Field, cells: readonly string[]): Answer | null {
  const isOptional = field.part?.role === 'optional';
  const filled = cells.filter((text) => text !== '' && text !== '-');
  const isYes = (text: string) => isSame(text) || (field.part?.role !== 'color' && YES.has(fold(text)));
  const isNo = (text: string) => NO.has(fold(text)) || NONE_WORDS.has(fold(text));
  if (filled.length === 0 || (isOptional && filled.every(isNo))) return { options: [] };

  const [chosen, ...others] = filled.filter((text) => !isYes(text));
  if (chosen === undefined) return { options: isOptional ? [SAME_SIZE] : [] };
  const value = others.length === 0 ? optionIn(field, chosen) : undefined;
  // A size beside an empty tick may or may not be an order.
  return value && !(isOptional && filled.length < cells.length) ? { options: [value] } : null;
}
