import type { Answers } from '../fields/answers';
import { cleanText } from '../fields/clean';
import { jerseyNumber } from '../roster/jersey-number';
import { fold } from '../roster/words/fold';
import { PLAYER_FIELD_ID, SQUAD_FIELD_ID } from './club';

/** Whose an item is. Two are the same player when their squads and their names' keys are. */
export interface Wearer {
  name: string;
  nameKey: string;
  /** Its key; empty in a club without squads. */
  squad: string;
}

/** What the club's register knows of a player. */
export interface RegisteredPlayer extends Omit<Wearer, 'nameKey'> {
  id: number;
  /** These are empty while they are not known. */
  number: string;
  /** The name of the size that they last ordered, or that the organiser gave since. */
  size: string;
  /** The name that they last had printed. */
  printed: string;
  /** The names of the sizes that they last ordered, by product id. */
  sizes: Record<number, string>;
  /** The secret in their private link. */
  linkKey: string;
}

/** `awaiting` is in an order that is no sale yet. `off` was refunded, cancelled or changed into another. */
export type ItemState = 'awaiting' | 'ordered' | 'sent' | 'off';

/** So many alike of one item of an order, for one player. A kit is one item. */
export interface PlayerItem extends Wearer {
  /** Its place among the order's groups; for a kit, that of its first. */
  position: number;
  productId: number;
  item: string;
  /** A kit's garments with their sizes. */
  parts: string;
  printed: string;
  number: string;
  size: string;
  /** Without remakes. */
  count: number;
  state: ItemState;
}

/** Forgives case, accents, spacing and punctuation, so that "Zoë O’Neil" is "zoe oneil". */
export function nameKeyOf(name: string): string {
  const folded = fold(name).replace(/[øłđıæœ]/g, (letter) => UNACCENTED[letter] ?? letter);
  return folded.replace(/[^\p{L}\p{N}]/gu, '') || folded.trim();
}

/** The letters that Unicode does not take apart. */
const UNACCENTED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', æ: 'ae', œ: 'oe' };

/** "#7" is 7, but 0 and 00 differ, as do 7 and 07. */
export function numberOf(typed: string | undefined): string {
  const text = cleanText(typed);
  return jerseyNumber(text) ?? text.toUpperCase();
}

export function wearerIn(shared: Answers): Wearer {
  const name = cleanText(shared[PLAYER_FIELD_ID]?.text).replace(/\s+/g, ' ');
  return { name, nameKey: nameKeyOf(name), squad: shared[SQUAD_FIELD_ID]?.options?.[0] ?? '' };
}

export function identityOf({ squad, nameKey }: Pick<Wearer, 'squad' | 'nameKey'>): string {
  return `${nameKey} ${squad}`;
}
