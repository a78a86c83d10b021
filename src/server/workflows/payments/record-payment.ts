import { formatMoney, type Money } from '~/core/money/money';
import { balanceDue, keptOf } from '~/core/orders/balance';
import type { Order } from '~/core/orders/order';
import { BANK_TRANSFER, methodOf } from '~/core/orders/payment-methods';
import { isOnHold } from '~/core/orders/states';
import { depositDue, hangsOnDeposit } from '~/core/payments/terms';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { type OrderAction, refuseIfChanged } from '../fulfilment/order-version';
import { acceptPayment, followMethod } from './accept-payment';
import { writeOff } from './credit-order';
import { endHold } from './hold-order';
import { shutPayPages } from './settle-payment';

export interface PaymentRequest extends OrderAction {
  /** Names the request. Sent again, it records nothing more. */
  key?: string | undefined;
  /** Without it, all that is due. */
  amount?: Money | undefined;
}

/**
 * Records money that came by transfer or in cash. Without an amount, it accepts an online payment of the wrong amount
 * instead, if there is one. Gives the order as it then is.
 */
export async function recordPayment(shop: Shop, orderId: number, request: PaymentRequest): Promise<Order> {
  const { key, amount, version, ...cause } = request;
  // A repeat finds the order changed by its own first run, so it is told apart before anything is refused.
  if (!(await orders.hasCommand(shop, orderId, key))) {
    // A mistyped amount must not stop the shopper paying.
    await refuseIfChanged(shop, orderId, version);
    if (amount !== undefined) checkedAmount(await orders.requireOrder(shop, orderId), amount);
    await shutPayPages(shop, orderId, version);
  }
  return shop.transaction(async (tx) => {
    const order = await orders.lockOrder(tx, orderId);
    if (await orders.isRepeat(tx, orderId, key, ['pay', amount])) return order;
    await refuseIfChanged(tx, orderId, version);
    const ledger = await payments.ledgerOf(tx, order);
    if (ledger.disputes.some(({ state }) => state === 'open')) {
      throw new Refusal(`The payment of order ${orderId} is disputed. Wait for the outcome.`);
    }

    const due = leftToPay(order);
    const isWrong = payments.holdsWrongAmount(ledger);
    if (isWrong) {
      await payments.acceptWrongAmounts(tx, orderId);
      await orders.withdrawFlags(tx, orderId, ['wrong-amount']);
    }
    if (!isWrong || amount !== undefined) await recordMoney(tx, order, checkedAmount(order, amount ?? due));
    else if (hangsOnDeposit(order)) await acceptAsDeposit(tx, order, cause.actor);
    else if (due > 0) await writeOff(tx, order, due, cause.actor);

    const paid = await acceptPayment(tx, order, describe(order, request));
    if (order.paidAt === null || balanceDue(paid) > 0) return paid;
    await orders.withdrawFlags(tx, orderId, ['taken-back', 'refunded-unsent']);
    if (isOnHold(paid)) await endHold(tx, orderId, { actor: cause.actor });
    return orders.requireOrder(tx, orderId);
  });
}

/** Money can still come for a cancelled order, and is then flagged for a refund. */
function leftToPay(order: Order): Money {
  return balanceDue({ ...order, cancelledAt: null });
}

function checkedAmount(order: Order, amount: Money): Money {
  const { id, currency } = order;
  const due = leftToPay(order);
  if (due <= 0) throw new Refusal(`Order ${id} has been paid already.`);
  if (Number.isInteger(amount) && amount > 0 && amount <= due) return amount;
  const problem = `The amount must be more than zero, and at most the ${formatMoney(due, currency)} that is due.`;
  throw new Refusal(problem, { amount: problem });
}

async function recordMoney(tx: Transaction, order: Order, amount: Money): Promise<void> {
  const isCash = methodOf(order.paymentMethod).paid === 'on-delivery' && !hangsOnDeposit(order);
  const method = isCash ? order.paymentMethod : BANK_TRANSFER;
  const payment = { orderId: order.id, method, reference: randomToken(), url: '', currency: order.currency.code };
  await payments.addPayment(tx, { ...payment, asked: amount, amount, state: 'paid' }, null);
  await followMethod(tx, order, method);
}

/** What came stands for the deposit. Only what is missing of that comes off the total: the balance is still owed. */
async function acceptAsDeposit(tx: Transaction, order: Order, actor: string): Promise<void> {
  const missing = depositDue(order);
  if (missing === 0) return;
  await writeOff(tx, order, missing, actor);
  await orders.saveTerms(tx, order.id, { ...order, deposit: keptOf(order) });
}

function describe({ currency }: Order, { actor, amount, detail }: PaymentRequest): orders.Cause {
  const sum = amount === undefined ? '' : `Received ${formatMoney(amount, currency)}`;
  return { actor, detail: [sum, detail].filter(Boolean).join(': ') };
}
