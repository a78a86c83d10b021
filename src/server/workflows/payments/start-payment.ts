import { type Order, orderPath } from '~/core/orders/order';
import { isOnline, methodOf, ONLINE_METHODS, type PaymentMethod } from '~/core/orders/payment-methods';
import { dayAfter } from '~/core/payments/bank-transfer';
import {
  askedPath,
  awaitsPayment,
  isAnnouncedWhenPaid,
  isOwing,
  isPayable,
  type PayPage,
  type PaySetback,
  payPageMethods,
  payPath,
} from '~/core/payments/pay-page';
import { amountAsked, depositDue, isPaidLater } from '~/core/payments/terms';
import { paymentsText } from '~/core/text/payments';
import { translator } from '~/core/text/wording';
import { MINUTE } from '~/core/time/zone';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import type { Context } from '../../platform/context';
import * as outbox from '../../platform/outbox';
import { withinRate } from '../../platform/rate-limit';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { refreshOrder } from '../fulfilment/refresh-order';
import { paymentRefused } from './alert-owner';
import { settlePayments } from './settle-payment';

const REMINDER_MS = 15 * MINUTE;
/** Each try, and each look at an open payment, is a call to the provider. */
const TRIES = { name: 'pay', most: 20, windowMs: 10 * MINUTE };
export const LOOKS = { name: 'look at payment', most: 60, windowMs: 10 * MINUTE };

const isOpen = ({ state }: payments.Payment): boolean => state === 'open';

/** An online order from the checkout is announced when it is paid, and any other at once. One on terms never lapses. */
export async function awaitPayment(
  tx: Transaction,
  order: Pick<Order, 'id' | 'paymentMethod' | 'onTerms'>,
): Promise<Pick<Order, 'transferBy'>> {
  if (isAnnouncedWhenPaid(order)) {
    await payments.setDeadline(tx, order.id, newDeadline(tx), tx.now() + REMINDER_MS);
    return {};
  }
  await outbox.add(tx, { kind: 'order-received', orderId: order.id });
  await outbox.add(tx, { kind: 'new-order', orderId: order.id });
  const { unpaid_transfer_days: days, time_zone: zone } = tx.settings;
  if (order.onTerms || methodOf(order.paymentMethod).paid !== 'by-transfer' || days === 0) return {};
  const transferBy = dayAfter(tx.now(), zone, days);
  await orders.setTransferDay(tx, order.id, transferBy);
  return { transferBy };
}

/** Refuses before the order is placed, so that no stock is held for a payment that cannot start. */
export function requireWayBack({ settings }: Context, methodId: string, here: string | null): void {
  if (here !== null || !ONLINE_METHODS.some(({ id }) => id === methodId)) return;
  const message = translator(paymentsText, settings)('noReturnAddress');
  throw new Refusal(message, { paymentMethod: message });
}

/** Where to send someone who has just placed an order. `here` is an address of the shop that they can reach, if any. */
export async function proceedToPayment(shop: Shop, order: Order, here: string | null): Promise<string> {
  return isOnline(order.paymentMethod) ? startPayment(shop, order, order.paymentMethod, here) : orderPath(order);
}

/** Gives the address to go to next: the provider's page, the order's, or the pay page with what went wrong. */
export async function startPayment(shop: Shop, order: Order, methodId: string, here: string | null): Promise<string> {
  const { id } = order;
  if (!isPayable(order)) return orderPath(order);
  const method = payPageMethods(shop.settings, order).find((offered) => offered.id === methodId);
  if (!method) return payPath(order, 'chooseMethod');
  if (here === null && isOnline(method.id)) return payPath(order, 'noReturnAddress');
  if (!(await withinRate(shop, TRIES, `${id}`))) return payPath(order, 'tooManyTries');

  // An earlier try may have gone through unheard. If its provider is down, another method must still work.
  await settlePayments(shop, id, (payment) => isOpen(payment) && payment.method !== method.id, { shut: true });
  const unchecked = await settlePayments(shop, id, (payment) => isOpen(payment) && payment.method === method.id);
  const current = await shop.transaction((tx) => chooseMethod(tx, id, method));
  // An earlier try has turned out to have paid the deposit, and the balance is not what they came for.
  const isDone = current !== null && depositDue(order) > 0 && depositDue(current) === 0;
  if (!current || isDone || here === null) return orderPath(order);

  try {
    if (unchecked && !unchecked.refused) throw unchecked;
    const reusable = unchecked ? null : await openPayment(shop, current, method);
    return reusable?.url ?? (await newPayment(shop, current, method, here, unchecked !== null));
  } catch (error) {
    if (!(error instanceof payments.ProviderError)) throw error;
    shop.log.warn({ orderId: id, reason: error.message }, 'A payment could not be started');
    await shop.transaction((tx) => recordFailure(tx, id, method, error));
    return payPath(order, error.refused ? 'refused' : 'unavailable');
  }
}

/** Shoppers come back from the provider to this page, paid or not. Null when there is nothing to pay now. */
export async function viewPayPage(shop: Shop, linked: Order, told: PaySetback | null): Promise<PayPage | null> {
  if (!isPayable(linked)) return null;
  const mayLook = await withinRate(shop, LOOKS, `${linked.id}`);
  const unchecked = !mayLook || (await settlePayments(shop, linked.id, isOpen));
  const order = await orders.requireOrder(shop, linked.id);
  const view = orders.describeOrder(shop, order);
  const methods = payPageMethods(shop.settings, order).map(({ id }) => id);
  if (!isPayable(order) || (isOwing(order) && methods.length === 0)) return null;
  const deadline = (await payments.deadlineOf(shop, order.id)) ?? shop.now();
  return {
    order: view,
    methods,
    action: askedPath(order),
    setback: unchecked ? 'unconfirmed' : (told ?? (await whyItFailed(shop, order))),
    minutesLeft: isOwing(order) ? null : Math.max(1, Math.round((deadline - shop.now()) / MINUTE)),
  };
}

const FAILURES = { shopper: 'declined', address: 'address', owner: 'refused', amount: 'declined' } as const;

/** Null unless the shopper's last try failed. */
async function whyItFailed(ctx: Context, order: Order): Promise<PaySetback | null> {
  const tries = (await payments.paymentsOf(ctx, order.id)).filter(({ state }) => state !== 'closed');
  const failed = tries.findLast(({ state }) => state === 'failed');
  const isLast = isOwing(order) ? failed === tries.at(-1) : order.payment === 'failed';
  return failed && isLast ? FAILURES[failed.problem ?? 'shopper'] : null;
}

/** The order as it is to be paid online. Null when it no longer is, by this choice or otherwise. */
async function chooseMethod(tx: Transaction, orderId: number, method: PaymentMethod): Promise<Order | null> {
  const { id, name, paid } = method;
  const order = await orders.lockOrder(tx, orderId);
  // A try to pay a balance sets no method and no deadline, so nothing is lost when it is given up.
  if (isOwing(order)) return isOnline(id) ? order : chooseOnTerms(tx, order, method);
  if (!awaitsPayment(order)) return null;
  const isNews = id !== order.paymentMethod || order.payment === 'failed';
  await orders.setPaymentMethod(tx, orderId, id);
  if (paid === 'on-delivery') await orders.setMoments(tx, orderId, { releasedAt: tx.now() });
  const chosen = await refreshOrder(tx, orderId, { actor: 'shopper', detail: isNews ? `Chose ${name}` : '' });
  if (isOnline(id)) await payments.extendDeadline(tx, orderId, newDeadline(tx));
  else await awaitPayment(tx, chosen);
  return isOnline(id) ? chosen : null;
}

/** An order on terms has been announced, so a way to pay by hand only changes what its page says, or lets its goods go. */
async function chooseOnTerms(tx: Transaction, order: Order, { id, name, paid }: PaymentMethod): Promise<null> {
  // Staff may have asked for a deposit since the page was read.
  const isOffered = payPageMethods(tx.settings, order).some((offered) => offered.id === id);
  if (!isOffered || id === order.paymentMethod || isPaidLater(order.paymentMethod)) return null;
  await orders.setPaymentMethod(tx, order.id, id);
  if (paid === 'on-delivery') {
    await orders.setMoments(tx, order.id, { releasedAt: order.releasedAt ?? tx.now() });
    await orders.stopAwaitingPayment(tx, order.id);
  }
  await refreshOrder(tx, order.id, { actor: 'shopper', detail: `Chose ${name}` });
  return null;
}

async function newPayment(
  shop: Shop,
  order: Order,
  method: PaymentMethod,
  here: string,
  replacing: boolean,
): Promise<string> {
  // An address that the provider has turned down would only be turned down again.
  const disliked = (await payments.paymentsOf(shop, order.id)).some(({ problem }) => problem === 'address');
  const offered = disliked ? { ...order, shipping: null } : order;
  const asked = amountAsked(order);
  const wayBack = new URL(askedPath(order), here).href;
  const link = await payments.providers[method.id].start(shop.settings, offered, asked, wayBack);
  return shop.transaction(async (tx) => {
    const now = await orders.lockOrder(tx, order.id);
    if (!link || !isPayable(now) || amountAsked(now) !== asked) return orderPath(order);
    // Two presses at once lead to one page. The other's address is never given out, so nobody can pay on it.
    const rival = replacing ? null : await openPayment(tx, now, method);
    if (rival) return rival.url;
    const payment = { orderId: order.id, method: method.id, ...link, amount: 0, currency: order.currency.code };
    await payments.addPayment(tx, { ...payment, asked, state: 'open' }, tx.now() + MINUTE);
    await refreshOrder(tx, order.id, { actor: 'shopper' });
    return link.url;
  });
}

/** An outage passes by itself. A refusal mostly means a wrong key, which loses every sale until the owner sees it. */
async function recordFailure(
  tx: Transaction,
  orderId: number,
  { id }: PaymentMethod,
  error: payments.ProviderError,
): Promise<void> {
  if (!error.refused) return orders.addNote(tx, orderId, { actor: id, detail: error.message });
  await orders.lockOrder(tx, orderId);
  await paymentRefused(tx, orderId, `A payment could not start. ${error.message}`);
}

/** A page that is still open, and asks for what is due now. */
async function openPayment(ctx: Context, order: Order, { id }: PaymentMethod): Promise<payments.Payment | undefined> {
  const open = (await payments.paymentsOf(ctx, order.id)).filter(isOpen);
  return open.findLast(({ method, asked }) => method === id && asked === amountAsked(order));
}

function newDeadline({ settings, now }: Context): number {
  return now() + settings.unpaid_order_minutes * MINUTE;
}
