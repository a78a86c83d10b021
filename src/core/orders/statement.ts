import type { Money } from '../money/money';
import type { OrderView } from './views';

/** `kind` is its phrase in `paperText`. */
export interface StatementRow {
  kind: 'credited' | 'newTotal' | 'paid' | 'refunded' | 'due' | 'owed';
  /** Below zero for what comes off the row above it. */
  amount: Money;
}

/** What stands under an order's total, wherever that is shown. Rows of nothing are left out. */
export function statementOf(
  order: Pick<OrderView, 'totals' | 'fulfilment' | 'credited' | 'received' | 'refunded' | 'balanceDue'>,
): StatementRow[] {
  const newTotal = order.totals.total - order.credited;
  // What is left of a cancelled order's total is not asked for.
  const hasNewTotal = order.credited > 0 && (order.fulfilment !== 'cancelled' || newTotal === 0);
  const rows: StatementRow[] = [
    { kind: 'credited', amount: -order.credited },
    { kind: 'newTotal', amount: newTotal },
    { kind: 'paid', amount: order.received },
    { kind: 'refunded', amount: -order.refunded },
    { kind: 'due', amount: Math.max(0, order.balanceDue) },
    { kind: 'owed', amount: Math.max(0, -order.balanceDue) },
  ];
  return rows.filter(({ kind, amount }) => (kind === 'newTotal' ? hasNewTotal : amount !== 0));
}

/** A shopper is spared rows that would only repeat the total. */
export function statementForShopper(order: OrderView): StatementRow[] {
  const rows = statementOf(order);
  return rows.length === 1 && rows[0]?.amount === order.totals.total ? [] : rows;
}

/** The rows that come off the subtotal. `phrase` is in `checkoutText`. */
export function discountRows({
  discount,
  waived = 0,
  exempt = 0,
}: OrderView['totals']): { phrase: 'discount' | 'waived' | 'exempted'; amount: Money }[] {
  const rows = [
    { phrase: 'discount', amount: waived + exempt - discount },
    { phrase: 'waived', amount: -waived },
    { phrase: 'exempted', amount: -exempt },
  ] as const;
  return rows.filter(({ amount }) => amount < 0);
}
