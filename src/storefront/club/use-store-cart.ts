import { useMemo } from 'react';
import { type StoreCart, storeCartOf } from '~/core/clubs/cart-players';
import { useVisitor } from '../visitor';
import type { StoreVisit } from './load-store';

/** What the cart holds of this store: as the page came with it, until the browser knows better. */
export function useStoreCart({ front, cart }: StoreVisit): StoreCart | null {
  const known = useVisitor()?.cart;
  return useMemo(() => (known ? storeCartOf(known, front) : cart), [known, front, cart]);
}
