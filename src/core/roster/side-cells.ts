import type { Column } from './columns';
import { headingWords } from './headings';
import { jerseyNumber } from './jersey-number';
import { clothingSize, isOtherRange } from './sizes';
import { fold, wordSet } from './words/fold';
import { ADULT_WORDS, CUT_WORDS, YOUTH_WORDS } from './words/vocabulary';

// A column that gives no cell of the roster may still overrule those that do.

const PLAIN_CUT = wordSet('a m u h male regular standard normal no n -');
const WITHDRAWN =
  /\b(?:cancel|withdr|quit|dropped|storn|abgemeld|abgesagt|annul|anulad|baja\b|ritirat|desist|afgemeld|gestopt|left the)/;
/** "Paid" or "team captain" is a label. More words are a message, which somebody should read. */
const MOST_WORDS_IN_LABEL = 2;

/** A remark that names a size or a number may overrule the cells beside it. */
export function bearsOnOrder({ subject }: Column, text: string): boolean {
  if (WITHDRAWN.test(fold(text)) && (subject === null || subject === 'notes')) return true;
  const words = text.split(/[\s,;!?()]+/).filter(Boolean);
  const isFact = (word: string) =>
    jerseyNumber(word) || /^x\d$|^\dx$/i.test(word) || clothingSize(word) || isOtherRange(word);
  return subject === 'notes' && (words.length > MOST_WORDS_IN_LABEL || words.some(isFact));
}

/** Such as `W` under "Fit", `Y` under "Youth/Adult", or `Youth` under "Age group". */
export function mayChangeSize({ heading, subject }: Column, text: string): boolean {
  const cell = fold(text).replaceAll("'", '');
  if (subject === 'elsewhere') return YOUTH_WORDS.has(cell) && !/^(?:boys?|nino)$/.test(cell);
  const isCut = headingWords(heading).some((word) => CUT_WORDS.has(word) || (subject === null && isOtherRange(word)));
  return isCut && !isOtherRange(text) && !ADULT_WORDS.has(cell) && !PLAIN_CUT.has(cell);
}

/** An e-mail address, a phone number, a date or a price, which needs no heading to be none of the shirt's business. */
export function isPlainlyOther(text: string): boolean {
  return /^[^\s@]+@[^\s@]+$|^\+?[\d ()./:-]{8,}$|^\p{Sc} ?[\d.,]+$|^[\d.,]+ ?\p{Sc}$/u.test(text);
}
