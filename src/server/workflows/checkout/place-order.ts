import type { Attribution } from '~/core/attribution/attribution';
import { formatMoney, type Money } from '~/core/money/money';
import { checkEntries } from '~/core/orders/check-entries';
import { destinationOf, type Entries } from '~/core/orders/entries';
import { itemise } from '~/core/orders/itemise';
import type { Order } from '~/core/orders/order';
import type { PaymentMethod } from '~/core/orders/payment-methods';
import { isPaidLater } from '~/core/payments/terms';
import { currencyOf } from '~/core/settings/currency';
import { checkoutText } from '~/core/text/checkout';
import { translator } from '~/core/text/wording';
import { rememberAddresses } from '../../areas/accounts';
import {
  checkoutPartOf,
  clearCheckoutPart,
  holdForOrder,
  lockCart,
  type PricedCart,
  priceGroups,
} from '../../areas/cart';
import { lockRegister } from '../../areas/club-players';
import { lockStore } from '../../areas/clubs';
import { redeemCoupon } from '../../areas/coupons';
import * as orders from '../../areas/orders';
import { recordMovements } from '../../areas/stock';
import { markListsOrdered } from '../../areas/team-lists';
import type { Context } from '../../platform/context';
import { holdCurrency } from '../../platform/currency-lock';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { type CheckoutQuote, quoteCheckout } from '../../views/checkout/quote-checkout';
import { addressRules } from '../../views/checkout/rules-in-force';
import { followClubOrder } from '../organiser/follow-order';
import { awaitPayment } from '../payments/start-payment';
import { inStore } from '../store-orders/in-store';
import { checkCartArtwork } from './check-artwork';
import { takeStock } from './take-stock';

export interface Checkout {
  cartId: string;
  accountId: number | null;
  entries: Entries;
  key: string;
  totalShown: Money | null;
  attribution?: Attribution | null;
}

/** Makes the order, or finds the one that this checkout already made. A refusal changes nothing. */
export async function placeOrder(shop: Shop, checkout: Checkout): Promise<Order> {
  const { cartId, key } = checkout;
  const say = translator(checkoutText, shop.settings);
  await checkCartArtwork(shop, cartId);
  return shop.transaction(async (tx) => {
    // A second press waits here for the first, and then finds its order.
    await lockCart(tx, cartId);
    const earlier = await orders.orderByCheckoutKey(tx, cartId, key);
    if (earlier) return earlier;

    await holdCurrency(tx);
    const part = await checkoutPartOf(tx, cartId);
    // Whether the store is still open is read under its lock, so no order slips in behind its closing.
    if (part.seller) {
      await lockStore(tx, part.seller.store.id);
      await lockRegister(tx, part.seller.club.id);
    }
    const cart = await priceGroups(tx, part.cart);
    const [problem] = cart.problems.values();
    if (problem || cart.groups.length === 0) throw new Refusal(problem ?? say('empty'));

    const quote = await quoteCheckout(tx, cart, checkout.entries, cartId);
    const method = await checkForm(tx, quote);
    await checkConsent(tx, checkout, quote);

    const taken = await takeStock(tx, cart);
    const order = await orders.createOrder(tx, inStore(orderFrom(tx, checkout, quote, method), cart));
    await recordMovements(tx, taken, { reason: 'sold', actor: 'shopper', orderId: order.id });
    await orders.recordSource(tx, order.id, checkout.attribution ?? null);
    await holdForOrder(tx, cart, order.id);
    await markListsOrdered(tx, cart.groups, order);
    await followClubOrder(tx, order, []);
    if (quote.coupon && !(await redeemCoupon(tx, quote.coupon, order.id, order.email))) {
      throw new Refusal(say('fixEntries'), { coupon: say('couponUsedUp') });
    }
    await flagFailedFormulas(tx, order.id, cart);

    await rememberAddresses(tx, order);
    await clearCheckoutPart(tx, cartId, part);
    await orders.discardDraft(tx, cartId);
    return { ...order, ...(await awaitPayment(tx, order)) };
  });
}

/** Refuses a form with mistakes, naming them all, and gives the payment method that it chose. */
async function checkForm(ctx: Context, quote: CheckoutQuote): Promise<PaymentMethod> {
  const say = translator(checkoutText, ctx.settings);
  const { entries, paymentMethods, couponProblem } = quote;
  const rules = { ...(await addressRules(ctx, entries)), hasTerms: quote.terms !== null };
  const errors = checkEntries(entries, rules, say);
  if (couponProblem) errors.coupon = couponProblem;

  const method = paymentMethods.find(({ id, paid }) => paid === 'never' || id === entries.paymentMethod);
  if (!method) errors.paymentMethod = say(paymentMethods.length > 0 ? 'paymentNeeded' : 'noPayment');
  if (!method || Object.keys(errors).length > 0) throw new Refusal(say('fixEntries'), errors);
  if (quote.undeliverable) throw new Refusal(say('undeliverable'));
  return method;
}

/** Nobody is held to a total, or to a way of getting their goods, that they did not see. */
async function checkConsent(ctx: Context, checkout: Checkout, { totals, entries }: CheckoutQuote): Promise<void> {
  const say = translator(checkoutText, ctx.settings);
  const total = formatMoney(totals.total, currencyOf(ctx.settings));
  const { key } = await orders.checkoutState(ctx, checkout.cartId);
  if (checkout.key !== key || checkout.totalShown === null) throw new Refusal(say('confirmTotal', { total }));
  if (checkout.totalShown !== totals.total) throw new Refusal(say('totalChanged', { total }));

  const { shipping } = totals;
  const leftToUs = entries.shippingId === '' && !shipping?.pickup;
  if (shipping && shipping.id !== entries.shippingId && !leftToUs) throw new Refusal(say('shippingChanged'));
}

function orderFrom(ctx: Context, checkout: Checkout, quote: CheckoutQuote, method: PaymentMethod): orders.NewOrder {
  const { entries, groups, totals, shippingTax, dispatchOn, dispatchTerms } = quote;
  const { payDays, taxExemption } = quote.granted;
  return {
    origin: 'checkout',
    actor: 'shopper',
    key: checkout.key,
    cartId: checkout.cartId,
    language: ctx.settings.language,
    accountId: checkout.accountId,
    email: entries.email,
    phone: entries.phone,
    billing: entries.billing,
    shipping: quote.hasGoods && !totals.shipping?.pickup ? destinationOf(entries) : null,
    note: entries.note,
    paymentMethod: method.id,
    isPaidLater: isPaidLater(method.id),
    ...(payDays !== null && method.paid === 'on-account' && { payDays }),
    ...(payDays !== null && entries.purchaseOrder && { purchaseOrder: entries.purchaseOrder }),
    ...(taxExemption !== null && { taxExemption }),
    dispatchOn,
    ...(dispatchTerms && { dispatchTerms }),
    currency: currencyOf(ctx.settings),
    groups,
    totals,
    shippingTax,
    ...itemise(groups, totals, quote.taxesByRate),
  };
}

async function flagFailedFormulas(tx: Transaction, orderId: number, cart: PricedCart): Promise<void> {
  for (const { product, quote } of cart.groups) {
    for (const { formula, reason } of quote.failures) {
      tx.log.warn({ orderId, productId: product.id, formula, reason }, 'A price formula failed and gave 0');
      const detail = `The formula ${formula} on “${product.name}” failed and gave 0: ${reason}`;
      await orders.flagOrder(tx, orderId, { reason: 'formula-failed', detail });
    }
  }
}
