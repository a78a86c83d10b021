import { formatMoney, type Money, sum } from '~/core/money/money';
import type { Credit } from '~/core/orders/credit';
import type { Order } from '~/core/orders/order';
import { countByLine } from '~/core/orders/pick-units';
import { unitKey } from '~/core/orders/units';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import type { Context } from '../../platform/context';
import * as outbox from '../../platform/outbox';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { fingerprint } from '../../platform/tokens';
import { type OrderAction, refuseIfChanged } from '../fulfilment/order-version';
import { refreshOrder } from '../fulfilment/refresh-order';
import { type CreditRequest, openCredit } from './credit-order';
import { planRefund, type RefundChoice, type Share } from './plan-refund';
import { settlePayments } from './settle-payment';
import { applyRefund, reportFailure, settleRefund, undoRefund } from './settle-refund';

const MAX_REASON = 500;

/** Its key names the request: sent again, it gives the refund that it made before. */
export interface RefundRequest extends RefundChoice, CreditRequest, Pick<OrderAction, 'version'> {}

export interface RefundOutcome {
  /** The money that goes back. It is less than the credit where that comes off a balance due. */
  amount: Money;
  /** `requested` while a provider has not answered. */
  state: Exclude<payments.RefundProgress, 'failed'>;
  /** One for each payment that it draws on. */
  refunds: payments.Refund[];
  credit: Credit | null;
}

/**
 * Credits the order, and gives money back the way it came. The refund is written down before the provider is asked, so
 * one that gets no answer comes back as `requested`, and the shop goes on asking until it knows.
 */
export async function refundOrder(shop: Shop, orderId: number, request: RefundRequest): Promise<RefundOutcome> {
  const { key, restock, lines = [], reason = '' } = request;
  orders.checkKey(key);
  if (reason.length > MAX_REASON) throw new Refusal(`The reason can be at most ${MAX_REASON} characters.`);
  orders.checkLines(await orders.requireOrder(shop, orderId), Array.isArray(restock) ? [...restock, ...lines] : lines);

  if (!(await isRepeat(shop, orderId, request))) {
    // Someone may have made a refund in the provider's dashboard a moment ago.
    const failure = await settlePayments(shop, orderId, ({ state }) => state === 'paid');
    if (failure) throw new Refusal(`Nothing was refunded. ${failure.message}`);
  }
  await shop.transaction(async (tx) => {
    const order = await orders.lockOrder(tx, orderId);
    const { units, charges, kinds } = request;
    // Refuses a key that named other goods. The ledger tells a repeat, also of a refund from before there were commands.
    await orders.isRepeat(tx, orderId, `refund ${fingerprint(key)}`, [units ?? [], lines, charges ?? [], kinds ?? []]);
    if (!(await isRepeat(tx, orderId, request))) await writeDown(tx, order, request);
  });

  let why = '';
  for (const refund of await refundsFor(shop, orderId, key)) {
    if (refund.state === 'requested') why = (await sendRefund(shop, refund, { watched: true })) ?? why;
  }
  return outcomeOf(shop, orderId, key, why);
}

/** Asks the provider for a refund that is written down. Gives its reason if it says no. */
export async function sendRefund(
  shop: Shop,
  refund: payments.Refund,
  { watched = false } = {},
): Promise<string | null> {
  const order = await orders.requireOrder(shop, refund.orderId);
  const payment = (await payments.paymentsOf(shop, order.id)).find(({ id }) => id === refund.paymentId);
  if (!payment) return null;
  try {
    const report = await payments.providers[payment.method].refund(shop.settings, order, payment, refund);
    await shop.transaction((tx) => settleRefund(tx, payment, report));
    return null;
  } catch (error) {
    if (!(error instanceof payments.ProviderError)) throw error;
    shop.log.warn({ orderId: order.id, reason: error.message }, 'A refund was not confirmed');
    if (!error.refused) return null;
    await shop.transaction(async (tx) => {
      const locked = await orders.lockOrder(tx, order.id);
      if (!(await payments.giveUpRefund(tx, refund.id))) return;
      await undoRefund(tx, locked, refund);
      // Where another payment's share goes through, this one is owed, whoever is watching.
      const isShare = (await refundsFor(tx, order.id, refund.key.replace(SHARE, ''))).length > 1;
      if (!watched || isShare) await reportFailure(tx, order, refund, error.message);
    });
    return error.message;
  }
}

/** Ends the key of each share after the first, when a request draws on several payments. */
const SHARE = /\nshare \d+$/;

export async function refundsFor(ctx: Context, orderId: number, key: string): Promise<payments.Refund[]> {
  return (await payments.refundsOf(ctx, orderId)).filter((refund) => refund.key.replace(SHARE, '') === key);
}

async function outcomeOf(ctx: Context, orderId: number, key: string, why: string): Promise<RefundOutcome> {
  const all = await refundsFor(ctx, orderId, key);
  const refunds = all.filter(({ state }) => state !== 'failed');
  const amount = sum(refunds.map((refund) => refund.amount));
  if (refunds.length < all.length) {
    const { currency } = await orders.requireOrder(ctx, orderId);
    const done = amount > 0 ? `only ${formatMoney(amount, currency)}` : 'nothing';
    throw new Refusal(`The refund failed, so ${done} was refunded. ${why}`.trim());
  }
  const credit = (await orders.creditsOf(ctx, orderId)).find(
    (each) => each.key === key || each.id === all[0]?.creditId,
  );
  const slowest = (['requested', 'pending'] as const).find((state) => refunds.some((each) => each.state === state));
  return { amount, state: slowest ?? 'done', refunds, credit: credit ?? null };
}

/** Whether this request was made before. While another has no answer, a new one could pay out twice. */
async function isRepeat(ctx: Context, orderId: number, { key, amount }: RefundRequest): Promise<boolean> {
  const same = await refundsFor(ctx, orderId, key);
  if (same.length > 0 && amount !== undefined && amount !== sum(same.map((refund) => refund.amount))) {
    throw new Refusal('That key was used for a refund of another amount.');
  }
  if (same.length > 0 || (await orders.creditsOf(ctx, orderId)).some((credit) => credit.key === key)) return true;
  if ((await payments.refundsOf(ctx, orderId)).some(({ state }) => state === 'requested')) {
    throw new Refusal(
      `An earlier refund of order ${orderId} is not confirmed yet. The shop keeps trying; wait for it.`,
    );
  }
  return false;
}

async function writeDown(tx: Transaction, order: Order, request: RefundRequest): Promise<void> {
  const { key, actor, reason = '' } = request;
  await refuseIfChanged(tx, order.id, request.version);
  const ledger = await payments.ledgerOf(tx, order);
  const { choice, shares } = planRefund(order, ledger, await orders.creditsOf(tx, order.id), request);
  const credit = await openCredit(tx, order, { ...choice, key, actor, reason });
  if (shares.length === 0) {
    await outbox.add(tx, { kind: 'order-refunded', orderId: order.id, amount: 0, creditId: credit?.id ?? null });
    await applyRefund(tx, order, credit, { amount: 0, actor, reason });
    return;
  }

  const { units } = await refreshOrder(tx, order.id, { actor });
  const keys = new Set(credit?.restock);
  const restock = request.restock === 'all' ? 'all' : countByLine(units.filter((unit) => keys.has(unitKey(unit))));
  await requestRefunds(tx, shares, { key, creditId: credit?.id ?? null, restock, reason, actor });
}

/** Writes down a refund on each payment. If nobody sends it, the payment's next check does. */
export async function requestRefunds(
  tx: Transaction,
  shares: readonly Share[],
  { key, ...details }: Pick<payments.Refund, 'key' | 'creditId' | 'restock' | 'reason' | 'actor'>,
): Promise<void> {
  for (const [at, { payment, amount }] of shares.entries()) {
    const refund = await payments.addRefund(tx, {
      ...{ ...details, orderId: payment.orderId, paymentId: payment.id, amount },
      key: at === 0 ? key : `${key}\nshare ${payment.id}`,
    });
    await payments.checkPaymentAt(tx, payment.id, payments.nextCheck(payment, [refund], tx.now()));
  }
}
