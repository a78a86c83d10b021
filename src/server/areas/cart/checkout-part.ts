import type { ClubStore } from '~/core/clubs/club';
import { sum } from '~/core/money/money';
import { clubText } from '~/core/text/clubs';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { storeOfItem } from '../clubs';
import { priceGroups, unitsIn } from './price';
import type { PricedCart } from './priced';
import { deleteGroup, emptyCart, loadCart, type StoredCart } from './store';

/** As much of a cart as makes one order. */
export interface CheckoutPart {
  cart: StoredCart;
  /** Null for the shop's own goods. */
  seller: ClubStore | null;
  /** Explains that the rest stays in the cart. Null when there is none. */
  note: string | null;
}

/** One order belongs to one store. It is that of whatever was added last, which is what the shopper has in mind. */
export async function checkoutPartOf(ctx: Context, cartId: string): Promise<CheckoutPart> {
  const { revision, groups } = await loadCart(ctx, cartId);
  const sellers = new Map<number | undefined, ClubStore | null>();
  for (const id of new Set(groups.flatMap(({ storeItemId }) => storeItemId ?? []))) {
    const found = await storeOfItem(ctx, id);
    sellers.set(id, found && { club: found.club, store: found.store });
  }
  const seller = sellers.get(groups.at(-1)?.storeItemId) ?? null;
  const own = groups.filter(({ storeItemId }) => sellers.get(storeItemId)?.store.id === seller?.store.id);
  const count = sum(groups.map(unitsIn)) - sum(own.map(unitsIn));
  const say = translator(clubText, ctx.settings);
  const note = count === 0 ? null : say(seller ? 'storeFirst' : 'shopFirst', { club: seller?.club.name ?? '', count });
  return { cart: { revision, groups: own }, seller, note };
}

export async function priceCheckoutPart(
  ctx: Context,
  cartId: string,
): Promise<PricedCart & Pick<CheckoutPart, 'note'>> {
  const { cart, note } = await checkoutPartOf(ctx, cartId);
  return { ...(await priceGroups(ctx, cart)), note };
}

/** Takes what has been ordered out of the cart. */
export async function clearCheckoutPart(tx: Transaction, cartId: string, { cart, note }: CheckoutPart): Promise<void> {
  if (note === null) return emptyCart(tx, cartId);
  for (const { id } of cart.groups) await deleteGroup(tx, id);
}

/** Of a cart that is one checkout's part. */
export function sellerOf({ groups }: PricedCart): ClubStore | null {
  return groups[0]?.sale ?? null;
}
