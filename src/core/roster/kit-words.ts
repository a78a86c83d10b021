import type { Answer } from '../fields/answers';
import type { Field } from '../fields/model';
import { SAME_SIZE } from '../kits/field-ids';
import { headingWords } from './headings';
import type { Reader, ReadRow } from './reader';
import { sizeFinder } from './sizes';
import { fold } from './words/fold';
import { NO, YES } from './words/yes-no';

const SAME = /^(?:same(?: size)?|-)$/i;
/** Words that a heading may have beside a part's name. */
const AROUND_NAME = /^(?:sizes?|sz|what|which|your|preferred|needs?|wants?|do|you|y|n|yes|no)$/;
const COLOR_HEADING = /^(?:(?:kit|jersey|shirt) )?colou?r$/;
const WORD = '[\\p{L}\\p{N}]';

const stem = (word: string) => word.replace(/s$/, '');

/**
 * The field of the kit that a heading such as "Sock size" or "Color" stands for. It is unsure when the heading says
 * more, as "Shorts length" does.
 */
export function partOfHeading(fields: readonly Field[], heading: string): { id: string; isUnsure: boolean } | null {
  const stems = (text: string) => headingWords(text).flatMap((word) => (AROUND_NAME.test(word) ? [] : stem(word)));
  const named = stems(heading).join(' ');
  const found = fields.flatMap(({ id, part }) => {
    if (!part) return [];
    if (part.role === 'color') return COLOR_HEADING.test(named) ? { id, isUnsure: false } : [];
    const own = stems(part.name).join(' ');
    // "Short name" is no column of shorts.
    const isMentioned =
      ` ${named} `.includes(` ${own} `) && (fold(heading).includes(fold(part.name)) || /size/i.test(heading));
    return own && (own === named || isMentioned) ? { id, isUnsure: own !== named } : [];
  });
  return found.find(({ isUnsure }) => !isUnsure) ?? found[0] ?? null;
}

const finders = new WeakMap<Field, Reader['findSize']>();

function optionIn(field: Field, text: string): string | undefined {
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
  const isYes = (text: string) => SAME.test(text) || (field.part?.role !== 'color' && YES.has(fold(text)));
  const isNo = (text: string) => NO.has(fold(text)) || fold(text) === 'none';
  if (filled.length === 0 || (isOptional && filled.every(isNo))) return { options: [] };

  const [chosen, ...others] = filled.filter((text) => !isYes(text));
  if (chosen === undefined) return { options: isOptional ? [SAME_SIZE] : [] };
  const value = others.length === 0 ? optionIn(field, chosen) : undefined;
  // A size beside an empty tick may or may not be an order.
  return value && !(isOptional && filled.length < cells.length) ? { options: [value] } : null;
}

/** Reads `shorts L`, `+ socks`, `no socks` and `in navy` from a chat line into `read`, and gives the rest of the line. */
export function takePartWords({ layout, findSize, say }: Reader, line: string, read: ReadRow): string {
  let rest = line;
  for (const field of layout.fields) {
    const { part, id, label } = field;
    if (!part) continue;
    /** Cuts the first match that `answerOf` understands. */
    const take = (pattern: string, answerOf: (match: RegExpExecArray) => Answer | null): boolean => {
      const match = new RegExp(pattern, 'iu').exec(rest);
      const answer = match && answerOf(match);
      if (!match || !answer) return false;
      read.answers[id] = answer;
      rest = `${rest.slice(0, match.index)} ${rest.slice(match.index + match[0].length)}`.replace(/\(\s*\)/, '');
      return true;
    };
    const option = (text = '') => {
      const value = optionIn(field, text);
      return value ? { options: [value] } : null;
    };
    const end = `(?!${WORD}| ?\\?)`;
    const oneOrTwo = [`(${WORD}+[ -]${WORD}+)`, `(${WORD}+)`];
    if (part.role === 'color') {
      oneOrTwo.some((words) => take(`(?<!${WORD})(?:in|colou?r:?) ${words}${end}`, ([, text]) => option(text)));
      continue;
    }

    // "Short" is a surname too, so the singular counts only before "size".
    const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
    const name = `(?<!${WORD})(?:${literal(part.name)}|${literal(stem(part.name))}(?= size))(?!${WORD})`;
    if (!new RegExp(name, 'iu').test(rest)) continue;
    const joined = `(?:[,+&] ?)*(?:(?<!${WORD})(?:with|and|plus) )?`;
    const before = (match: RegExpExecArray) => rest.slice(0, match.index);
    const hasSize = (text: string) => text.split(/[^\p{L}\p{N}]+/u).some((word) => findSize(word));
    const endsWithFact = (text: string) => /[\d(]\s*$/.test(text) || hasSize(text.trim().split(' ').at(-1) ?? '');
    const isOptional = part.role === 'optional';
    const none = () => (isOptional ? { options: [] } : null);
    const attempts: Parameters<typeof take>[] = [
      [`${joined}(?<!${WORD})(?:no|without|w/o) ${name}${end}`, none],
      [`${joined}${name}:? (?:no|none)${end}(?!\\.? ?\\d)`, none],
      ...oneOrTwo.map(
        (words): Parameters<typeof take> => [
          `${joined}${name}(?: size)?(?: ?[:=] ?| )${words}${end}`,
          (match) => (/(?:no|not|without)\s*$/i.test(before(match)) ? null : option(match[1])),
        ],
      ),
      // In "Ben 7 M socks" the size is the player's, and only a second one is the part's.
      ...oneOrTwo.map(
        (words): Parameters<typeof take> => [
          `${joined}(?<!${WORD})${words} ${name}${end}`,
          (match) => (hasSize(before(match)) ? option(match[1]) : null),
        ],
      ),
      [
        `(${joined})${name}(?::? (?:yes|please))?${end}`,
        (match) => (isOptional && (match[1] || endsWithFact(before(match))) ? { options: [SAME_SIZE] } : null),
      ],
    ];
    attempts.some((attempt) => take(...attempt));
    const [mention] = new RegExp(name, 'iu').exec(rest) ?? [];
    if (mention) read.doubts.push({ cell: id, reason: say('unknownOption', { text: line, label }) });
  }
  return rest === line
    ? line
    : rest
        .replace(/\s+/g, ' ')
        .replace(/[ ,]+$/, '')
        .trim();
}
