import type { Item, Product, StockStatus } from '~/core/catalog/product';
import type { KitDefinition } from '~/core/kits/model';
import { standingOf } from '~/core/kits/standing';
import type { Money } from '~/core/money/money';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { setStock } from '../stock';
import { publishedProducts } from './find-products';
import { reprice } from './listing-price';
import { loadProducts } from './load-products';
import { db } from './tables';

/** By product id. A shop has few, so they are read together. */
export async function allKits(ctx: Context): Promise<Map<number, KitDefinition>> {
  const kits = await ctx.memory.one('kits', ['catalog'], async () => {
    const rows = await db(ctx).selectFrom('kits').select(['product_id', 'definition']).orderBy('product_id').execute();
    return rows.map(({ product_id, definition }): [number, KitDefinition] => [product_id, JSON.parse(definition)]);
  });
  return new Map(kits);
}

/** Whether a product can be sold as a part. */
export function canBePart({ id, type }: Product, kits: ReadonlyMap<number, KitDefinition>): boolean {
  return (type === 'simple' || type === 'variable') && !kits.has(id);
}

interface Lag {
  item: Item;
  /** Each only where what is stored differs. */
  price?: Money | undefined;
  status?: StockStatus | undefined;
  weight?: number | undefined;
}

/** Where a kit's stored price, stock and weight no longer say what its parts do. */
export async function lagsOf(ctx: Context, kit: Product, kits: ReadonlyMap<number, KitDefinition>): Promise<Lag[]> {
  const { summed = false, parts = [] } = kits.get(kit.id) ?? {};
  const required: Product[][] = [];
  for (const { optional, productIds } of parts) {
    if (!optional) required.push((await publishedProducts(ctx, productIds)).filter((each) => canBePart(each, kits)));
  }
  const items = kit.type === 'variable' ? kit.variations : [{ ...kit, choices: {} }];
  return items.flatMap((item) => {
    const { prices, stock, choices } = item;
    const { sum, inStock, grams } = standingOf(kit, choices, required, ctx.now());
    const wanted = inStock ? 'instock' : 'outofstock';
    const price = summed && sum !== null && (sum !== prices.regular || prices.sale !== null) ? sum : undefined;
    const isOwn = stock.holderId === item.id;
    const status = stock.quantity !== null || stock.status !== wanted || !isOwn ? wanted : undefined;
    const weight = grams !== null && grams !== item.weightGrams ? grams : undefined;
    return price === undefined && !status && !weight ? [] : { item, price, status, weight };
  });
}

/**
 * Listings, feeds and exports read a kit like any product, so its stock status, its weight and a summed price are
 * stored. This brings them up to date for the kits that are, or hold, these products. A cart goes by the parts themselves.
 */
export async function followParts(tx: Transaction, productIds: readonly number[]): Promise<void> {
  if (productIds.length === 0) return;
  const kits = await allKits(tx);
  const changed = new Set(productIds);
  const affected = [...kits].filter(
    ([id, { parts }]) => changed.has(id) || parts.some((part) => part.productIds.some((each) => changed.has(each))),
  );
  for (const kit of await loadProducts(
    tx,
    affected.map(([id]) => id),
  )) {
    tx.announce(`product:${kit.id}`);
    if (kits.get(kit.id)?.summed) await dropTiers(tx, kit.id);
    const lags = await lagsOf(tx, kit, kits);
    if (lags.length === 0) continue;
    for (const { item, price, weight } of lags) {
      if (weight)
        await db(tx).updateTable('products').set({ weight_grams: weight }).where('id', '=', item.id).execute();
      if (price === undefined) continue;
      const prices = { regular_price: price, sale_price: null, sale_starts: null, sale_ends: null };
      await db(tx).updateTable('products').set(prices).where('id', '=', item.id).execute();
    }
    const levels = lags.flatMap(({ item, status }) =>
      status
        ? { productId: kit.id, itemId: item.id, level: { quantity: null, status, backorders: 'no' as const } }
        : [],
    );
    await setStock(tx, levels, { reason: 'edited', actor: 'shop' });
    tx.announce('availability');
    for (const product of await loadProducts(tx, [kit.id])) await reprice(tx, product, tx.now());
  }
}

/** A summed kit goes by its parts' quantity discounts, so its page must not promise any of its own. */
async function dropTiers(tx: Transaction, id: number): Promise<void> {
  await db(tx)
    .updateTable('products')
    .set({ tiers: '[]' })
    .where((row) => row.or({ id, parent_id: id }))
    .where('tiers', '!=', '[]')
    .execute();
}
