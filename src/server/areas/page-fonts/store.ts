import { metricsOf } from '~/core/appearance/metrics';
import { type PageFont, pageFontWeightProblem } from '~/core/appearance/page-font';
import { DAY } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { lockExclusive } from '../../platform/db/locks';
import { readFontFile } from '../../platform/fonts/read-font';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { fingerprint } from '../../platform/tokens';
import { db } from './tables';

const placeOf = (key: string) => `typefaces/${key}`;

export async function addPageFont(shop: Shop, file: File): Promise<PageFont> {
  const tooHeavy = pageFontWeightProblem(file);
  if (tooHeavy) throw new Refusal(tooHeavy);
  const { bytes, name, family, format, weights, capHeight, ...measured } = await readFontFile(file);
  const metrics = metricsOf(measured);
  if (!metrics)
    throw new Refusal(`${file.name} lacks some of the letters A to Z. Upload the font’s whole or Latin file.`);

  const isVariable = weights[0] < weights[1];
  const measures = { isVariable, capHeight, metrics };
  const font = { key: fingerprint(bytes), name: isVariable ? family : name, format };
  await shop.transaction(async (tx) => {
    await lockExclusive(tx, 'page fonts');
    await tx.files.put(placeOf(font.key), bytes);
    await db(tx)
      .insertInto('page_fonts')
      .values({ ...font, measures: JSON.stringify(measures), seen_at: tx.now() })
      .onConflict((conflict) => conflict.column('key').doUpdateSet({ seen_at: tx.now() }))
      .execute();
  });
  return { ...font, ...measures };
}

export async function pageFonts(ctx: Context): Promise<PageFont[]> {
  const rows = await db(ctx).selectFrom('page_fonts').selectAll().orderBy('name').orderBy('key').execute();
  return rows.map(({ key, name, format, measures }) => ({ key, name, format, ...JSON.parse(measures) }));
}

export function readPageFont({ files }: Context, key: string): Promise<Buffer | null> {
  return files.get(placeOf(key));
}

/** A font stays for a day after its upload or its last use: a form may be about to save it, or a page still show it. */
export async function dropUnusedPageFonts(tx: Transaction, inUse: readonly string[]): Promise<void> {
  await lockExclusive(tx, 'page fonts');
  for (const { key, seen_at } of await db(tx).selectFrom('page_fonts').select(['key', 'seen_at']).execute()) {
    if (inUse.includes(key)) {
      await db(tx).updateTable('page_fonts').set({ seen_at: tx.now() }).where('key', '=', key).execute();
    } else if (seen_at < tx.now() - DAY) {
      await db(tx).deleteFrom('page_fonts').where('key', '=', key).execute();
      await tx.files.remove(placeOf(key));
    }
  }
}
