import { isDeepStrictEqual } from 'node:util';
import { blankAddress } from '~/core/address/address';
import { storeState } from '~/core/clubs/schedule';
import { wantedGroups } from '~/core/kits/entered';
import type { Entries } from '~/core/orders/entries';
import type { Order } from '~/core/orders/order';
import { awaitsPayment } from '~/core/payments/pay-page';
import { insertGroup, lockCart, settleReturned } from '../../areas/cart';
import { storeById } from '../../areas/clubs';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import { returnListsToCart } from '../../areas/team-lists';
import type { Context } from '../../platform/context';
import { withinRate } from '../../platform/rate-limit';
import type { Shop, Transaction } from '../../platform/shop';
import { applyCancellation } from '../fulfilment/cancel-order';
import { settlePayments } from '../payments/settle-payment';
import { LOOKS } from '../payments/start-payment';

/** `kept` is an order that is paid or on its way to be, or another visitor's. `unconfirmed` may be worth another try. */
export type Return = 'returned' | 'kept' | 'unconfirmed';

const COMMAND = 'return to cart';
const isOpen = ({ state }: payments.Payment): boolean => state === 'open';

/** An order that was placed before its club store closed can still be paid, but could not be placed again. */
export async function mayReturnToCart(ctx: Context, cartId: string | undefined, orderId: number): Promise<boolean> {
  if (!(await orders.wasPlacedFrom(ctx, orderId, cartId))) return false;
  const { store } = await orders.requireOrder(ctx, orderId);
  const seller = store && (await storeById(ctx, store.id));
  return !seller || storeState(seller.store, ctx.now()) === 'open';
}

/**
 * Cancels an order that waits for an online payment, and puts it back in the cart that it came from. It does so only
 * once the provider has said that nothing was paid, and that nothing now can be.
 */
export async function returnToCart(shop: Shop, cartId: string, orderId: number): Promise<Return> {
  if (!(await mayReturnToCart(shop, cartId, orderId))) return 'kept';
  if (awaitsPayment(await orders.requireOrder(shop, orderId))) {
    if (!(await withinRate(shop, LOOKS, `${orderId}`))) return 'unconfirmed';
    // The first look takes a payment that the shopper has approved, which shutting would throw away.
    const failure =
      (await settlePayments(shop, orderId, isOpen)) ?? (await settlePayments(shop, orderId, isOpen, { shut: true }));
    if (failure) return 'unconfirmed';
  }

  return shop.transaction(async (tx) => {
    await lockCart(tx, cartId);
    const order = await orders.lockOrder(tx, orderId);
    const tries = await payments.paymentsOf(tx, orderId);
    // One that ran out while the shopper looked at it comes back too.
    if (order.onTerms || (!awaitsPayment(order) && order.payment !== 'void')) return 'kept';
    if (tries.some(({ state }) => state === 'processing')) return 'kept';
    // Another tab has begun to pay since the look above.
    if (awaitsPayment(order) && tries.some(isOpen)) return 'unconfirmed';
    if (await orders.isRepeat(tx, orderId, COMMAND, COMMAND)) return 'returned';

    await applyCancellation(tx, orderId, { actor: 'shopper', detail: 'Put back in the cart' }, { mail: false });
    await payments.dropDeadline(tx, orderId);
    await refill(tx, cartId, order);
    return 'returned';
  });
}

/** Nothing is checked, so that nothing is lost: the cart itself names whatever can no longer be ordered. */
async function refill(tx: Transaction, cartId: string, order: Order): Promise<void> {
  for (const wanted of wantedGroups(order)) {
    const { productId, name, group } = wanted;
    const groupId = await insertGroup(
      tx,
      cartId,
      { id: productId, name },
      group,
      order.groups[wanted.position]?.storeItem?.id,
    );
    await returnListsToCart(tx, order.id, wanted, groupId);
  }
  await settleReturned(tx, cartId);
  if (!(await orders.loadDraft(tx, cartId))) await orders.saveDraft(tx, cartId, entriesOf(order));
}

function entriesOf({
  store,
  email,
  phone,
  billing,
  shipping,
  note,
  paymentMethod,
  totals,
  purchaseOrder,
}: Order): Entries {
  const elsewhere = store?.toClub || isDeepStrictEqual(shipping, billing) ? null : shipping;
  return {
    ...{ email, phone, billing, note, paymentMethod },
    ...(purchaseOrder && { purchaseOrder }),
    shipsElsewhere: elsewhere !== null,
    shipping: elsewhere ?? blankAddress(billing.country),
    shippingId: totals.shipping?.id ?? '',
    coupon: totals.coupon ?? '',
    acceptsTerms: false,
  };
}
