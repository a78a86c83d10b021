import type { ApprovalFile } from '~/core/approvals/proof-answer';
import type { Attribution } from '~/core/attribution/attribution';
import type { Currency, Money } from '~/core/money/money';
import { balanceDue, keptOf } from '~/core/orders/balance';
import type { Change } from '~/core/orders/change';
import { orderPath } from '~/core/orders/order';
import type { RefundView } from '~/core/orders/refund-view';
import type { OrderView } from '~/core/orders/views';
import type { WorkOrder } from '~/core/orders/work';
import { dayAfter } from '~/core/payments/bank-transfer';
import type { Progress } from '~/core/production/progress';
import { attributionOfOrder, changesOf, describeOrder, type OrderEvent, ordersToAnonymise } from '../../areas/orders';
import { type Dispute, holdsWrongAmount, isLoss, type Payment, type Refund } from '../../areas/payments';
import { progressOf } from '../../areas/production';
import type { Context } from '../../platform/context';
import { type OrderRecord, orderRecord, orderVersion } from './order-record';
import { describeRefunds } from './order-refunds';
import { approvalFile } from './proof-page';
import { workOrder } from './work-order';

/** An order for those who may see its money. */
export interface OrderFile extends Pick<OrderRecord, 'flags' | 'received' | 'refunded'> {
  /** Goes back with each action. */
  version: number;
  work: WorkOrder;
  sale: OrderView;
  /** Null once they are erased. */
  customerId: number | null;
  /** Its customer has been erased, and it keeps their details only until it is settled. */
  awaitsErasure: boolean;
  shopperPath: string;
  attribution: Attribution | null;
  /** Oldest first. */
  changes: Change[];
  history: OrderEvent[];
  progress: Progress;
  approval: ApprovalFile;
  payments: (Pick<Payment, 'id' | 'method' | 'state' | 'amount' | 'charge' | 'createdAt'> & { currency: Currency })[];
  refunds: Pick<Refund, 'id' | 'state' | 'amount' | 'reason' | 'createdAt'>[];
  disputes: Pick<Dispute, 'id' | 'kind' | 'state' | 'amount' | 'reason' | 'openedAt'>[];
  credits: RefundView[];
  /** Whether there is money to give back, or goods to take off a balance due. */
  mayRefund: boolean;
  /** The money that is held beyond what the order now costs. */
  owedBack: Money;
  /** What marking it as paid would record. Null when it cannot be marked so. */
  payable: Money | null;
  /** Then marking it as paid accepts that payment, and records no money. */
  holdsWrongAmount: boolean;
  /** The day to offer when staff ask for a payment: its own, or a week from now. */
  askBy: string;
}

const DAYS_TO_OFFER = 7;

export async function orderFile(ctx: Context, id: number): Promise<OrderFile> {
  const version = await orderVersion(ctx, id);
  const whole = await orderRecord(ctx, id);
  const { order, payments, refunds, disputes, ...record } = whole;
  const currencyFor = (code: string): Currency =>
    code === order.currency.code ? order.currency : { ...order.currency, code, symbol: code, position: 'right_space' };
  return {
    ...record,
    version,
    disputes: disputes.map(({ id, kind, state, amount, reason, openedAt }) => ({
      id,
      kind,
      state,
      amount,
      reason,
      openedAt,
    })),
    payable: payableOf(whole),
    holdsWrongAmount: holdsWrongAmount(whole),
    askBy: order.dueOn ?? dayAfter(ctx.now(), ctx.settings.time_zone, DAYS_TO_OFFER),
    credits: describeRefunds(order, whole.credits, refunds),
    mayRefund: keptOf(order) > 0 || balanceDue(order) > 0,
    owedBack: Math.max(0, -balanceDue(order)),
    changes: await changesOf(ctx, id),
    progress: await progressOf(ctx, id),
    approval: await approvalFile(ctx, order),
    work: workOrder(ctx, order, { withHidden: true }),
    sale: describeOrder(ctx, order),
    customerId: order.customerId,
    awaitsErasure: order.customerId !== null && (await ordersToAnonymise(ctx, order.customerId)).includes(id),
    shopperPath: orderPath(order),
    attribution: await attributionOfOrder(ctx, id),
    payments: payments.map(({ id, method, state, amount, charge, createdAt, currency }) => ({
      ...{ id, method, state, amount, charge, createdAt },
      currency: currencyFor(currency),
    })),
    refunds: refunds
      .filter((refund) => !isLoss(refund))
      .map(({ id, state, amount, reason, createdAt }) => ({ id, state, amount, reason, createdAt })),
  };
}

function payableOf({ order, ...ledger }: OrderRecord): Money | null {
  // Money for a cancelled order is only recorded to be refunded, which needs somebody to refund.
  if (order.cancelledAt !== null && order.email === '') return null;
  const due = balanceDue({ ...order, cancelledAt: null });
  if (due > 0) return due;
  return holdsWrongAmount(ledger) ? order.totals.total : null;
}
