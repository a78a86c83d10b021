import type { Account } from '~/core/accounts/account';
import type { Address } from '~/core/address/address';
import { tidyPostcode } from '~/core/address/postcode-shapes';
import { TO_CLUB } from '~/core/clubs/club';
import { type Coupon, couponProblem } from '~/core/coupons/coupon';
import { formatMoney, type Money } from '~/core/money/money';
import { type DispatchTerms, dispatchDayFrom } from '~/core/orders/dispatch-terms';
import { blankEntries, destinationOf, type Entries } from '~/core/orders/entries';
import type { OrderGroup } from '~/core/orders/order';
import { offeredMethods, type PaymentMethod } from '~/core/orders/payment-methods';
import type { Calculation, Totals } from '~/core/orders/totals';
import type { CheckoutTerms } from '~/core/orders/views';
import { currencyOf } from '~/core/settings/currency';
import { checkoutText } from '~/core/text/checkout';
import { clubText } from '~/core/text/clubs';
import { translator } from '~/core/text/wording';
import { savedEntries } from '../../areas/accounts';
import { dispatchTermsOf, type PricedCart, sellerOf } from '../../areas/cart';
import { couponUsesBy, findCoupon } from '../../areas/coupons';
import { type CustomerTerms, termsOfCustomer, termsOfVisitor } from '../../areas/customers';
import { findTerritory, homeCountry, regionsOf, sellingCountries } from '../../areas/geography';
import { loadDraft } from '../../areas/orders';
import type { Context } from '../../platform/context';
import { showsPage } from '../content/page';
import { chargesOf, freezeGroups } from './freeze-goods';
import { calculateSale } from './rules-in-force';
import { calculateStoreSale, dayAfterClose } from './store-delivery';

export interface CheckoutQuote extends Omit<Calculation, 'shares'> {
  /** With countries, regions and postcodes written the standard way. */
  entries: Entries;
  groups: OrderGroup[];
  coupon: Coupon | null;
  couponProblem: string | null;
  hasGoods: boolean;
  /** If work can begin today. */
  dispatchOn: string | null;
  dispatchTerms: DispatchTerms | null;
  paymentMethods: PaymentMethod[];
  /** To the customer who is signed in, and whose cart it is. */
  granted: CustomerTerms;
  terms: CheckoutTerms | null;
}

const TERMS_SLUG = 'terms';

/** What the cart would cost with these entries. The page shows it, and the order freezes it. */
export async function quoteCheckout(
  ctx: Context,
  cart: PricedCart,
  typed: Entries,
  cartId?: string,
): Promise<CheckoutQuote> {
  const granted = await (cartId === undefined ? termsOfCustomer(ctx, null) : termsOfVisitor(ctx, cartId));
  const { settings } = ctx;
  const charges = cart.sold.flatMap(chargesOf);
  const hasGoods = charges.some(({ grams }) => grams !== null);
  const entries = {
    ...typed,
    billing: recognise(ctx, typed.billing),
    shipping: recognise(ctx, typed.shipping),
    shipsElsewhere: typed.shipsElsewhere && hasGoods,
  };
  const seller = sellerOf(cart);
  const offer = await usableCoupon(ctx, entries, cart.subtotal, seller?.store.id ?? null);

  const [billTo, shipTo] = [entries.billing, destinationOf(entries)];
  const sale = {
    charges,
    billTo,
    shipTo,
    shippingId: entries.shippingId,
    coupon: offer.coupon,
    isTaxExempt: granted.taxExemption !== null,
  };
  const { shares, ...calculation } = await (seller ? calculateStoreSale(ctx, seller, sale) : calculateSale(ctx, sale));
  entries.shipsElsewhere &&= calculation.totals.shipping?.id !== TO_CLUB;

  const { total } = calculation.totals;
  const dispatchTerms = dispatchTermsOf(ctx, cart.sold);
  return {
    ...calculation,
    ...offer,
    entries,
    hasGoods,
    groups: freezeGroups(cart, shares),
    dispatchOn:
      dispatchTerms &&
      (seller ? dayAfterClose(ctx, seller.store, dispatchTerms) : dispatchDayFrom(ctx.now(), dispatchTerms, settings)),
    dispatchTerms,
    paymentMethods: offeredMethods(settings, { amount: total, currency: currencyOf(settings), hasGoods, ...granted }),
    granted,
    terms: await termsToAccept(ctx),
  };
}

/** What the shopper has typed at checkout so far; at first, what their account knows, or the shop's own country. */
export async function entriesSoFar(ctx: Context, cartId: string): Promise<Entries> {
  return (
    (await loadDraft(ctx, cartId)) ?? {
      ...blankEntries(homeCountry(ctx.settings)),
      ...(await savedEntries(ctx, cartId)),
    }
  );
}

/** What a guest's entries become in the account that they sign in to. Null when they add nothing to it. */
export async function entriesAfterSignIn(ctx: Context, account: Account, typed: Entries): Promise<Entries | null> {
  if (typed.billing.line1) return { ...typed, email: typed.email || account.email };
  // Taken whole, a form with no address yet would hide the saved one.
  if (!typed.coupon && !typed.note) return null;
  const own = await entriesSoFar(ctx, account.visitorId);
  return { ...own, coupon: typed.coupon || own.coupon, note: typed.note || own.note };
}

/** The totals that the checkout will open with, for the cart page. */
export async function estimateTotals(ctx: Context, cartId: string, cart: PricedCart): Promise<Totals> {
  return (await quoteCheckout(ctx, cart, await entriesSoFar(ctx, cartId), cartId)).totals;
}

/** Whatever is not recognised stays as typed, to be named as a mistake when the order is placed. */
export function recognise({ settings }: Context, address: Address): Address {
  const named = address.country || homeCountry(settings);
  const country = findTerritory(sellingCountries(settings), named)?.code ?? named;
  return {
    ...address,
    country,
    state: findTerritory(regionsOf(country), address.state)?.code ?? address.state,
    postcode: tidyPostcode(address.postcode, country) ?? address.postcode,
  };
}

async function usableCoupon(
  ctx: Context,
  { coupon: code, email }: Entries,
  subtotal: Money,
  storeId: number | null,
): Promise<Pick<CheckoutQuote, 'coupon' | 'couponProblem'>> {
  if (code === '') return { coupon: null, couponProblem: null };
  const say = translator(checkoutText, ctx.settings);
  const coupon = await findCoupon(ctx, code);
  if (!coupon) return { coupon, couponProblem: say('couponUnknown') };
  if (coupon.storeId !== storeId) {
    const phrase = coupon.storeId === null ? 'couponNotForStore' : 'couponOfStore';
    return { coupon: null, couponProblem: translator(clubText, ctx.settings)(phrase) };
  }

  const usesByShopper = await couponUsesBy(ctx, coupon, email);
  const problem = couponProblem(coupon, { subtotal, now: ctx.now(), usesByShopper });
  if (!problem) return { coupon, couponProblem: null };
  const minimum = formatMoney(coupon.minimumSpend, currencyOf(ctx.settings));
  return { coupon: null, couponProblem: say(problem, { minimum }) };
}

/** The shop's page of terms is their one source. The setting stands in until that page is written. */
export async function termsToAccept(ctx: Context): Promise<CheckoutTerms | null> {
  if (await showsPage(ctx, TERMS_SLUG)) return { slug: TERMS_SLUG };
  return ctx.settings.terms === '' ? null : { text: ctx.settings.terms };
}
