import { formatMoney, type Money, sum } from '~/core/money/money';
import { keptOf } from '~/core/orders/balance';
import type { Credit } from '~/core/orders/credit';
import type { Order } from '~/core/orders/order';
import type { LinePick } from '~/core/orders/pick-units';
import { countOf, type UnitPick } from '~/core/orders/units';
import * as payments from '../../areas/payments';
import { Refusal } from '../../platform/refusal';
import { type CreditChoice, type CreditDraft, draftCredit, excessOf, goodwillFor, pickToRefund } from './credit-order';

/** With no amount, goods or charges, it is all that is left. */
export interface RefundChoice extends CreditChoice {
  /** In place of `units`. */
  lines?: LinePick[] | undefined;
  /** In place of `charges`: all that are left of these kinds. */
  kinds?: ('fee' | 'shipping')[] | undefined;
}

export interface Share {
  payment: payments.Payment;
  amount: Money;
}

export interface RefundPlan {
  /** What to open the credit with. */
  choice: CreditChoice;
  draft: CreditDraft | null;
  /** The money that goes back. There is none where the credit comes off a balance due. */
  shares: Share[];
}

/** Works out what a refund would do, and stores nothing. The preview and the refund itself both follow it. */
export function planRefund(
  order: Order,
  ledger: payments.Ledger,
  earlier: readonly Credit[],
  asked: RefundChoice,
): RefundPlan {
  const units = asked.lines ? unitsOfLines(order, asked.lines) : asked.units;
  const charges = asked.kinds?.flatMap((kind) => chargesOfKind(order, kind)) ?? asked.charges;
  const isItemised = (units?.length ?? 0) + (charges?.length ?? 0) > 0;
  const given = isItemised && asked.amount === undefined ? undefined : amountToReturn(order, ledger, asked.amount);
  const choice = {
    units,
    charges,
    restock: asked.restock,
    amount: isItemised ? given : goodwillFor(order, given ?? 0),
  };
  const draft = draftCredit(order, earlier, choice);

  const worth = draft?.plan.amount ?? 0;
  const isCancelled = order.cancelledAt !== null;
  const spare = isCancelled ? keptOf(order) : excessOf({ ...order, credited: order.credited + worth });
  const amount = given ?? Math.min(worth, spare);
  if (amount === 0 && isCancelled) throw new Refusal(`Order ${order.id} has no payment left to refund.`);
  if (amount === 0 && !draft) throw new Refusal('There is nothing to refund for that.');
  return { choice, draft, shares: sharesOf(order, ledger, amount) };
}

function unitsOfLines(order: Order, lines: LinePick[]): UnitPick[] {
  const open = order.units.filter(({ creditId }) => creditId === null);
  const picks = pickToRefund(order, open, lines);
  if (countOf(picks) === sum(lines.map((pick) => ('item' in pick ? 1 : pick.units)))) return picks;
  throw new Refusal(`Some of those items of order ${order.id} have been refunded already.`);
}

function chargesOfKind({ id, charges }: Order, kind: 'fee' | 'shipping'): string[] {
  const open = charges.filter(({ group, creditId }) => creditId === null && (group === null) === (kind === 'shipping'));
  if (open.length === 0) throw new Refusal(`Order ${id} has no ${kind === 'fee' ? 'fees' : kind} left to refund.`);
  return open.map(({ key }) => key);
}

function heldPayments({ payments: all, refunds }: payments.Ledger): { payment: payments.Payment; left: Money }[] {
  return all.map((payment) => ({ payment, left: payments.leftOf(payment, refunds) })).filter(({ left }) => left > 0);
}

/** Left to the shop, it is all that is held; or, where a later payment came to too much, what is over. */
function amountToReturn(order: Order, ledger: payments.Ledger, asked: Money | undefined): Money {
  const held = heldPayments(ledger);
  const last = held.at(-1);
  if (!last) throw new Refusal(`Order ${order.id} has no payment left to refund.`);
  const { name } = payments.providers[last.payment.method];
  if (last.payment.currency !== order.currency.code) {
    throw new Refusal(`This payment was made in ${last.payment.currency}. Refund it in your ${name} account.`);
  }

  const [kept, excess] = [keptOf(ledger), excessOf(order)];
  const amount = asked ?? (held.length > 1 && excess > 0 ? Math.min(last.left, excess) : kept);
  if (!Number.isInteger(amount) || amount <= 0) throw new Refusal('The amount to refund must be more than zero.');
  if (amount <= kept) return amount;
  const problem = `At most ${formatMoney(kept, order.currency)} can be refunded${held.length > 1 ? '' : ` by ${name}`}.`;
  throw new Refusal(problem, { amount: problem });
}

/** The latest payment gives first. */
export function sharesOf(order: Order, ledger: payments.Ledger, whole: Money): Share[] {
  const shares: Share[] = [];
  let missing = whole;
  for (const { payment, left } of heldPayments(ledger).reverse()) {
    if (missing === 0 || payment.currency !== order.currency.code) continue;
    const amount = Math.min(left, missing);
    shares.push({ payment, amount });
    missing -= amount;
  }
  return shares;
}
