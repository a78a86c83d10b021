import type { Answer } from '../fields/answers';
import type { Field } from '../fields/model';
import { SAME_SIZE } from '../kits/field-ids';
import { optionIn } from './kit-columns';
import { partNames } from './part-names';
import type { Reader, ReadRow } from './reader';
import { fold } from './words/fold';
import * as words from './words/kit-vocabulary';
import { SIZE_WORDS } from './words/vocabulary';

const LETTER = '[\\p{L}\\p{N}]';
const ACCENTED: Record<string, string> = {
  a: '[aáàâãä]',
  c: '[cç]',
  e: '[eéèê]',
  i: '[iíì]',
  n: '[nñ]',
  o: '[oóòôõö]',
  u: '[uúùü]',
  ss: '(?:ss|ß)',
};

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
/** Matches any of some folded words as they are written, with or without accents. */
const anyOf = (...lists: Iterable<string>[]) =>
  `(?:${
    lists
      .flatMap((list) => [...list])
      .map((word) => literal(word).replace(/ss|[aceinou]/g, (plain) => ACCENTED[plain] ?? plain))
      .join('|') || '(?!)'
  })`;
const whole = (pattern: string) => `(?<!${LETTER})${pattern}(?!${LETTER})`;

const END = `(?!${LETTER}| ?\\?)`;
const ONE_OR_TWO = [`(${LETTER}+[ -]${LETTER}+)`, `(${LETTER}+)`];
const SIZE = anyOf(SIZE_WORDS);
const JOINED = `(?:[,+&] ?)*(?:${whole(anyOf(words.AND_WORDS, words.WITH_WORDS))} |(?<!${LETTER})w/ ?)?`;
const WITHOUT = whole(`(?:no(?! ${whole(anyOf(words.AFTER_ON_THE))})|${anyOf(words.WITHOUT_WORDS)})`);
const NEGATED = new RegExp(`${whole(anyOf(words.NOT_WORDS, words.WITHOUT_WORDS))}\\s*$`, 'iu');
const NONE = anyOf(words.NONE_WORDS);
const IN = anyOf(words.IN_WORDS);

type Attempt = [pattern: RegExp, answerOf: (match: RegExpExecArray, before: string) => Answer | null];

interface Phrases {
  /** Any word that may mean the part. */
  mention: RegExp | null;
  /** A size that follows "socks and shorts" may be meant for both. */
  sizedWithAnother: RegExp | null;
  attempts: Attempt[];
}

const known = new WeakMap<Reader, Map<Field, Phrases>>();

/** Reads `shorts L`, `+ socks`, `ohne Stutzen` and `in navy` from a chat line into `read`, and gives the rest of the line. */
export function takePartWords(reader: Reader, line: string, read: ReadRow): string {
  const phrases =
    known.get(reader) ??
    new Map(reader.layout.fields.flatMap((field) => (field.part ? [[field, phrasesOf(reader, field)]] : [])));
  known.set(reader, phrases);
  let rest = line;
  for (const [{ id }, { mention, attempts }] of phrases) {
    if (mention && rest.search(mention) < 0) continue;
    for (const [pattern, answerOf] of attempts) {
      const match = pattern.exec(rest);
      const answer = match && answerOf(match, rest.slice(0, match.index));
      if (!match || !answer) continue;
      read.answers[id] = answer;
      rest = `${rest.slice(0, match.index)} ${rest.slice(match.index + match[0].length)}`.replace(/\(\s*\)/, '');
      break;
    }
  }
  for (const [field, { mention, sizedWithAnother }] of phrases) {
    const { id, label } = field;
    const isLeft = [...(mention ? rest.matchAll(mention) : [])].some(
      (match) => !mayBeName(reader, match[0], rest.slice(0, match.index)),
    );
    const [, size] = sizedWithAnother?.exec(line) ?? [];
    if (isLeft || (size && reader.findSize(size)) || mayNameColor(reader, field, rest)) {
      read.doubts.push({ cell: id, reason: reader.say('unsurePart', { label }) });
    }
  }
  return rest === line
    ? line
    : rest
        .replace(/\s+/g, ' ')
        .replace(/[ ,]+$/, '')
        .trim();
}

function hasSize({ findSize }: Reader, text: string): boolean {
  return text.split(/[^\p{L}\p{N}]+/u).some((word) => findSize(word));
}

/** The last word of "Ben 7 M black" may be a colour or a surname, so the coach is asked. */
function mayNameColor(reader: Reader, { part, options }: Field, text: string): boolean {
  if (part?.role !== 'color') return false;
  const said = ` ${fold(text).replace(/[^\p{L}\p{N}]+/gu, ' ')} `;
  return options.some(({ label }) => {
    const at = said.lastIndexOf(` ${fold(label)} `);
    const before = said.slice(0, Math.max(at, 0));
    return /\d/.test(before) && hasSize(reader, before);
  });
}

/** "Short" and "van den Broek" are surnames too. */
function mayBeName(reader: Reader, word: string, before: string): boolean {
  return words.PART_OR_NAME.has(fold(word)) && !hasSize(reader, before);
}

function phrasesOf(reader: Reader, field: Field): Phrases {
  const compiled = (pattern: string, flags = '') => new RegExp(pattern, `iu${flags}`);
  const option = (text = ''): Answer | null => {
    const value = optionIn(field, text);
    return value ? { options: [value] } : null;
  };
  const { role, name: own = '' } = field.part ?? {};
  if (role === 'color') {
    const lead = `(?<!${LETTER})(?:${IN}|${anyOf(words.COLOR_WORDS)} ?:?)`;
    const attempts = ONE_OR_TWO.flatMap((color): Attempt[] => [
      [compiled(`${lead} ${color}${END}`), ([, text]) => option(text)],
      // Before the size, "(White)" may be the surname that tells two Bens apart.
      [
        compiled(`\\(${color}\\)${END}`),
        ([, text], before) => (hasSize(reader, before) && !NEGATED.test(before) ? option(text) : null),
      ],
    ]);
    return { mention: null, sizedWithAnother: null, attempts };
  }

  const all = partNames(reader.layout.fields);
  const { sure = [], shared = [] } = all.get(field) ?? {};
  // The singular counts only before "size", unless it is a known word.
  const called = `(?:${literal(own)}|${anyOf(sure)}|${literal(own.replace(/s$/, ''))}(?= size))`;
  /** As in "Hosengröße". */
  const compound = `(?:n?${anyOf(['grosse', 'groesse', 'maat'])})?`;
  const name = whole(`${called}${compound}`);
  const sized = `(?:${whole(SIZE)} (?:${anyOf(words.OF_WORDS)} )?)?${name}(?: ${whole(SIZE)}\\.?| ${IN}(?= ))?`;
  const isOptional = role === 'optional';
  const none = (): Answer | null => (isOptional ? { options: [] } : null);
  const endsWithFact = (text: string) => /[\d(]\s*$/.test(text) || hasSize(reader, text.trim().split(' ').at(-1) ?? '');
  const startsAsName = ([text]: RegExpExecArray, before: string) =>
    mayBeName(reader, text.replace(/^[,\s]+/, '').split(/[\s:=]/)[0] ?? '', before) &&
    !compiled(whole(SIZE)).test(text);

  const attempts: [string, Attempt[1]][] = [
    [`${JOINED}${WITHOUT} ${name}${END}`, none],
    // In "socks no bag" it is the bag that is not wanted, and in "socks no 7" it is a number.
    [`${JOINED}${name}(?: ?: ${NONE}${END}| ${NONE}(?= *(?:$|[,;+&)/.!])))(?!\\.? ?\\d)`, none],
    ...ONE_OR_TWO.map((size): (typeof attempts)[number] => [
      `${JOINED}${sized}(?: ?[:=] ?| )${size}${END}`,
      (match, before) => (NEGATED.test(before) || startsAsName(match, before) ? null : option(match[1])),
    ]),
    // In "Ben 7 M socks" the size is the player's, and only a second one is the part's.
    ...ONE_OR_TWO.map((size): (typeof attempts)[number] => [
      `${JOINED}(?<!${LETTER})${size} ${name}${END}`,
      (match, before) => (hasSize(reader, before) && !NEGATED.test(before) ? option(match[1]) : null),
    ]),
    [
      `(${JOINED})${name}(?: ?:? ${anyOf(words.PLEASE_WORDS)})?${END}`,
      (match, before) =>
        isOptional && (match[1] || endsWithFact(before)) && !startsAsName(match, before)
          ? { options: [SAME_SIZE] }
          : null,
    ],
  ];

  const others = [...all].flatMap(([other, names]) =>
    other === field ? [] : [fold(other.part?.name ?? ''), ...names.sure],
  );
  const another = `${name} (?:&|${anyOf(words.AND_WORDS)}) ${anyOf(others)}(?: ${SIZE})? (${LETTER}+)`;
  return {
    mention: compiled(whole(`(?:${called}|${anyOf(shared)})${compound}`), 'g'),
    sizedWithAnother: field.options.length > 1 ? compiled(another) : null,
    attempts: attempts.map(([pattern, answerOf]) => [compiled(pattern), answerOf]),
  };
}
