import { deleteGroup, insertGroup, loadCart, lockCart, settleCart } from '../../areas/cart';
import { storeById } from '../../areas/clubs';
import type { Shop } from '../../platform/shop';

/** Makes a store the one that a mixed cart's checkout takes, by moving its last item to the end of the cart. */
export function checkOutFirst(shop: Shop, cartId: string, storeId: number): Promise<void> {
  return shop.transaction(async (tx) => {
    await lockCart(tx, cartId);
    const items = (await storeById(tx, storeId))?.items ?? [];
    const { groups } = await loadCart(tx, cartId);
    const own = groups.findLast(({ storeItemId }) => items.some(({ id }) => id === storeItemId));
    if (!own || own === groups.at(-1)) return;
    await insertGroup(tx, cartId, { id: own.productId, name: own.name }, own, own.storeItemId);
    await deleteGroup(tx, own.id);
    // A number's hold goes with its group, so it is taken again.
    await settleCart(tx, cartId, []);
  });
}
