import type { OwnFont } from '~/core/lettering/model';
import { ownFonts, productIdsUsing } from '../../areas/lettering';
import type { Context } from '../../platform/context';
import { db } from '../db';

const PRODUCTS_NAMED = 5;

export interface FontRow extends OwnFont {
  /** The first few of `productCount`. */
  products: { id: number; name: string }[];
  productCount: number;
}

export async function listFonts(ctx: Context): Promise<FontRow[]> {
  const rows: FontRow[] = [];
  for (const font of await ownFonts(ctx)) {
    const ids = await productIdsUsing(ctx, font.id);
    const named = db(ctx).selectFrom('products').select(['id', 'name']).where('id', 'in', ids.slice(0, PRODUCTS_NAMED));
    rows.push({
      ...font,
      products: ids.length > 0 ? await named.orderBy('id').execute() : [],
      productCount: ids.length,
    });
  }
  return rows;
}
