import { contrastOf } from '../color/contrast';
import { HEX_COLOR } from '../lettering/model';
import type { Club } from './club';

const [WHITE, BLACK, INK] = ['#ffffff', '#000000', '#111214'];
/** WCAG's least ratio for small text. */
const READABLE = 4.5;

export type ClubTokens = Record<
  '--club' | '--on-club' | '--club-trim' | '--club-highlight' | '--accent' | '--on-accent',
  string
>;

/** A club's colours as custom properties. A colour that could not be read in a place gives way to one that can. */
export function clubTokens(colors: Club['colors']): ClubTokens {
  const valid = (color: string) => (HEX_COLOR.test(color) ? color : INK);
  const [main, second] = [valid(colors.main), valid(colors.second)];
  const onMain = contrastOf(main, WHITE) >= READABLE ? WHITE : BLACK;
  return {
    '--club': main,
    '--on-club': onMain,
    '--club-trim': second,
    '--club-highlight': contrastOf(second, main) >= READABLE ? second : onMain,
    // A button has to stand out from the page, and it gets darker under the pointer, so its label is always white.
    '--accent': [main, second].find((color) => contrastOf(color, WHITE) >= READABLE) ?? INK,
    '--on-accent': WHITE,
  };
}
