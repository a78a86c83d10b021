import { formatMoney, parseMoney } from '~/core/money/money';
import type { Order } from '~/core/orders/order';
import { hangsOnDeposit, termsAllowMaking } from '~/core/payments/terms';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import * as outbox from '../../platform/outbox';
import type { Transaction } from '../../platform/shop';
import { flagHeldMoney, unflagIfRepaid } from '../fulfilment/cancel-order';
import { refreshOrder } from '../fulfilment/refresh-order';
import { alertOwner } from './alert-owner';
import { endHold, holdOrder, releaseOnTerms } from './hold-order';

type Claim = Omit<payments.Dispute, 'id'>;

/** Records what a provider said about a dispute when asked at `askedAt`. Repeats and older answers change nothing. */
export async function settleDispute(
  tx: Transaction,
  payment: payments.Payment,
  { value, ...report }: payments.DisputeReport,
  askedAt: number,
): Promise<void> {
  const order = await orders.lockOrder(tx, payment.orderId);
  const amount = Math.min(parseMoney(value, order.currency.decimals) ?? payment.amount, payment.amount);
  const claim = { ...report, paymentId: payment.id, amount, askedAt };
  const earlier = (await payments.disputesOf(tx, order.id)).filter(({ paymentId }) => paymentId === payment.id);
  if (!isNews(claim, earlier)) return;

  await payments.saveDispute(tx, claim);
  if (!payments.standsAgainstShop(claim)) await undoReversals(tx, order, claim, earlier);
  const recounted = await payments.recountLoss(tx, payment);
  const { name } = payments.providers[payment.method];
  const sum = formatMoney(amount, order.currency);
  const why = claim.reason && ` (${claim.reason.replaceAll('_', ' ').toLowerCase()})`;
  const happened = {
    open: `${sum} of the payment is disputed at ${name}${why}.`,
    lost: `${name} has taken back ${sum}${why}.`,
    won: `You have won the dispute over ${sum} at ${name}.`,
    withdrawn: `The dispute over ${sum} at ${name} is withdrawn.`,
  }[claim.state];
  await refreshOrder(tx, order.id, { actor: payment.method, detail: happened });

  if (payments.standsAgainstShop(claim)) {
    // The reversal and the lost dispute that it carries out are one piece of news.
    const told = claim.state === 'lost' && !recounted && earlier.some(({ state }) => state === 'lost');
    if (claim.state === 'lost' && !(await isStillOpen(tx, order)))
      await orders.withdrawFlags(tx, order.id, ['disputed']);
    if (!told) await holdAndAlert(tx, order, claim, happened);
    await unflagIfRepaid(tx, order);
  } else if (earlier.some(payments.standsAgainstShop)) {
    await resume(tx, order.id, happened);
  }
}

function isNews(claim: Claim, earlier: payments.Dispute[]): boolean {
  const known = earlier.find(({ reference }) => reference === claim.reference);
  if (claim.kind === 'dispute') return !known || (known.state !== claim.state && known.askedAt <= claim.askedAt);
  // A reversal's webhook can come after the dispute was decided and the money given back.
  const overturned = earlier.some((each) => !payments.standsAgainstShop(each) && each.askedAt >= claim.openedAt);
  return !known && !overturned;
}

async function isStillOpen(tx: Transaction, order: Order): Promise<boolean> {
  return (await payments.disputesOf(tx, order.id)).some(({ state }) => state === 'open');
}

/** PayPal may take the money when a dispute opens, and gives it back when the shop wins. */
async function undoReversals(tx: Transaction, order: Order, claim: Claim, earlier: payments.Dispute[]): Promise<void> {
  const others = earlier.filter(({ reference }) => reference !== claim.reference);
  if (others.some((each) => each.kind === 'dispute' && payments.standsAgainstShop(each))) return;
  const refunds = await payments.refundsOf(tx, order.id);
  for (const reversal of others.filter(({ kind, state }) => kind === 'reversal' && state === 'lost')) {
    await payments.saveDispute(tx, { ...reversal, state: claim.state, askedAt: claim.askedAt });
    const listed = refunds.find(({ reference }) => reference === reversal.reference);
    if (listed) await payments.updateRefund(tx, listed.id, { state: 'failed' });
  }
}

async function holdAndAlert(tx: Transaction, order: Order, { state }: Claim, happened: string): Promise<void> {
  const held = (await holdOrder(tx, order, { actor: 'shop' })) || isHeld(order);
  if (state === 'open') {
    const advice = `Answer it there before its deadline.${held ? ' The order is on hold until it is decided.' : ''}`;
    return alertOwner(tx, order.id, 'disputed', `${happened} ${advice}`);
  }
  const advice = held ? ' The order is on hold: cancel it, mark it as paid once the money comes, or release it.' : '';
  await alertOwner(tx, order.id, 'taken-back', happened + advice);
}

async function resume(tx: Transaction, orderId: number, happened: string): Promise<void> {
  const order = await orders.requireOrder(tx, orderId);
  const isClear = !(await payments.disputesOf(tx, orderId)).some(payments.standsAgainstShop);
  const resumes = isClear && isHeld(order) && order.payment !== 'refunded';
  if (isClear) await orders.withdrawFlags(tx, orderId, ['disputed', 'taken-back']);
  // Its deposit was completed during the dispute, so it has not been released before.
  if (resumes && hangsOnDeposit(order) && order.dispatchTerms) await releaseOnTerms(tx, order, 'shop');
  else if (resumes) await endHold(tx, orderId, { actor: 'shop' });
  if (order.fulfilment === 'cancelled') await flagHeldMoney(tx, order);
  const detail = resumes ? `${happened} The order’s hold is over.` : happened;
  await outbox.add(tx, { kind: 'dispute-closed', orderId, detail });
}

/** Whether it waits although it was paid, or its terms are met. A change may since have asked for more. */
function isHeld(order: Order): boolean {
  return order.fulfilment === 'waiting' && (order.paidAt !== null || termsAllowMaking(order));
}
