import type { ClubStore, StoreItem } from '~/core/clubs/club';
import { asStoreItem } from '~/core/clubs/item-terms';
import { clubText } from '~/core/text/clubs';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { publishedProducts } from '../catalog';
import { storeOfItem } from '../clubs';
import { type Terms, termsFor } from './quote';

export type StoreTerms = Terms & Required<Pick<Terms, 'sale'>>;

/** The terms of these items of a store, in their order. One whose product is not on sale, or is booked, is left out. */
export async function storeTermsFor(
  ctx: Context,
  { club, store }: ClubStore,
  items: readonly StoreItem[],
): Promise<StoreTerms[]> {
  const products = await publishedProducts(ctx, [...new Set(items.map(({ productId }) => productId))]);
  const termsById = await termsFor(ctx, products);
  const say = translator(clubText, ctx.settings);
  return items.flatMap((item) => {
    const terms = termsById.get(item.productId);
    if (!terms || terms.booking || (terms.product.type !== 'simple' && terms.product.type !== 'variable')) return [];
    const sold = asStoreItem(terms, item, { club, store }, say);
    const isMade = sold.product.type === 'simple' || sold.product.variations.length > 0;
    return isMade ? { ...sold, booking: null, sale: { club, store, item } } : [];
  });
}

/** Null once the item or its product is gone. Its store need not be open. */
export async function termsOfStoreItem(ctx: Context, itemId: number): Promise<StoreTerms | null> {
  const found = await storeOfItem(ctx, itemId);
  return (found && (await storeTermsFor(ctx, found, [found.item]))[0]) ?? null;
}
