import { needsApproval } from '~/core/approvals/approval';
import { afterPayment } from '~/core/orders/dispatch-terms';
import type { Entries } from '~/core/orders/entries';
import { forShopper } from '~/core/orders/order';
import type { CheckoutPage, Setback } from '~/core/orders/views';
import { dayAfter } from '~/core/payments/bank-transfer';
import { HOUR } from '~/core/time/zone';
import { cartView, priceCheckoutPart, sellerOf } from '../../areas/cart';
import { checkoutState } from '../../areas/orders';
import type { Context } from '../../platform/context';
import { offerBump } from './order-bump';
import { entriesSoFar, quoteCheckout } from './quote-checkout';
import { addressRules } from './rules-in-force';

export async function viewCheckout(ctx: Context, cartId: string): Promise<CheckoutPage> {
  return checkoutPage(ctx, cartId, await entriesSoFar(ctx, cartId), null);
}

export async function checkoutPage(
  ctx: Context,
  cartId: string,
  typed: Entries,
  setback: Setback | null,
): Promise<CheckoutPage> {
  // Read before the cart: if an order lands in between, a full cart must still come with the key that finds it.
  const { key } = await checkoutState(ctx, cartId);
  const cart = await priceCheckoutPart(ctx, cartId);
  if (cart.groups.length + cart.withdrawn.length === 0) {
    const { lastOrder } = await checkoutState(ctx, cartId);
    return { view: null, justPlaced: lastOrder && lastOrder.placedAt > ctx.now() - HOUR ? lastOrder : null };
  }

  const { groups, paymentMethods, coupon, shippingTax, taxesByRate, dispatchTerms, granted, ...quote } =
    await quoteCheckout(ctx, cart, typed, cartId);
  // A kit is shown whole, as in the cart, though the order will hold its garments apart.
  const kits = groups.some(({ kit }) => kit) ? cartView(ctx, cart).groups : [];
  const { unpaid_transfer_days: days, time_zone } = ctx.settings;
  const keptUntil = days === 0 ? null : dayAfter(ctx.now(), time_zone, days);
  const view = {
    ...quote,
    key,
    // A store's day counts from its close, whenever the money comes.
    afterTransfer:
      dispatchTerms && !sellerOf(cart) ? afterPayment(ctx.now(), dispatchTerms, ctx.settings, keptUntil) : null,
    partNote: cart.note,
    ...(await addressRules(ctx, quote.entries)),
    groups: groups.flatMap(({ kit, ...group }, at) =>
      kit ? kits.filter(({ id }) => id === kit.id && id !== groups[at - 1]?.kit?.id) : forShopper(group),
    ),
    needsApproval: groups.some(needsApproval),
    cartProblems: [...new Set(cart.problems.values())],
    paymentMethods: paymentMethods.map(({ id }) => id),
    payDays: granted.payDays,
    bump: await offerBump(ctx, cart),
  };
  return { view, setback };
}
