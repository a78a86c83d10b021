import { checkEntries } from '~/core/orders/check-entries';
import type { Entries } from '~/core/orders/entries';
import { asEntries, blankDetails, QUOTATION_LIMITS } from '~/core/quotations/details';
import type { Quotation } from '~/core/quotations/quotation';
import type { RequestPage } from '~/core/quotations/views';
import { checkoutText } from '~/core/text/checkout';
import { quotationText } from '~/core/text/quotations';
import { translator } from '~/core/text/wording';
import { isDay } from '~/core/time/is-day';
import { HOUR } from '~/core/time/zone';
import * as carts from '../../areas/cart';
import * as quotations from '../../areas/quotations';
import type { Context } from '../../platform/context';
import { withinRate } from '../../platform/rate-limit';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { entriesSoFar, recognise } from '../../views/checkout/quote-checkout';
import { addressRules } from '../../views/checkout/rules-in-force';
import { announce } from './announce';
import { repeatOf } from './edit-goods';

/** Each request mails the owner, and an address that nobody has proved to be theirs. */
const REQUESTS = { name: 'quote request', most: 10, windowMs: HOUR };

export interface QuotationRequest {
  cartId: string;
  /** The message is their note. */
  entries: Entries;
  wantedOn: string;
  client: string;
}

async function quotable(ctx: Context, cartId: string): Promise<carts.PricedCart> {
  return carts.priceGroups(ctx, await carts.loadShopGoods(ctx, cartId));
}

function recognised(ctx: Context, entries: Entries): Entries {
  return { ...entries, billing: recognise(ctx, entries.billing), shipping: recognise(ctx, entries.shipping) };
}

/** Null when there is nothing to ask for, or the shop takes no requests. */
export async function requestPage(ctx: Context, cartId: string, typed?: Entries): Promise<RequestPage | null> {
  const { groups } = carts.cartView(ctx, await quotable(ctx, cartId));
  if (groups.length === 0 || !ctx.settings.quote_requests) return null;
  const entries = recognised(ctx, typed ?? (await entriesSoFar(ctx, cartId)));
  return { ...(await addressRules(ctx, entries)), entries, groups, today: quotations.today(ctx) };
}

async function checkRequest(ctx: Context, entries: Entries, wantedOn: string): Promise<void> {
  const [say, sayCheckout] = [translator(quotationText, ctx.settings), translator(checkoutText, ctx.settings)];
  if (!ctx.settings.quote_requests) throw new Refusal(say('requestsOff'));
  const rules = { ...(await addressRules(ctx, entries)), hasTerms: false };
  const errors: Record<string, string> = checkEntries(asEntries(entries), rules, sayCheckout);
  const limit = QUOTATION_LIMITS.message;
  if (entries.note.length > limit) errors.note = sayCheckout('tooLong', { label: say('message'), limit });
  if (wantedOn && (!isDay(wantedOn) || wantedOn < quotations.today(ctx))) errors.wantedOn = say('wantedOnInvalid');
  if (Object.keys(errors).length > 0) throw new Refusal(sayCheckout('fixEntries'), errors);
}

/**
 * Moves a shopper's cart into a request for staff to price. The link goes only to the mailbox, as the quote will carry
 * whatever terms the shop has granted to that address.
 */
export async function requestQuotation(
  shop: Shop,
  request: QuotationRequest,
): Promise<Pick<Quotation, 'id' | 'details'>> {
  const { cartId, wantedOn, client } = request;
  const say = translator(quotationText, shop.settings);
  const entries = recognised(shop, request.entries);
  await checkRequest(shop, entries, wantedOn);
  if (!(await withinRate(shop, REQUESTS, client))) throw new Refusal(say('tooMany'));

  return shop.transaction(async (tx) => {
    await carts.lockCart(tx, cartId);
    const cart = await quotable(tx, cartId);
    const [problem] = (await carts.problemsBesideStock(tx, cart)).values();
    if (problem) throw new Refusal(problem);
    if (cart.groups.length === 0) {
      const earlier = await repeatOf(tx, cartId);
      if (earlier?.details.email === entries.email) return earlier;
      throw new Refusal(translator(checkoutText, tx.settings)('empty'));
    }

    const { email, phone, billing, shipsElsewhere, shipping, note } = entries;
    const blank = blankDetails(billing.country);
    const details = { ...blank, email, phone, billing, ...(shipsElsewhere && { shipsElsewhere, shipping }) };
    const quotation = await quotations.insertQuotation(tx, cartId, 'requested', details);
    await carts.lockCart(tx, quotation.cartId);
    for (const { stored } of cart.groups) await carts.moveGroup(tx, stored.id, quotation.cartId);
    await carts.clearShopGoods(tx, cartId);

    const wanted = wantedOn && say('wantedBy', { date: quotations.writeDay(tx, wantedOn) });
    const detail = [wanted, note].filter(Boolean).join('\n');
    await quotations.recordQuotationEvent(tx, quotation, { actor: 'shopper', kind: 'requested', detail });
    await announce(tx, quotation, 'received');
    await announce(tx, quotation, 'requested', detail);
    return quotation;
  });
}
