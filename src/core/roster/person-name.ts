import { fold, wordSet } from './words/fold';
import { evidenceOf, isMistypedWord } from './words/names';
import { GARMENT_WORDS, NAME_WORDS, NUMBER_WORDS, PLAYER_WORDS, SIZE_WORDS } from './words/vocabulary';

const PARTICLES = wordSet(`
  de la le las los del della delle dello degli dei dal dalla di da das do dos du des van von vom zu zur der den ter ten
  te op 't el al ul bin binti ibn abu mac mc st st. ni san santa lo`);
const NICKNAME_START = /^(?:Big|Lil['’]?|BIG|LIL)$/;
const NOBODY_YET = /^(?:n\.[na]|t\.b\.[acd])\.?$/i;
const SUFFIX = /^(?:jr|sr|jnr|snr)\.?$|^(?:ii|iii|iv)$/;
/** `J.`, `J.R.`, and the likes of `TJ`. */
const INITIALS = /^(?:\p{L}\.){1,3}$|^\p{Lu}\.\p{Lu}$|^\p{Lu}J$/u;
const LETTERS = /^[\p{L}\p{M}]+(?:['’.-][\p{L}\p{M}]+)*['’]?$/u;
const MOST_WORDS = 4;
const LONGEST_WORD = 40;
const LABELS = [GARMENT_WORDS, NAME_WORDS, NUMBER_WORDS, PLAYER_WORDS, SIZE_WORDS];

const isLower = (word: string) => word !== word.toUpperCase() && word === word.toLowerCase();
const isUpper = (word: string) => word.length > 1 && word !== word.toLowerCase() && word === word.toUpperCase();

/**
 * Whether every word gives evidence of being part of one person's name. A word does so by being a known name, or by
 * being no word of the seven languages and written as the rest of the name is. Initials and particles need such a word.
 */
export function isPersonName(words: readonly string[]): boolean {
  if (words.length > MOST_WORDS * 2 || words.some((word) => word.length > LONGEST_WORD)) return false;
  const isParticle = (word: string, at: number) =>
    at < words.length - 1 && (PARTICLES.has(fold(word)) || (at === 0 && NICKNAME_START.test(word)));
  const isInitial = (word: string, at: number) =>
    INITIALS.test(word) || (at > 0 && /^\p{Lu}$/u.test(word) && !/^[AEIOWXY]$/.test(word)) || isFirstInitial(word, at);
  const main = [...words.entries()].filter(
    ([at, word]) => !(isParticle(word, at) || isInitial(word, at) || (at > 0 && SUFFIX.test(fold(word)))),
  );
  if (main.length === 0)
    return words.some((word) => INITIALS.test(word) && /\p{L}.*\p{L}/u.test(word) && !NOBODY_YET.test(word));
  if (main.length > MOST_WORDS) return false;

  const style = {
    isAllLower: main.every(([, word]) => isLower(word)),
    isAllUpper: words.every((word) => word === word.toUpperCase()),
  };
  const [firstAt = 0, first = ''] = main[0] ?? [];
  // "de Jong" is a name, but "de Ana" says whose shirt it is.
  if (main.length === 1 && firstAt > 0 && isLower(words[0] ?? '') && isParticle(words[0] ?? '', 0)) {
    const { isGiven, isSurname } = evidenceOf(fold(first), true);
    if (isGiven && !isSurname) return false;
  }
  // Before a first name, what is nearly a word is likelier a greeting than a surname.
  const [opening, second] = main.map(([at, word]) => evidenceOf(fold(word), at === firstAt));
  const isUnknown = /^[a-z]+$/i.test(first) && !opening?.isGiven && !opening?.isSurname;
  if (isUnknown && main.length === 2 && second?.isGiven && !second.isSurname && isMistypedWord(fold(first)))
    return false;
  return main.every(([at, word]) =>
    isNameWord(word, { ...style, isFirst: at === firstAt, followsParticle: isParticle(words[at - 1] ?? '', at - 1) }),
  );
}

/** "I", "A" and their like in the other languages are words. */
function isFirstInitial(word: string, at: number): boolean {
  return at === 0 && /^\p{Lu}$/u.test(word) && !/^[aeiouyx]$/.test(fold(word));
}

interface Place {
  isFirst: boolean;
  followsParticle: boolean;
  isAllLower: boolean;
  isAllUpper: boolean;
}

function isNameWord(word: string, place: Place): boolean {
  if (!LETTERS.test(word) || /^[a-z]$/i.test(word)) return false;
  const [head = '', ...tail] = word.replace(/^(?:\p{L}\.)+(?=\p{L}{2})/u, '').split('-');
  if (tail.length > 0) {
    // The parts of "Ji-woo" and "Al-Hassan" are too short to be looked up.
    const isPart = (part: string) => (part.length <= 3 ? !isTalk(part) : isNameWord(part, { ...place, isFirst: true }));
    return (place.isAllLower || !isLower(word)) && [head, ...tail].every(isPart) && !isPlainWords([head, ...tail]);
  }
  const [, before, after] = /^(.+)['’](.+)$/.exec(head) ?? [];
  if (before && after)
    return /^o$/i.test(before) || (after.length > 2 && isNameWord(after, { ...place, isAllLower: true }));

  const folded = fold(head).replace(/'$/, '');
  const { isGiven, isSurname, isOrdinary } = evidenceOf(folded, place.isFirst);
  if (folded.includes('.') || isTalk(head)) return false;
  const isOutOfStyle = isLower(head) && !place.isAllLower;
  if (isGiven || isSurname) return !(isOrdinary && isOutOfStyle);
  if (isOrdinary) return place.followsParticle && !isLower(head);
  if (isOutOfStyle || (/^[a-z]+$/.test(folded) && !/[aeiouy]/.test(folded))) return false;
  // A short word is as likely an abbreviation, unless its capital shows it to be a name.
  if (isLower(head)) return folded.length > 3 && !isMistypedWord(folded);
  return !isUpper(head) || folded.length > (place.isAllUpper ? 2 : 4);
}

function isTalk(word: string): boolean {
  // Without its tilde, a girl is called Nina.
  if (/^niñ[ao]s?$/i.test(word)) return true;
  const folded = fold(word);
  const { isGiven, isSurname, isTeamTalk } = evidenceOf(folded, true);
  return (
    isTeamTalk ||
    (folded !== 'kit' && LABELS.some((label) => label.has(folded)) && (folded.length > 3 || !(isGiven || isSurname)))
  );
}

/** As in "no-one" and "e-mail". */
function isPlainWords(parts: string[]): boolean {
  return parts.every((part) => {
    const { isGiven, isSurname, isOrdinary } = evidenceOf(fold(part), true);
    return part.length === 1 || (isOrdinary && !isGiven && !isSurname);
  });
}

/**
 * Under a heading that says "Name", the heading is the evidence, so a nickname such as "Big Cat" passes.
 * A remark, a placeholder or a sentence does not.
 */
export function fitsNameColumn(text: string): boolean {
  const words = text.replace(/["“”]|,(?= )/g, '').split(' ');
  if (isPersonName(words)) return true;
  if (words.length > MOST_WORDS * 2) return false;
  const isWritten = (word: string) => LETTERS.test(word.replace(/\.$/, '')) && !isTalk(word);
  const isCapitalised = (word: string) => !isLower(word) || PARTICLES.has(fold(word));
  const isKnown = (word: string) => isPersonName([word]);
  if (!words.every(isWritten) || !words.every(isCapitalised)) return false;
  return words.length <= 2 || words.filter((word) => !isKnown(word) && !PARTICLES.has(fold(word))).length <= 1;
}
