import { isOtherRange } from './sizes';
import { fold } from './words/fold';
import * as words from './words/vocabulary';

/** What a heading says that its column holds. A `garment` column, headed only "Jersey", is told by its cells. */
export type Subject =
  'size' | 'number' | 'name' | 'surname' | 'firstName' | 'prefix' | 'quantity' | 'garment' | 'notes' | 'elsewhere';

export interface Heading {
  subject: Subject | null;
  /** Of two headings with one subject, the higher wins: "Jersey #" over "Number" over "No.". At 0 it is a guess. */
  rank: number;
  /** As in "Youth size". */
  range: string | undefined;
}

const KINDS = {
  size: words.SIZE_WORDS,
  number: words.NUMBER_WORDS,
  surname: words.SURNAME_WORDS,
  firstName: words.FIRST_NAME_WORDS,
  name: words.NAME_WORDS,
  player: words.PLAYER_WORDS,
  garment: words.GARMENT_WORDS,
  print: words.PRINT_WORDS,
  quantity: words.QUANTITY_WORDS,
  notes: words.NOTE_WORDS,
  elsewhere: words.ELSEWHERE_WORDS,
  prefix: new Set(['tussenvoegsel', 'tussenv', 'voorvoegsel']),
  filler: words.FILLER_WORDS,
};
type Kind = keyof typeof KINDS;
/** A word in two lists is of the earlier kind. */
const KIND_OF = new Map(
  Object.entries(KINDS)
    .toReversed()
    .flatMap(([kind, set]) => [...set].map((word) => [word, kind as Kind])),
);
const LONGEST_HEADING = 200;
const LONGEST_COMPOUND = 30;

const kindOf = (word: string) => KIND_OF.get(word);

export function isSubjectWord(word: string): boolean {
  return (kindOf(word) ?? 'filler') !== 'filler';
}

/** The words of a heading, without its asides. "PlayerNumber" and "Rückennummer" are two each. */
export function headingWords(heading: string): string[] {
  if (/^[A-Za-z][a-z]*$/.test(heading)) return partsOf(heading.toLowerCase());
  const spaced = heading
    .slice(0, LONGEST_HEADING)
    .replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll}|ID\b)/gu, ' ')
    .replace(/\bn\.? ?[°º]/giu, ' no ')
    .replaceAll('#', ' # ');
  const split = (text: string) =>
    fold(text)
      .replace(/'s\b/g, '')
      .match(/[\p{L}\p{N}]+|#/gu) ?? [];
  // An aside such as "(shorts)" or "(youth)" changes the subject, and "(as it should be printed)" does not.
  const matters = (aside: string) => split(aside).length === 1 && (isOtherRange(aside) || kindOf(fold(aside)));
  return split(
    spaced.replace(/[([]([^()[\]]*)[)\]]/g, (_, aside: string) => (matters(aside) ? ` ${aside} ` : ' ')),
  ).flatMap(partsOf);
}

function partsOf(word: string): string[] {
  if (kindOf(word) || word.length > LONGEST_COMPOUND) return [word];
  for (let at = 3; at <= word.length - 2; at += 1) {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    if (!isSubjectWord(tail)) continue;
    const isHead = kindOf(head) || kindOf(head.replace(/s$/, '')) || isOtherRange(head);
    if (isHead) return [kindOf(head) ? head : head.replace(/s$/, ''), tail];
  }
  return [word];
}

export function readHeading(heading: string): Heading {
  const all = headingWords(heading);
  // In Portuguese "no" is "on the", as in "Nome no uniforme".
  const parts = all.filter((word, at) => !(word === 'no' && at > 0 && kindOf(all[at + 1] ?? '') === 'garment'));
  const kinds = parts.map(kindOf);
  const has = (kind: Kind) => kinds.includes(kind);
  const hasUnknown = parts.some((word, at) => !kinds[at] && !isOtherRange(word));
  const isOnGarment = has('garment') || has('print');
  const isQuestion = /\?/.test(heading);
  const rankOf = (plain: number) => (isOnGarment ? 5 : hasUnknown && !isQuestion ? 0 : plain);
  const found = (subject: Subject | null, rank = 1): Heading => ({
    subject,
    rank,
    range: parts.find((word) => isOtherRange(word) && !words.PLAYER_WORDS.has(word)),
  });

  const isLastYear = has('surname') && parts.some((word) => word === 'year' || word === 'season');
  if (has('notes')) return found('notes');
  if (isOnGarment && parts.some((word) => words.NICKNAME_WORDS.has(word))) return found('name', 5);
  if (has('elsewhere') || isLastYear) return found('elsewhere');
  if (has('quantity')) return found('quantity');
  if (has('size')) return found('size', rankOf(2));
  if (has('number') && !has('name')) {
    return found(
      'number',
      rankOf(has('player') || parts.some((word) => /^dorsal/.test(word)) ? 4 : heading.length > 4 ? 2 : 1),
    );
  }
  if (has('prefix')) return found('prefix');
  // "Nom et prénom" and "Nombre y apellidos" are the whole name.
  const isWhole =
    (has('surname') && has('firstName')) ||
    (has('name') &&
      (has('surname') || has('firstName')) &&
      /[,/&+]| (?:and|und|et|y|e|en) |^nom pr|^nome cog/i.test(heading));
  if (isWhole) return found('name', rankOf(3));
  if (has('surname') && !isOnGarment) return found('surname', rankOf(3));
  if (has('firstName') && !isOnGarment) return found('firstName', rankOf(1));
  if (has('name') || has('surname') || has('firstName')) return found('name', rankOf(isQuestion ? 1 : 3));
  if (hasUnknown) return found(null);
  if (isOnGarment) return found('garment', has('print') ? 5 : 3);
  return has('player') ? found('name', 2) : found(null);
}

/** Headings with only spaces between them, such as "Name Number Size". */
export function isHeadingLine(line: string): boolean {
  const parts = headingWords(line);
  return parts.length > 1 && parts.every(kindOf) && parts.filter((word) => kindOf(word) !== 'filler').length > 1;
}
