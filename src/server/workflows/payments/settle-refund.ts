import { formatMoney, type Money, parseMoney, sum } from '~/core/money/money';
import { balanceDue, keptOf } from '~/core/orders/balance';
import type { Credit } from '~/core/orders/credit';
import type { Order } from '~/core/orders/order';
import { isOnline } from '~/core/orders/payment-methods';
import { chargeName, listUnits } from '~/core/orders/unit-names';
import { isInJob } from '~/core/orders/units';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import * as outbox from '../../platform/outbox';
import type { Transaction } from '../../platform/shop';
import { applyCancellation, unflagIfRepaid } from '../fulfilment/cancel-order';
import { refreshOrder } from '../fulfilment/refresh-order';
import { alertOwner } from './alert-owner';
import { confirmCredit, dropCredit, goodwillFor, openCredit } from './credit-order';
import { followBalance } from './follow-balance';

/** Records what a provider says about a refund, whether the shop asked for it or not. Repeats change nothing. */
export async function settleRefund(
  tx: Transaction,
  payment: payments.Payment,
  report: payments.RefundReport,
): Promise<void> {
  const order = await orders.lockOrder(tx, payment.orderId);
  const refund = await refundFor(tx, order, payment, report);
  const { state, reference } = report;
  // A refund that we gave up on, but that the provider made after all, has no reference yet.
  const isStale =
    refund.state === 'failed' ? refund.reference !== null : refund.state === 'done' && state === 'pending';
  if (isStale || (refund.state === state && refund.reference !== null)) return;

  await payments.updateRefund(tx, refund.id, { state, reference });
  await payments.recountLoss(tx, payment);
  if (state === 'failed') {
    await undoRefund(tx, order, refund);
    return reportFailure(tx, order, refund, payments.providers[payment.method].name);
  }
  if (payments.isUnderWay(refund)) return;

  // Money that the shopper claimed back is neither a credit nor the shop's to announce.
  const isOwn =
    payment.currency === order.currency.code &&
    !(refund.actor === payment.method && (await payments.disputesOf(tx, order.id)).some(payments.standsAgainstShop));
  const credit = isOwn ? await creditFor(tx, order, refund) : null;
  if (isOwn) await tellShopper(tx, { ...refund, creditId: credit?.id ?? null });
  const after = await applyRefund(tx, order, credit, refund);
  const isEmptied = keptOf(after) === 0 && (after.paidAt !== null || isOnline(after.paymentMethod));
  // Nobody should print a jersey that has been paid back in full.
  if (isOwn && isEmptied && !payments.isOfChange(refund)) await stop(tx, order.id, refund.actor);
}

/** A credit that draws on several payments is one piece of news, sent once each of them has answered. */
async function tellShopper(tx: Transaction, refund: payments.Refund): Promise<void> {
  // The mail about the change has said so.
  if (payments.isOfChange(refund)) return;
  const { id, orderId, creditId } = refund;
  const all = await payments.refundsOf(tx, orderId);
  const shares = all.filter((each) => (creditId === null ? each.id === id : each.creditId === creditId));
  const amount = sum(shares.filter(payments.isUnderWay).map((share) => share.amount));
  if (amount === 0 || shares.some(({ state }) => state === 'requested')) return;
  await outbox.add(tx, { kind: 'order-refunded', orderId, amount, creditId });
}

/** Brings the order into line with a credit, the money that went back for it, or both. Gives it as it then is. */
export async function applyRefund(
  tx: Transaction,
  before: Order,
  credit: Credit | null,
  { amount, actor, reason }: Pick<payments.Refund, 'amount' | 'actor' | 'reason'>,
): Promise<Order> {
  const { id, currency } = before;
  if (credit) await confirmCredit(tx, credit);
  const named = credit?.creditedAt === null ? listCredited(await orders.requireOrder(tx, id), credit) : '';
  const goods = named && ` for ${named}`;
  const money = (figure: Money) => formatMoney(figure, currency);
  const done = amount > 0 ? `Refunded ${money(amount)}` : `Took ${money(credit?.amount ?? 0)} off the total`;
  const detail = [done + goods, reason].filter(Boolean).join(': ');
  const order = await refreshOrder(tx, id, { actor, detail, topic: amount > 0 ? 'refund' : 'credit' });

  if (!order.units.some((unit) => isInJob(order, unit))) await stop(tx, id, actor);
  else await followBalance(tx, before, order);
  await unflagIfRepaid(tx, order);
  if (balanceDue(order) >= 0) await orders.withdrawFlags(tx, id, ['paid-twice', 'refund-failed', 'change-owed']);
  return order;
}

/** The goods, fees and shipping that a credit took. Empty when that is the whole order. */
function listCredited(order: Order, { id }: Credit): string {
  const charged = order.charges.filter(({ amount }) => amount > 0);
  const units = order.units.filter(({ creditId }) => creditId === id);
  const charges = charged.filter(({ creditId }) => creditId === id);
  if (units.length === order.units.length && charges.length === charged.length) return '';
  return [listUnits(order, units), ...charges.map((charge) => chargeName(order, charge))].filter(Boolean).join('; ');
}

/** While another payment's share of the same credit is on its way, money that is still held is not yet one to flag. */
async function stop(tx: Transaction, orderId: number, actor: string): Promise<void> {
  const waiting = (await payments.refundsOf(tx, orderId)).some(({ state }) => state === 'requested');
  if (!waiting) await applyCancellation(tx, orderId, { actor, detail: 'Refunded in full' }, { restock: false });
}

/** A credit that has counted stays, and leaves the money owed. One that has not goes with its last refund. */
export async function undoRefund(tx: Transaction, order: Order, refund: payments.Refund): Promise<void> {
  const credit = (await orders.creditsOf(tx, order.id)).find(({ id }) => id === refund.creditId);
  const siblings = (await payments.refundsOf(tx, order.id)).filter(({ creditId }) => creditId === refund.creditId);
  if (credit?.creditedAt === null && siblings.every(({ state }) => state === 'failed'))
    await dropCredit(tx, order, credit);
  if (refund.state === 'requested' && credit && credit.creditedAt !== null) await tellShopper(tx, refund);
  const failed = `The refund of ${formatMoney(refund.amount, order.currency)} failed`;
  const after = await refreshOrder(tx, order.id, { actor: 'shop', detail: payments.isUnderWay(refund) ? failed : '' });
  if (!after.units.some((unit) => isInJob(after, unit))) await stop(tx, order.id, refund.actor);
}

export async function reportFailure(
  tx: Transaction,
  order: Order,
  refund: payments.Refund,
  why: string,
): Promise<void> {
  const amount = formatMoney(refund.amount, order.currency);
  await alertOwner(tx, order.id, 'refund-failed', `The refund of ${amount} did not reach the shopper (${why}).`);
}

/** The credit that the shop wrote with the refund, or a new one for a refund that came without. */
async function creditFor(tx: Transaction, order: Order, refund: payments.Refund): Promise<Credit | null> {
  const credits = await orders.creditsOf(tx, order.id);
  if (refund.creditId !== null) return credits.find(({ id }) => id === refund.creditId) ?? null;
  const { token: key, actor, reason, restock } = refund;
  const amount = goodwillFor(order, refund.amount);
  const credit = await openCredit(tx, order, { key, actor, reason, restock, amount });
  if (credit) await payments.updateRefund(tx, refund.id, { creditId: credit.id });
  return credit;
}

async function refundFor(
  tx: Transaction,
  order: Order,
  payment: payments.Payment,
  { reference, token, value }: payments.RefundReport,
): Promise<payments.Refund> {
  const known = (await payments.refundsOf(tx, order.id)).find(
    (refund) => refund.reference === reference || (refund.reference === null && refund.token === token),
  );
  if (known) return known;
  return payments.addRefund(tx, {
    orderId: order.id,
    paymentId: payment.id,
    creditId: null,
    key: reference,
    amount: parseMoney(value, order.currency.decimals) ?? 0,
    restock: [],
    reason: '',
    actor: payment.method,
  });
}
