import { canonicalEmail, fullName } from '~/core/accounts/account';
import { type Address, blankAddress, isSameAddress } from '~/core/address/address';
import { addressLines } from '~/core/address/conventions';
import { cleanText } from '~/core/fields/clean';
import { checkEntries } from '~/core/orders/check-entries';
import { blankEntries } from '~/core/orders/entries';
import type { Order } from '~/core/orders/order';
import { checkoutText } from '~/core/text/checkout';
import { translator } from '~/core/text/wording';
import { deleteCustomerIfUnused, lockCustomer, recordCustomer } from '../../areas/customers';
import * as orders from '../../areas/orders';
import { ratedTaxClasses } from '../../areas/tax';
import type { Context } from '../../platform/context';
import * as outbox from '../../platform/outbox';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { recognise } from '../../views/checkout/quote-checkout';
import { addressRules, calculateSale } from '../../views/checkout/rules-in-force';
import { lockOrderAsShown, type OrderAction } from '../fulfilment/order-version';
import { shutPayPages } from '../payments/settle-payment';

const OTHER_TAX = 'Another tax applies at this address. Cancel or refund the order, and make a new one.';

/**
 * Corrects whom an order is for. A new e-mail address gets a new private link, and the old link, which a stranger may
 * hold, stops working.
 */
export async function correctContact(
  shop: Shop,
  orderId: number,
  typed: orders.Contact,
  { version, actor }: OrderAction,
): Promise<void> {
  const seen = await orders.requireOrder(shop, orderId);
  const contact = await checked(shop, seen, typed);
  const email = canonicalEmail(contact.email);
  const isMoved = email !== canonicalEmail(seen.email);
  // A provider would send its payer back to the old link.
  if (isMoved) await shutPayPages(shop, orderId, version);

  await shop.transaction(async (tx) => {
    const isGiven = isMoved && !(await orders.wasPlacedSignedIn(tx, orderId));
    if (isGiven && seen.customerId !== null) await lockCustomer(tx, seen.customerId);
    const customerId = isGiven
      ? await recordCustomer(tx, { accountId: null, email, name: fullName(contact.billing) })
      : null;
    const order = await lockOrderAsShown(tx, orderId, version);
    if (order.customerId === null || (await orders.ordersToAnonymise(tx, order.customerId)).includes(orderId)) {
      throw new Refusal(`The customer has been erased from order ${orderId}, so their details cannot be changed.`);
    }
    const detail = differences(order, contact);
    if (detail === '') throw new Refusal('Nothing is different from the order.');

    await orders.setContact(tx, orderId, contact);
    await orders.addNote(tx, orderId, { actor, detail });
    if (!isMoved) return;
    await orders.renewLink(tx, orderId);
    await outbox.add(tx, { kind: 'order-link', orderId });
    if (customerId === null) return;
    await orders.giveOrder(tx, orderId, customerId, email);
    await deleteCustomerIfUnused(tx, order.customerId);
  });
}

/** Holds what was changed to the checkout's rules. What was left alone stays, whatever the rules have become. */
async function checked(ctx: Context, order: Order, typed: orders.Contact): Promise<orders.Contact> {
  const parts = Object.keys(blankAddress('')) as (keyof Address)[];
  const tidied = blankAddress('');
  for (const part of parts) tidied[part] = cleanText(typed.billing[part]);
  const isSamePlace = isSameAddress(tidied, order.billing);
  const billing = isSamePlace ? order.billing : recognise(ctx, tidied);
  const contact = { email: cleanText(typed.email), phone: cleanText(typed.phone), billing };

  const entries = { ...blankEntries(billing.country), ...contact };
  const rules = { ...(await addressRules(ctx, entries)), hasTerms: false };
  const errors = Object.entries(checkEntries(entries, rules, translator(checkoutText, ctx.settings))).filter(
    ([name]) => !(isSamePlace && name.startsWith('billing.')),
  );
  if (errors.length > 0) throw new Refusal('Some entries need another look.', Object.fromEntries(errors));
  if (!isSamePlace && order.taxExemption === undefined && !order.store?.toClub) {
    const [was, now] = [await ratesFor(ctx, order, order.billing), await ratesFor(ctx, order, billing)];
    if (was !== now) throw new Refusal(OTHER_TAX);
  }
  return contact;
}

/** The rates that goods of any class would bear, if the order were billed there. */
async function ratesFor(ctx: Context, { shipping, totals }: Order, billTo: Address): Promise<string> {
  const charges = ['', ...(await ratedTaxClasses(ctx))].map((taxClass) => ({
    amount: 1_000_000,
    taxClass,
    grams: null,
  }));
  const sale = {
    charges,
    billTo,
    shipTo: shipping ?? billTo,
    shippingId: '',
    coupon: null,
    agreedShipping: totals.shipping,
  };
  return JSON.stringify((await calculateSale(ctx, sale)).totals.taxes);
}

function differences(was: orders.Contact, now: orders.Contact): string {
  const written = ({ email, phone, billing }: orders.Contact) => [
    email,
    phone,
    addressLines(billing, billing.country).join(', '),
  ];
  const [before, after] = [written(was), written(now)];
  return ['E-mail', 'Phone', 'Bill to']
    .flatMap((label, at) =>
      before[at] === after[at] ? [] : `${label}: ${before[at] || 'none'} → ${after[at] || 'none'}`,
    )
    .join('\n');
}
