import { freeName } from '~/core/catalog/editing';
import type { KitDefinition } from '~/core/kits/model';
import type { Rescale } from '~/core/money/rescale';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { allKits, followParts } from './follow-parts';
import { setPricesOf, storedPricesOf } from './set-prices';
import { db } from './tables';

/** Their fields' ids mean something else. */
const RESERVED_KEYS = ['color', 'of', 'wearer'];

export async function kitOf(ctx: Context, productId: number): Promise<KitDefinition | null> {
  return (await allKits(ctx)).get(productId) ?? null;
}

export async function kitsHolding(ctx: Context, productId: number | null): Promise<{ id: number; name: string }[]> {
  const holds = ({ parts }: KitDefinition) => parts.some(({ productIds }) => productIds.includes(productId ?? 0));
  const ids = [...(await allKits(ctx))].flatMap(([id, kit]) => (holds(kit) ? id : []));
  if (ids.length === 0) return [];
  return db(ctx).selectFrom('products').select(['id', 'name']).where('id', 'in', ids).orderBy('id').execute();
}

/** With null, the product is no longer a kit. Orders keep the parts that they were sold with. */
export async function saveKit(tx: Transaction, product_id: number, kit: KitDefinition | null): Promise<void> {
  const setPrices = kit?.summed && ((await setPricesOf(tx, product_id)) ?? (await storedPricesOf(tx, product_id)));
  const { numDeletedRows } = await db(tx).deleteFrom('kits').where('product_id', '=', product_id).executeTakeFirst();
  if (kit || numDeletedRows > 0n) tx.announce('catalog', `product:${product_id}`);
  if (!kit) return;
  const taken = new Set(RESERVED_KEYS);
  const kept = kit.parts.map(({ key }) => key && taken.size < taken.add(key).size);
  const parts = kit.parts.map((part, at) => {
    const key = kept[at] ? part.key : freeName(part.name.replace(/[^a-z]+/gi, ' ').slice(0, 30), taken);
    taken.add(key);
    return { ...part, key, price: part.optional ? part.price : null };
  });
  const definition = JSON.stringify({ summed: kit.summed, parts });
  const set_prices = setPrices ? JSON.stringify(setPrices) : null;
  await db(tx).insertInto('kits').values({ product_id, definition, set_prices }).execute();
  await followParts(tx, [product_id]);
}

export async function rescaleKits(tx: Transaction, rescale: Rescale): Promise<void> {
  for (const [id, kit] of await allKits(tx)) {
    const parts = kit.parts.map((part) => ({ ...part, price: part.price && rescale(part.price) }));
    const definition = JSON.stringify({ ...kit, parts });
    await db(tx).updateTable('kits').set({ definition }).where('product_id', '=', id).execute();
  }
}
