import type { AddRequest } from '~/core/cart/request';
import { SHOP_PATH } from '~/core/catalog/paths';
import { cartText } from '~/core/text/cart';
import { translator } from '~/core/text/wording';
import { termsOfStoreItem } from '../../areas/cart';
import type { Attempt } from '../../platform/attempt';
import type { Shop } from '../../platform/shop';
import { type AddResult, addOnce } from '../cart/add-to-cart';

/** Adds a club store's item, in the choices that the store has fixed. The caller has seen to the passcode. */
export async function addStoreItem(
  shop: Shop,
  cartId: string,
  itemId: number,
  asked: AddRequest,
  attempt?: Attempt | null,
): Promise<AddResult> {
  const terms = await termsOfStoreItem(shop, itemId);
  if (!terms)
    return { path: SHOP_PATH, cart: null, message: translator(cartText, shop.settings)('unavailable'), errors: {} };
  const { product, sale } = terms;
  const request = { ...asked, itemId: product.id, choices: { ...sale.item.choices, ...asked.choices } };
  return addOnce(shop, cartId, product, request, attempt, async () => [[terms, request]]);
}
