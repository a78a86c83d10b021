import { editable } from '~/core/lettering/editing';
import type { OwnFont, OwnFontId } from '~/core/lettering/model';
import { loadProducts, PRODUCT_EDITS } from '../../areas/catalog';
import * as lettering from '../../areas/lettering';
import { lockExclusive } from '../../platform/db/locks';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';

/** Adds a font. One that it replaces hands over its print areas, and stays only on the orders that were sold with it. */
export async function uploadFont(
  shop: Shop,
  file: File,
  replaces: OwnFontId | null,
): Promise<Pick<OwnFont, 'id' | 'name'>> {
  const traced = await lettering.traceUpload(file);
  return shop.transaction(async (tx) => {
    await lockExclusive(tx, PRODUCT_EDITS);
    const others = (await lettering.ownFonts(tx)).filter(({ id }) => id !== replaces);
    const twin = others.find(({ id }) => id === traced.id);
    const font = { ...traced, name: twin?.name ?? freeName(traced.name, others) };
    await lettering.listFont(tx, font);
    if (replaces && replaces !== font.id) {
      for (const productId of await lettering.productIdsUsing(tx, replaces))
        await swapFont(tx, productId, replaces, font.id);
      await lettering.unlistFont(tx, replaces);
    }
    return { id: font.id, name: font.name };
  });
}

/** Two versions of a font have one name. */
function freeName(wanted: string, others: OwnFont[]): string {
  let name = wanted;
  for (let number = 2; others.some((other) => other.name === name); number += 1) name = `${wanted} (${number})`;
  return name;
}

async function swapFont(tx: Transaction, productId: number, from: OwnFontId, to: OwnFontId): Promise<void> {
  const stored = await lettering.letteringOf(tx, productId);
  if (!stored) return;
  const input = editable(stored);
  for (const area of input.sides.flatMap(({ areas }) => areas)) if (area.font === from) area.font = to;
  const [problem] = Object.values(await lettering.fontProblems(tx, input));
  if (problem) throw new Refusal(`The font was not replaced, because of ${await nameOf(tx, productId)}. ${problem}`);
  await lettering.saveLettering(tx, productId, input);
}

async function nameOf(tx: Transaction, productId: number): Promise<string> {
  return (await loadProducts(tx, [productId]))[0]?.name ?? `product ${productId}`;
}

export async function deleteFont(tx: Transaction, id: OwnFontId): Promise<{ name: string }> {
  await lockExclusive(tx, PRODUCT_EDITS);
  const font = (await lettering.ownFonts(tx)).find((each) => each.id === id);
  if (!font) throw new Refusal('There is no such font.');
  const [first, ...rest] = await lettering.productIdsUsing(tx, id);
  if (first !== undefined) {
    const users = (await nameOf(tx, first)) + (rest.length > 0 ? ` and ${rest.length} more` : '');
    throw new Refusal(`${font.name} is still used by ${users}. Choose another font there first, or replace this one.`);
  }
  await lettering.unlistFont(tx, id);
  return { name: font.name };
}
