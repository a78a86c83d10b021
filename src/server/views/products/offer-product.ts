import type { Offer } from '~/core/catalog/offer';
import type { Product } from '~/core/catalog/product';
import { linkedProductIds, withLinkedGoods } from '~/core/fields/linked-products';
import { type Terms, termsOf } from '../../areas/cart';
import { publishedProducts } from '../../areas/catalog';
import { productsHolding, withPublicMeta } from '../../areas/fields';
import type { Context } from '../../platform/context';

export async function offerProduct(ctx: Context, product: Product): Promise<Offer> {
  return offerOn(ctx, await termsOf(ctx, product));
}

export async function offerOn(ctx: Context, { product, form, booking, lettering }: Terms): Promise<Offer> {
  const members = await publishedProducts(ctx, product.type === 'grouped' ? product.links.grouped : []);
  const linked = await productsHolding(ctx, linkedProductIds(form));
  const parts = form.kit?.parts.flatMap(({ goods }) => goods) ?? [];
  return {
    product: withPublicMeta(product, form),
    form: withLinkedGoods(form, linked),
    booking,
    lettering: lettering ?? parts.find((part) => part.lettering)?.lettering ?? null,
    members: members.map((member) => ({ ...member, meta: {} })),
    showsProducts: [product, ...members, ...linked, ...parts.map((part) => part.product)].map(({ id }) => id),
    madeAt: ctx.now(),
  };
}
