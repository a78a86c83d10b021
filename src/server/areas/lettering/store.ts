import type { Product } from '~/core/catalog/product';
import { editable, pictured } from '~/core/lettering/editing';
import { isOwnFont } from '~/core/lettering/fonts';
import type { Lettering, OwnFont } from '~/core/lettering/model';
import { onSale } from '~/core/lettering/on-sale';
import { printedText } from '~/core/lettering/proof';
import type { LetteringInput } from '~/core/lettering/schema';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import { productKind } from '../../platform/memory';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { ownFonts } from './own-fonts';
import { db } from './tables';
import { typefaceOf } from './typefaces';
import { lackedBy } from './unprintable';

/** By product id, for those of the products that have print areas. */
export function letteringsOf(ctx: Context, productIds: readonly number[]): Promise<Map<number, Lettering>> {
  return ctx.memory.each(productKind('lettering'), productIds, async (missing) => {
    const found = new Map<number, Lettering>();
    for (const ids of batches(missing)) {
      const rows = await db(ctx).selectFrom('letterings').selectAll().where('product_id', 'in', ids).execute();
      for (const { product_id, definition } of rows) found.set(product_id, JSON.parse(definition));
    }
    return found;
  });
}

/** The same, as shoppers are shown them and orders keep them. */
export async function letteringsOnSale(ctx: Context, products: readonly Product[]): Promise<Map<number, Lettering>> {
  const stored = await letteringsOf(
    ctx,
    products.map(({ id }) => id),
  );
  // A cart's proofs are drawn in a render that cannot wait for a font.
  for (const { fonts = [] } of stored.values()) for (const { id } of fonts) await typefaceOf(ctx, id);
  return new Map(
    products.flatMap((product) => {
      const lettering = stored.get(product.id);
      return lettering ? [[product.id, onSale(lettering, product, ctx.settings.language)] as const] : [];
    }),
  );
}

export async function letteringOf(ctx: Context, productId: number): Promise<Lettering | null> {
  return (await letteringsOf(ctx, [productId])).get(productId) ?? null;
}

export async function letteredProductIds(ctx: Context): Promise<number[]> {
  return (await db(ctx).selectFrom('letterings').select('product_id').execute()).map(({ product_id }) => product_id);
}

/** With no sides, the product has no preview and no proof. Orders keep what they were placed with. */
export async function saveLettering(tx: Transaction, product_id: number, input: LetteringInput): Promise<void> {
  await db(tx).deleteFrom('letterings').where('product_id', '=', product_id).execute();
  tx.announce(`product:${product_id}`);
  if (input.sides.length === 0) return;
  const problems = await fontProblems(tx, input);
  if (Object.keys(problems).length > 0) throw new Refusal('The print areas were not saved.', problems);
  const fonts = await fontsUsed(tx, input);
  const definition = JSON.stringify({ ...(await withPictures(tx, input)), ...(fonts.length > 0 && { fonts }) });
  await db(tx).insertInto('letterings').values({ product_id, definition }).execute();
}

async function fontsUsed(ctx: Context, { sides }: LetteringInput): Promise<OwnFont[]> {
  const used = sides.flatMap(({ areas }) => areas.flatMap(({ kind, font }) => (kind === 'text' ? font : [])));
  return used.some(isOwnFont) ? (await ownFonts(ctx)).filter(({ id }) => used.includes(id)) : [];
}

/** Fonts that the shop lacks, and fixed texts that their font cannot print, by the path of the control at fault. */
export async function fontProblems(ctx: Context, input: LetteringInput): Promise<Record<string, string>> {
  const shop = { fonts: await fontsUsed(ctx, input), language: ctx.settings.language };
  const problems = input.sides.flatMap(({ areas }, at) =>
    areas.flatMap((area, index) => {
      const { kind, font, fieldId, fixedText } = area;
      const path = `sides.${at}.areas.${index}`;
      if (kind !== 'text') return [];
      if (isOwnFont(font) && !shop.fonts.some(({ id }) => id === font)) {
        return [[`${path}.font`, 'The shop does not have this font. Upload it, or choose another.']];
      }
      const lacked = fieldId ? [] : lackedBy(font, printedText(fixedText, area, shop), shop);
      return lacked.length > 0
        ? [[`${path}.fixedText`, `The font has no ${lacked.join(' ')} for “${fixedText}”.`]]
        : [];
    }),
  );
  return Object.fromEntries(problems);
}

async function withPictures(ctx: Context, input: LetteringInput): Promise<Lettering> {
  const ids = input.sides
    .flatMap((side) => [side, ...side.variants, ...side.areas])
    .flatMap(({ pictureId }) => pictureId ?? []);
  const rows = await db(ctx)
    .selectFrom('pictures')
    .select(['id', 'key', 'width', 'height'])
    .where('id', 'in', ids)
    .execute();
  return pictured(input, (id) => {
    const picture = rows.find((row) => row.id === id);
    if (!picture) throw new Refusal('One of the pictures is no longer in the library. Choose another.');
    return picture;
  });
}

export async function copyLettering(tx: Transaction, fromProductId: number, product_id: number): Promise<void> {
  const lettering = await letteringOf(tx, fromProductId);
  if (lettering) await saveLettering(tx, product_id, editable(lettering));
}
