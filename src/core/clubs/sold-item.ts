import type { Offer } from '../catalog/offer';
import { layoutOf } from '../roster/roster';
import type { SoldItem, StoreItem } from './club';

/** What an order freezes of a store's item, since the item and its product may change or go. */
export function soldItemOf({ id, share }: StoreItem, { product, form }: Pick<Offer, 'product' | 'form'>): SoldItem {
  const { name, number, size } = layoutOf(product, form);
  return {
    ...{ id, share },
    ...(name && { nameId: name.id }),
    ...(number && { numberId: number.id }),
    ...(size && { sizeName: size.name }),
  };
}
