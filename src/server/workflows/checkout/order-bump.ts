import { loadCart } from '../../areas/cart';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { bumpProduct } from '../../views/checkout/order-bump';
import { addToCart } from '../cart/add-to-cart';
import { removeLine } from '../cart/change-cart';

/** The bump is an ordinary line in the cart, so it is priced, taxed and reserved like any other. */
export async function setBump(shop: Shop, cartId: string, wanted: boolean): Promise<void> {
  const product = await bumpProduct(shop);
  if (!product) return;
  const line = (await loadCart(shop, cartId)).groups.find(({ productId }) => productId === product.id)?.lines[0];
  if (line && !wanted) await removeLine(shop, cartId, line.key);
  if (line || !wanted) return;

  // Two ticks that arrive together both find the cart without it.
  const attempt = { key: 'order bump', content: String(product.id) };
  const request = {
    itemId: product.id,
    variationId: null,
    choices: {},
    quantity: '1',
    memberQuantity: () => '0',
    answersFor: () => ({ answers: {}, units: [] }),
  };
  const added = await addToCart(shop, cartId, request, attempt);
  if (!added.cart) throw new Refusal(added.message);
}
