import type { OwnFont, OwnFontId } from '~/core/lettering/model';
import { pageOf, pageOfCharacter } from '~/core/lettering/typeface';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';
import type { TracedFont } from './trace-upload';

/** The uploaded fonts that a print area can be given. */
export async function ownFonts(ctx: Context): Promise<OwnFont[]> {
  const fonts = await db(ctx)
    .selectFrom('lettering_fonts')
    .select(['id', 'name', 'ranges'])
    .where('listed', '=', 1)
    .execute();
  return fonts.sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
}

/** A file that the shop has had before keeps the outlines that orders were sold with. Hold the lock on product edits. */
export async function listFont(tx: Transaction, { typeface, ...font }: TracedFont): Promise<void> {
  const { id, name } = font;
  const known = await db(tx)
    .updateTable('lettering_fonts')
    .set({ name, listed: 1 })
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (known.numUpdatedRows > 0n) return;
  await db(tx)
    .insertInto('lettering_fonts')
    .values({ ...font, listed: 1 })
    .execute();
  const pages = [...new Set(Object.keys(typeface.glyphs).map(pageOfCharacter))];
  const rows = pages.map((page) => ({ font_id: id, page, outlines: JSON.stringify(pageOf(typeface, page)) }));
  await db(tx).insertInto('lettering_font_pages').values(rows).execute();
}

/** Its outlines stay, for the orders that name it and for a checkout that is under way. */
export async function unlistFont(tx: Transaction, id: OwnFontId): Promise<void> {
  await db(tx).updateTable('lettering_fonts').set({ listed: 0 }).where('id', '=', id).execute();
}

export async function productIdsUsing(ctx: Context, id: OwnFontId): Promise<number[]> {
  const using = db(ctx).selectFrom('letterings').select('product_id').where('definition', 'like', `%"font":"${id}"%`);
  return (await using.orderBy('product_id').execute()).map(({ product_id }) => product_id);
}
