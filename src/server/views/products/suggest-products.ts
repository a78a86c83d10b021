import type { Product } from '~/core/catalog/product';
import type { Tile } from '~/core/catalog/tile';
import type { PricedCart } from '../../areas/cart';
import type { Context } from '../../platform/context';
import { selectTiles, tilesFor } from '../listing';

const MOST_UPSELLS = 12;

/** The owner's own picks first, then others from the product's department. */
export async function relatedTiles(ctx: Context, product: Product): Promise<Tile[]> {
  const limit = ctx.settings.related_products;
  const picked = (await tilesFor(ctx, product.links.upsell)).slice(0, limit);
  const categoryPath = product.categories[0]?.path.split('/')[0];
  if (picked.length === limit || !categoryPath) return picked;
  const exclude = [product.id, ...product.links.grouped, ...picked.map(({ id }) => id)];
  return [...picked, ...(await selectTiles(ctx, { categoryPath, exclude, limit: limit - picked.length }))];
}

/** What goes with the cart's products, leaving out what is in it already. */
export async function upsellTiles(ctx: Context, { groups, unitsByProduct }: PricedCart): Promise<Tile[]> {
  const linked = (['cross-sell', 'upsell'] as const).flatMap((kind) =>
    groups.flatMap(({ product, sale }) => (sale ? [] : product.links[kind])),
  );
  return tilesFor(ctx, [...new Set(linked)].filter((id) => !unitsByProduct.has(id)).slice(0, MOST_UPSELLS));
}
