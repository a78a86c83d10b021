import Big from 'big.js';
import { parseMoney, toDecimal } from '~/core/money/money';
import type { Order } from '~/core/orders/order';
import { awaitsPayment, isOwing } from '~/core/payments/pay-page';
import { amountAsked } from '~/core/payments/terms';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import type { Shop, Transaction } from '../../platform/shop';
import { refuseIfChanged } from '../fulfilment/order-version';
import { alertOwnerOnce, paymentRefused } from './alert-owner';
import { askAgain, type Received, takePayment, waitForClearing } from './follow-payment';
import { settleDispute } from './settle-dispute';
import { settleRefund } from './settle-refund';

/**
 * Asks the provider how a payment stands, and brings its order into line. With `shut`, nobody can pay on it after.
 * `refund` is the reference of one that a webhook named.
 */
export async function settlePayment(
  shop: Shop,
  payment: payments.Payment,
  { shut = false, refund }: { shut?: boolean; refund?: string } = {},
): Promise<void> {
  const { id, orderId, method } = payment;
  const before = await orders.requireOrder(shop, orderId);
  const wanted = !shut && isWanted(before, payment);
  const own = (await payments.refundsOf(shop, orderId)).filter(({ paymentId }) => paymentId === id);
  const references = new Set([...own.map(({ reference }) => reference), refund].flatMap((each) => each ?? []));
  const report = await payments.providers[method].check(shop.settings, payment, wanted, [...references]);
  if (!report) return;

  await shop.transaction(async (tx) => {
    const order = await orders.lockOrder(tx, orderId);
    const { received, problem } = report;
    const advanced = await payments.advancePayment(tx, id, {
      state: report.state,
      problem: received && !isAsked(order, payment, received) ? 'amount' : (problem?.kind ?? null),
      charge: report.charge,
      amount: (received && parseMoney(received.value, order.currency.decimals)) ?? 0,
      currency: received?.currency ?? payment.currency,
    });
    if (advanced?.state === 'processing') await waitForClearing(tx, order, advanced);
    if (advanced?.state === 'failed') await askAgain(tx, order, advanced);
    if (advanced && received) await takePayment(tx, order, advanced, received);

    const all = await payments.paymentsOf(tx, orderId);
    const now = all.find((each) => each.id === id) ?? payment;
    if (advanced && !all.some((each) => each.state === 'processing')) {
      await orders.withdrawFlags(tx, orderId, ['payment-waiting', 'slow-clearing']);
    }
    if (problem && now.state === report.state) await tellOfProblem(tx, now, problem, advanced !== null);
    for (const each of report.refunds) await settleRefund(tx, now, each);
    if (report.emptied && received) await accountForRest(tx, now, received.value);
    await payments.checkPaymentAt(tx, id, payments.nextCheck(now, await payments.refundsOf(tx, orderId), tx.now()));
  });
}

/** The reason for which a payment waits can change while it does, so that is looked at every time. */
async function tellOfProblem(
  tx: Transaction,
  { orderId, method, state }: payments.Payment,
  { kind, detail }: NonNullable<payments.Report['problem']>,
  isNew: boolean,
): Promise<void> {
  if (kind === 'owner' && state === 'processing') return alertOwnerOnce(tx, orderId, 'payment-waiting', detail);
  if (!isNew) return;
  if (kind === 'owner') await paymentRefused(tx, orderId, `A payment was refused. ${detail}`);
  else await orders.addNote(tx, orderId, { actor: method, detail });
}

/** Money that is gone with no refund to show for it was reversed, and the webhook never came. */
async function accountForRest(tx: Transaction, payment: payments.Payment, value: string): Promise<void> {
  const { id, orderId, charge, createdAt: openedAt } = payment;
  const refunds = (await payments.refundsOf(tx, orderId)).filter(({ paymentId }) => paymentId === id);
  // A refund that has no answer yet, or has failed, may be the explanation.
  const unclear = refunds.some((refund) => !payments.isUnderWay(refund) && !payments.isLoss(refund));
  if (charge === null || unclear || payments.leftOf(payment, refunds) <= 0) return;
  const reversal = { reference: charge, kind: 'reversal', state: 'lost', reason: '', openedAt, charge, value } as const;
  await settleDispute(tx, payment, reversal, tx.now());
}

/** Settles each of the order's payments that `picks` holds for. Gives the first failure of a provider, if any. */
export async function settlePayments(
  shop: Shop,
  orderId: number,
  picks: (payment: payments.Payment) => boolean,
  options: { shut?: boolean } = {},
): Promise<payments.ProviderError | null> {
  let failure: payments.ProviderError | null = null;
  for (const payment of (await payments.paymentsOf(shop, orderId)).filter(picks)) {
    try {
      // Only taking in what the provider has done is nobody's action.
      await settlePayment(options.shut ? shop : (shop.unattended ?? shop), payment, options);
    } catch (error) {
      if (!(error instanceof payments.ProviderError)) throw error;
      shop.log.warn({ orderId, reason: error.message }, 'A payment could not be checked');
      failure ??= error;
    }
  }
  return failure;
}

/** If the provider is down, the job shuts them later, and a payment in between is flagged. */
export async function shutPayPages(shop: Shop, orderId: number, version: number | undefined): Promise<void> {
  // An action that is going to be refused must not stop the shopper paying.
  await refuseIfChanged(shop, orderId, version);
  await settlePayments(shop, orderId, ({ state }) => state === 'open', { shut: true });
}

/** A page is out of date once a part has been paid or a credit has come off, or the shopper has chosen another way. */
function isWanted(order: Order, { state, method, asked }: payments.Payment): boolean {
  const isChosen = isOwing(order) || (awaitsPayment(order) && order.paymentMethod === method);
  return state === 'open' && isChosen && asked === amountAsked(order);
}

function isAsked({ currency }: Order, { asked }: payments.Payment, received: Received): boolean {
  return received.currency === currency.code && new Big(received.value).eq(toDecimal(asked, currency.decimals));
}
