import type { Money } from '../money/money';
import { balanceDue, keptOf } from '../orders/balance';
import type { Order } from '../orders/order';
import { methodOf, type PaymentMethodId } from '../orders/payment-methods';

export const MOST_PAY_DAYS: number = 365;
export const LONGEST_PURCHASE_ORDER: number = 60;

type Account = Parameters<typeof balanceDue>[0] & Pick<Order, 'deposit' | 'paidAt' | 'releasedAt'>;

/** Whether the method lets goods be made and leave before they are paid for. */
export function isPaidLater(method: PaymentMethodId): boolean {
  const { paid } = methodOf(method);
  return paid === 'on-delivery' || paid === 'on-account';
}

/** Whether it is the deposit, and not the whole total, that decides when the order may be made. */
export function hangsOnDeposit({ deposit, paidAt, releasedAt, cancelledAt }: Account): boolean {
  return deposit !== undefined && paidAt === null && releasedAt === null && cancelledAt === null;
}

/** What is still to come of the deposit. A change may have left less to pay than that. */
export function depositDue(order: Account): Money {
  if (!hangsOnDeposit(order)) return 0;
  return Math.max(0, Math.min((order.deposit ?? 0) - keptOf(order), balanceDue(order)));
}

/** What the customer is asked for now: the deposit first, and then the balance. */
export function amountAsked(order: Account): Money {
  return depositDue(order) || balanceDue(order);
}

/** Whether its terms let the order be made with no more money than the shop holds. */
export function termsAllowMaking(order: Order): boolean {
  return order.deposit === undefined ? isPaidLater(order.paymentMethod) : keptOf(order) >= order.deposit;
}

/** Whether some of the order's money has still to come, and none is on its way. */
export function isOpenToTerms({ payment, fulfilment }: Pick<Order, 'payment' | 'fulfilment'>): boolean {
  return fulfilment !== 'cancelled' && (payment === 'unpaid' || payment === 'failed' || payment === 'partly-paid');
}
