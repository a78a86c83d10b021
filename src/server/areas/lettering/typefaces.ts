import { LRUCache } from 'lru-cache';
import { isOwnFont } from '~/core/lettering/fonts';
import type { FontId, OwnFontId } from '~/core/lettering/model';
import { joinPages, pageOf, pageOfCharacter, type Typeface } from '~/core/lettering/typeface';
import type { Context } from '../../platform/context';
import { builtInTypeface, GREEK_OR_CYRILLIC } from './built-in-fonts';
import { db } from './tables';

/** An id is a hash of the font's file, so what is kept here never goes stale. */
const ownTypefaces = new LRUCache<OwnFontId, Typeface>({ maxSize: 32e6 });

/** All that a text needs of a font, for work that cannot wait. Null for an uploaded one that `typefaceOf` has not read. */
export function typefaceAtHand(id: FontId, text: string): Typeface | null {
  return isOwnFont(id) ? (ownTypefaces.get(id) ?? null) : builtInTypeface(id, GREEK_OR_CYRILLIC.test(text));
}

/** Null when the shop never had such a font. */
export async function typefaceOf(ctx: Context, id: FontId, text = ''): Promise<Typeface | null> {
  const known = typefaceAtHand(id, text);
  if (known || !isOwnFont(id)) return known;
  const rows = await db(ctx).selectFrom('lettering_font_pages').select('outlines').where('font_id', '=', id).execute();
  if (rows.length === 0) return null;
  const typeface = joinPages(rows.map(({ outlines }) => JSON.parse(outlines)));
  ownTypefaces.set(id, typeface, { size: rows.reduce((size, { outlines }) => size + outlines.length, 0) });
  return typeface;
}

export async function typefacePage(ctx: Context, id: FontId, page: number): Promise<Typeface | null> {
  const isCompanions = page >= pageOfCharacter('\u0370') && page <= pageOfCharacter('\u052f');
  const typeface = isOwnFont(id) ? await typefaceOf(ctx, id) : builtInTypeface(id, isCompanions);
  return typeface && pageOf(typeface, page);
}
