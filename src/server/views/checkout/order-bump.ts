import { currentPrice } from '~/core/catalog/price';
import type { Product } from '~/core/catalog/product';
import { availableUnits } from '~/core/catalog/stock';
import type { Bump } from '~/core/orders/views';
import { type PricedCart, sellerOf } from '../../areas/cart';
import { productBySlug } from '../../areas/catalog';
import type { Context } from '../../platform/context';

export async function bumpProduct(ctx: Context): Promise<Product | null> {
  const slug = ctx.settings.order_bump_product;
  const product = slug ? await productBySlug(ctx, slug) : null;
  return product?.type === 'simple' ? product : null;
}

/** The offer, unless it is sold out or the shopper came for that product anyway. */
export async function offerBump(ctx: Context, cart: PricedCart): Promise<Bump | null> {
  const product = await bumpProduct(ctx);
  if (!product || sellerOf(cart)) return null;
  const price = currentPrice(product.prices, ctx.now());
  const units = cart.unitsByProduct.get(product.id) ?? 0;
  const cameForIt = units > 1 || (units === 1 && cart.groups.length === 1);
  if (price === null || availableUnits(product.stock) === 0 || cameForIt) return null;
  const picture = product.pictures[0] ?? null;
  return { name: product.name, text: ctx.settings.order_bump_text, picture, price, added: units === 1 };
}
