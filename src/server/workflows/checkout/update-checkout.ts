import { couponCode } from '~/core/coupons/coupon';
import type { Entries } from '~/core/orders/entries';
import type { CheckoutPage, Setback } from '~/core/orders/views';
import { checkoutText } from '~/core/text/checkout';
import { translator } from '~/core/text/wording';
import { HOUR, MINUTE } from '~/core/time/zone';
import { findCoupon } from '../../areas/coupons';
import { saveDraft } from '../../areas/orders';
import { withinGuesses, withinRate } from '../../platform/rate-limit';
import type { Shop } from '../../platform/shop';
import { checkoutPage } from '../../views/checkout/checkout-page';
import { entriesSoFar } from '../../views/checkout/quote-checkout';

const COUPON_TRIES = { name: 'coupon', most: 100, windowMs: 10 * MINUTE };
/** An unpaid order holds stock and sends mail. A whole club behind one address stays far below this. */
const ORDER_TRIES = { name: 'order', most: 1000, windowMs: HOUR };

/** Keeps what was typed, and gives the page that follows from it. */
export async function updateCheckout(
  shop: Shop,
  cartId: string,
  entries: Entries,
  setback: Setback | null,
): Promise<CheckoutPage> {
  const page = await checkoutPage(shop, cartId, entries, setback);
  // Terms are accepted for one order at one sitting, so that tick is not kept.
  if (page.view) await shop.transaction((tx) => saveDraft(tx, cartId, { ...entries, acceptsTerms: false }));
  return page;
}

/** The page for a client that has tried too many wrong codes, which says nothing about this one. Otherwise null. */
export async function refuseCouponGuess(
  shop: Shop,
  cartId: string,
  entries: Entries,
  client: string,
): Promise<CheckoutPage | null> {
  if (entries.coupon === '') return null;
  const { coupon } = await entriesSoFar(shop, cartId);
  if (couponCode(entries.coupon) === couponCode(coupon)) return null;
  // A whole club may type its own code from one address.
  const isRight = (await findCoupon(shop, entries.coupon)) !== null;
  if (await withinGuesses(shop, COUPON_TRIES, client, isRight)) return null;
  const message = translator(checkoutText, shop.settings)('couponTries');
  return updateCheckout(shop, cartId, { ...entries, coupon: '' }, { message, errors: {} });
}

/** Counts a press of "Place order". Gives the page for a client that has made too many, and otherwise null. */
export async function refuseOrderFlood(
  shop: Shop,
  cartId: string,
  entries: Entries,
  client: string,
): Promise<CheckoutPage | null> {
  // In a transaction of its own, so that it shares a sync to disk with other shoppers' writes.
  if (await shop.transaction((tx) => withinRate(tx, ORDER_TRIES, client))) return null;
  const message = translator(checkoutText, shop.settings)('orderTries');
  return updateCheckout(shop, cartId, entries, { message, errors: {} });
}
