import { formatMoney, type Money } from '~/core/money/money';
import { totalAfterChanges } from '~/core/orders/balance';
import type { Order } from '~/core/orders/order';
import { BANK_TRANSFER, ON_ACCOUNT } from '~/core/orders/payment-methods';
import { dayAfter } from '~/core/payments/bank-transfer';
import { depositDue, isOpenToTerms, termsAllowMaking } from '~/core/payments/terms';
import * as orders from '../../areas/orders';
import * as payments from '../../areas/payments';
import * as outbox from '../../platform/outbox';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { lockOrderAsShown, type OrderAction } from '../fulfilment/order-version';
import { refreshOrder } from '../fulfilment/refresh-order';
import { takeOnTerms } from './ask-for-payment';
import { releaseOnTerms } from './hold-order';

export interface TermsRequest extends OrderAction {
  deposit: Money | null;
  purchaseOrder: string;
  payDays: number | null;
  /** Whether to tell the customer what is then to pay. */
  mail: boolean;
}

/** Sets a placed order's deposit, purchase order and days to pay. Setting what it has changes nothing. */
export function setTerms(shop: Shop, orderId: number, request: TermsRequest): Promise<Order> {
  const { version, actor, mail } = request;
  return shop.transaction(async (tx) => {
    const before = await lockOrderAsShown(tx, orderId, version);
    const wanted = withTerms(before, request);
    const detail = differences(before, wanted).join('. ');
    if (detail === '') return before;
    const movesMoney = wanted.deposit !== before.deposit || wanted.payDays !== before.payDays;
    if (movesMoney) checkTerms(before, wanted);

    await orders.saveTerms(tx, orderId, wanted);
    await orders.addNote(tx, orderId, { actor, detail });
    if (wanted.purchaseOrder !== before.purchaseOrder) await orders.indexOrder(tx, orderId);
    if (!movesMoney) return wanted;

    await takeOnTerms(tx, before);
    await orders.setPaymentMethod(tx, orderId, wanted.paymentMethod);
    await followPayDays(tx, before, wanted);
    await followRelease(tx, before, wanted, actor);
    // A provider's page may now ask for the wrong amount.
    await payments.checkOpenPaymentsSoon(tx, orderId);
    if (mail) await outbox.add(tx, { kind: 'payment-asked', orderId, message: '' });
    return refreshOrder(tx, orderId, { actor });
  });
}

function withTerms(order: Order, { deposit, purchaseOrder, payDays }: TermsRequest): Order {
  const otherwise = order.paymentMethod === ON_ACCOUNT ? BANK_TRANSFER : order.paymentMethod;
  return {
    ...order,
    ...{ deposit: deposit ?? undefined, purchaseOrder: purchaseOrder || undefined, payDays: payDays ?? undefined },
    paymentMethod: payDays === null ? otherwise : ON_ACCOUNT,
  };
}

function differences(before: Order, { deposit, purchaseOrder, payDays, currency }: Order): string[] {
  return [
    deposit !== before.deposit && `Deposit: ${deposit === undefined ? 'none' : formatMoney(deposit, currency)}`,
    payDays !== before.payDays && `Days to pay: ${payDays ?? 'none'}`,
    purchaseOrder !== before.purchaseOrder && `Purchase order: ${purchaseOrder ?? 'none'}`,
  ].filter((each) => each !== false);
}

function hasBegun({ startedAt, shipments, units }: Order): boolean {
  return startedAt !== null || shipments.length > 0 || units.some(({ made, inProduction }) => made || inProduction);
}

function checkTerms(before: Order, wanted: Order): void {
  const { id, deposit, currency } = wanted;
  if (!isOpenToTerms(before)) {
    throw new Refusal(`Order ${id} is not waiting for a payment, so only its purchase order can be changed.`);
  }
  if (deposit === undefined || deposit === before.deposit) return;
  const refuse = (problem: string) => new Refusal(problem, { deposit: problem });
  const total = totalAfterChanges(before);
  if (before.paidAt !== null) throw refuse('This order has been paid once, so it cannot have a deposit.');
  if (!Number.isInteger(deposit) || deposit <= 0 || deposit > total) {
    throw refuse(`The deposit must be more than zero, and at most the total of ${formatMoney(total, currency)}.`);
  }
  if (hasBegun(before) && !termsAllowMaking(wanted)) {
    throw refuse('Work on this order has begun, so it is too late for a deposit. Ask for the balance instead.');
  }
}

/** More days move the due day by as many. `refreshOrder` gives one to an order that has none. */
async function followPayDays(tx: Transaction, before: Order, { id, payDays }: Order): Promise<void> {
  if (payDays === before.payDays) return;
  const isMoved = before.dueOn !== undefined && before.payDays !== undefined && payDays !== undefined;
  const moreDays = (payDays ?? 0) - (before.payDays ?? 0);
  await orders.setDueDay(tx, id, isMoved ? dayAfter(Date.parse(before.dueOn ?? ''), 'UTC', moreDays) : null);
  if (payDays !== undefined) await orders.stopAwaitingPayment(tx, id);
  else if (before.releasedAt !== null) await orders.holdForBalance(tx, id);
}

/** Easier terms let a waiting order be made. Harder ones take it out of the queue, unless work has begun. */
async function followRelease(tx: Transaction, before: Order, wanted: Order, actor: string): Promise<void> {
  const [wasAllowed, isAllowed] = [termsAllowMaking(before), termsAllowMaking(wanted)];
  if (before.paidAt !== null) return;
  if (before.releasedAt === null) {
    if (isAllowed && !wasAllowed) await releaseOnTerms(tx, wanted, actor);
    return;
  }
  const asksMore = wanted.deposit !== before.deposit && depositDue({ ...wanted, releasedAt: null }) > 0;
  const isOffAccount = before.payDays !== undefined && wanted.payDays === undefined && !isAllowed;
  if (hasBegun(before) || !(asksMore || isOffAccount)) return;
  await orders.setMoments(tx, before.id, { releasedAt: null });
  await orders.setDueDay(tx, before.id, null);
  await orders.stopAwaitingPayment(tx, before.id);
}
