import { MAX_AMOUNT, sum } from '~/core/money/money';
import { checkEntries } from '~/core/orders/check-entries';
import { addWorkingDays } from '~/core/orders/dispatch';
import type { DispatchTerms } from '~/core/orders/dispatch-terms';
import { destinationOf } from '~/core/orders/entries';
import { itemise } from '~/core/orders/itemise';
import type { OrderTerms } from '~/core/orders/order';
import { dayAfter } from '~/core/payments/bank-transfer';
import { listPriceOf, withAgreedPrice } from '~/core/quotations/agreed-price';
import { asEntries, depositOn, NO_SHIPPING, OWN_SHIPPING, type QuotationDetails } from '~/core/quotations/details';
import { chargesOfFreeLine, groupOfFreeLine } from '~/core/quotations/free-lines';
import { NO_GOODS, type Proposal } from '~/core/quotations/quotation';
import { currencyOf } from '~/core/settings/currency';
import type { ShippingOption } from '~/core/shipping/options';
import { checkoutText } from '~/core/text/checkout';
import { quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import { dispatchTermsOf, type PricedCart, priceCart, problemsBesideStock, wantsOf } from '../../areas/cart';
import { customerIdOf, termsOfCustomer } from '../../areas/customers';
import { goodsMarkOf, today, writeDay } from '../../areas/quotations';
import type { Context } from '../../platform/context';
import { chargesOf, freezeGroups, NO_SHARE } from '../checkout/freeze-goods';
import { recognise } from '../checkout/quote-checkout';
import { addressRules, calculateSale } from '../checkout/rules-in-force';

const VALID_DAYS = 30;

export interface PricedQuotation {
  /** At the shop's own prices. */
  cart: PricedCart;
  proposal: Proposal;
  shippingOptions: ShippingOption[];
  /** Why it cannot be sent or placed yet, by the part of the details at fault, or `goods`. */
  problems: Record<string, string>;
}

/** What the goods and details come to today. It never refuses: what is missing is in `problems`. */
export async function priceQuotation(ctx: Context, cartId: string, typed: QuotationDetails): Promise<PricedQuotation> {
  const details = { ...typed, billing: recognise(ctx, typed.billing), shipping: recognise(ctx, typed.shipping) };
  const { email, phone, billing, note, lines, needsApproval } = details;
  const cart = await priceCart(ctx, cartId);
  const agreed = atAgreedPrices(ctx, cart, details);
  const { taxExemption } = await termsOfCustomer(ctx, await customerIdOf(ctx, email));

  const ofGoods = agreed.sold.flatMap(chargesOf);
  const charges = [...ofGoods, ...lines.flatMap(chargesOfFreeLine)];
  const shipTo = destinationOf(asEntries(details));
  const { shares, totals, shippingTax, taxesByRate, shippingOptions } = await calculateSale(ctx, {
    ...{ charges, billTo: billing, shipTo, coupon: null, isTaxExempt: taxExemption !== null },
    ...shippingOf(ctx, details),
  });
  const goods = freezeGroups(agreed, shares);
  const firstId = sum(goods.map((group) => group.lines.length)) + 1;
  const free = lines.map((line, at) =>
    groupOfFreeLine(line, firstId + at, shares[ofGoods.length + 2 * at] ?? NO_SHARE),
  );
  const groups = [...goods, ...free];

  const { lead_days } = ctx.settings;
  const usual = lines.length > 0 ? { usualDays: lead_days, fewestDays: lead_days, leaveBy: null } : null;
  const dispatchTerms = dispatchTermsOf(ctx, cart.sold) ?? usual;
  const dueOn = details.dueOn || null;
  // Nobody should accept a day that has passed.
  const lastDay = dueOn ?? dispatchTerms?.leaveBy ?? null;
  const isSent = dispatchTerms !== null && details.shippingId !== NO_SHIPPING && !totals.shipping?.pickup;
  const proposal: Proposal = {
    ...{ email, phone, billing, note, groups, totals, shippingTax, dueOn, needsApproval },
    ...itemise(groups, totals, taxesByRate),
    ...(dispatchTerms && !dueOn && { dispatchTerms }),
    shipping: isSent ? shipTo : null,
    currency: currencyOf(ctx.settings),
    expiresOn: details.expiresOn || usualExpiry(ctx, lastDay, dispatchTerms),
    terms: termsOf(details, totals.total, taxExemption),
    wants: wantsOf(cart),
    goodsMark: await goodsMarkOf(ctx, cartId),
  };

  const entries = asEntries(details);
  const rules = { ...(await addressRules(ctx, entries)), hasTerms: false };
  const problems = {
    ...(await goodsProblem(ctx, cart, proposal)),
    ...checkEntries(entries, rules, translator(checkoutText, ctx.settings)),
    ...termsProblems(ctx, details, proposal, lastDay),
  };
  return { cart, proposal, shippingOptions, problems };
}

/** Leaves the time to make the goods before they are to leave. Where that time is short already, it is tomorrow. */
function usualExpiry({ now, settings }: Context, lastDay: string | null, terms: DispatchTerms | null): string {
  const after = (days: number) => dayAfter(now(), settings.time_zone, days);
  if (lastDay === null) return after(VALID_DAYS);
  const inTime = addWorkingDays(lastDay, -(terms?.fewestDays ?? 0), settings.working_days);
  const [, fair = inTime] = [inTime, after(1)].sort();
  const [soonest = lastDay] = [fair, lastDay, after(VALID_DAYS)].sort();
  return soonest;
}

function atAgreedPrices({ settings }: Context, cart: PricedCart, { prices }: QuotationDetails): PricedCart {
  const label = translator(quotationText, settings)('agreedRow');
  const sold = cart.groups.flatMap(({ stored, quote, form }) => {
    const parts = cart.sold.filter((part) => part.stored.id === stored.id);
    const price = prices[stored.id] ?? null;
    if (price === null) return parts;
    const required = form.kit?.parts.flatMap(({ optional, goods }) => (optional ? [] : goods));
    const own = parts.map(({ quote, kit, product }) => {
      const isOptional = required?.every((goods) => goods.product.id !== product.id) ?? false;
      return { quote, players: kit?.players, isOptional };
    });
    const quotes = withAgreedPrice(own, price - listPriceOf(quote), label);
    return parts.map((part, at) => {
      const agreed = quotes[at] ?? part.quote;
      const lines = part.lines.map((line, index) => ({ ...line, quote: agreed.lines[index] ?? line.quote }));
      return { ...part, quote: agreed, lines };
    });
  });
  return { ...cart, sold };
}

function shippingOf({ settings }: Context, { shippingId, shippingCost: cost }: QuotationDetails) {
  if (shippingId === NO_SHIPPING) return { shippingId, agreedShipping: null };
  if (shippingId !== OWN_SHIPPING) return { shippingId };
  const label = translator(quotationText, settings)('ownShipping');
  return { shippingId, agreedShipping: { id: shippingId, label, description: '', pickup: false, cost } };
}

function termsOf(details: QuotationDetails, total: number, taxExemption: string | null): OrderTerms {
  const { purchaseOrder, payDays } = details;
  const deposit = depositOn(total, details.deposit);
  return {
    ...(deposit > 0 && deposit < total && { deposit }),
    ...(purchaseOrder !== '' && { purchaseOrder }),
    ...(payDays !== null && total > 0 && { payDays }),
    ...(taxExemption !== null && { taxExemption }),
  };
}

async function goodsProblem(ctx: Context, cart: PricedCart, { groups, totals }: Proposal): Promise<object> {
  const all = [...cart.withdrawn, ...cart.groups.map(({ stored }) => stored)];
  const [found] = await problemsBesideStock(ctx, cart);
  if (found) return { goods: `${all.find(({ id }) => id === found[0])?.name}: ${found[1]}` };
  if (totals.total > MAX_AMOUNT) return { goods: 'The total is too large.' };
  return groups.length === 0 ? { goods: NO_GOODS } : {};
}

function termsProblems(ctx: Context, details: QuotationDetails, proposal: Proposal, lastDay: string | null): object {
  const { totals, shipping, dueOn, expiresOn } = proposal;
  const { shippingId, deposit } = details;
  const problems: Record<string, string> = {};
  const isZoned = ctx.settings.shipping_zones.length > 0;
  if (shipping && !totals.shipping && isZoned) {
    problems.shippingId = 'No shipping method reaches this address. Enter a cost of your own.';
  } else if (totals.shipping && shippingId !== '' && totals.shipping.id !== shippingId) {
    problems.shippingId = 'The shipping method is no longer on offer for this order. Choose another.';
  }
  if (deposit.kind !== 'none' && totals.total > 0 && depositOn(totals.total, deposit) >= totals.total) {
    problems[`deposit.${deposit.kind}`] = 'The deposit must be less than the total.';
  }
  if (dueOn && dueOn < today(ctx)) problems.dueOn = 'The due date has passed.';
  else if (expiresOn < today(ctx)) problems.expiresOn = 'The quote’s last day has passed.';
  else if (lastDay && expiresOn > lastDay) {
    problems.expiresOn = `The quote must expire by ${writeDay(ctx, lastDay)}, when the goods are to leave.`;
  }
  return problems;
}
