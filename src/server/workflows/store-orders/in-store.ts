import { storePath, TO_CLUB } from '~/core/clubs/club';
import { boxAddress } from '~/core/clubs/club-address';
import { soldItemOf } from '~/core/clubs/sold-item';
import { type PricedCart, sellerOf } from '../../areas/cart';
import type { NewOrder } from '../../areas/orders';

/** Ties a new order to the club store that its cart is from, if any, and freezes what the club earns on each group. */
export function inStore(order: NewOrder, cart: PricedCart): NewOrder {
  const seller = sellerOf(cart);
  if (!seller) return order;
  const { club, store } = seller;
  const toClub = order.totals.shipping?.id === TO_CLUB;
  return {
    ...order,
    store: { id: store.id, clubId: club.id, name: club.name, path: storePath(store), toClub },
    isGathering: true,
    shipping: toClub ? boxAddress(club) : order.shipping,
    groups: order.groups.map((group, at) => {
      const sold = cart.sold[at];
      return sold?.sale ? { ...group, storeItem: soldItemOf(sold.sale.item, sold) } : group;
    }),
  };
}
