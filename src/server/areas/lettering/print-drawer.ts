import { LRUCache } from 'lru-cache';
import { drawText } from '~/core/lettering/drawing';
import { setText } from '~/core/lettering/layout';
import type { FontId } from '~/core/lettering/model';
import type { TextPrint } from '~/core/lettering/proof';
import { MINUTE } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { typefaceAtHand, typefaceOf } from './typefaces';

/** A plain letter's outline is some 400 bytes. These are about twenty jerseys, and bound the work for a huge cart. */
const LETTERS_IN_A_PAGE = 600;
const BYTES_IN_A_PAGE = 600_000;

/** Every page of a club's store bears the club's name, and a cart's texts are on each of its shopper's pages. */
const recent = new LRUCache<string, string>({
  maxSize: 4_000_000,
  sizeCalculation: (drawing, key) => drawing.length + key.length,
  ttl: 10 * MINUTE,
});

interface PrintDrawer {
  (print: TextPrint): string | null;
  /** Reads the uploaded fonts that were not at hand. True if there were any, and the page should be rendered again. */
  catchUp(ctx: Context): Promise<boolean>;
}

/** Draws the texts of one page as SVG, until its share is used up. A page may be rendered twice, so it remembers. */
export function printDrawer(): PrintDrawer {
  const drawn = new Map<string, string>();
  const unread = new Set<FontId>();
  let letters = LETTERS_IN_A_PAGE;
  let bytes = BYTES_IN_A_PAGE;
  const draw = (print: TextPrint) => {
    const { text, area, ink } = print;
    const key = JSON.stringify(print);
    if (drawn.has(key) || text.length > letters || bytes <= 0) return drawn.get(key) ?? null;
    const typeface = typefaceAtHand(area.font, text);
    if (!typeface) {
      unread.add(area.font);
      return null;
    }
    const drawing = recent.get(key) ?? drawText(setText(text, area, typeface), area, ink);
    recent.set(key, drawing);
    letters -= text.length;
    bytes -= drawing.length;
    drawn.set(key, drawing);
    return drawing;
  };
  const catchUp = async (ctx: Context) => {
    for (const id of unread) await typefaceOf(ctx, id);
    return unread.size > 0;
  };
  return Object.assign(draw, { catchUp });
}
