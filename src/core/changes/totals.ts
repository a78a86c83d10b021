import { type Money, sum } from '../money/money';
import { balanceDue } from '../orders/balance';
import type { Difference } from '../orders/change';
import { type CreditPlan, leftToCredit, planCredit } from '../orders/credit';
import type { Order } from '../orders/order';
import type { Totals } from '../orders/totals';
import { grossOf, isInJob, type OrderCharge, type Priced, type Unit, unitKey } from '../orders/units';
import { isPaidLater } from '../payments/terms';
import { type Draft, unitsOf } from './draft';

/** What a draft comes to. */
export interface Outcome {
  /** The order as it will be. What leaves it counts as credited, but has no credit's id yet. */
  after: Order;
  leaving: { units: Unit[]; charges: OrderCharge[] };
  /** Null when nothing leaves. */
  credit: CreditPlan | null;
  difference: Difference;
  /** False where more would have come off than was ever charged, as after a large price reduction. */
  addsUp: boolean;
}

const amountOf = (parts: readonly { amount: Money }[]) => sum(parts.map(({ amount }) => amount));

export function outcomeOf(
  draft: Draft,
  closed: Pick<Order, 'groups' | 'units' | 'charges' | 'shipping'>,
  { taxes: rates, shipping, exempt }: Pick<Totals, 'taxes' | 'shipping' | 'exempt'>,
  credits: readonly CreditPlan[],
): Outcome {
  const { order } = draft;
  const { taxIncluded, coupon } = order.totals;
  const padded = <Part extends Priced>(part: Part): Part => ({
    ...part,
    taxes: rates.map((_, at) => part.taxes[at] ?? 0),
  });
  const [units, charges] = [closed.units.map(padded), closed.charges.map(padded)];
  const parts = [...units, ...charges];
  const postage = charges.filter(({ group }) => group === null);
  const waived = sum(parts.map((part) => part.waived ?? 0));
  const discount = sum(parts.map((part) => part.discount));
  // Rounding can leave a cent over, which without a coupon has no other row to stand in.
  const exempted = Math.min(Math.max(0, coupon === null ? discount : (exempt ?? 0)), discount - waived);
  const totals: Totals = {
    ...{
      coupon,
      shipping,
      taxIncluded,
      ...(waived > 0 && { waived }),
      ...(exempt !== undefined && { exempt: exempted }),
    },
    subtotal: amountOf(parts) - amountOf(postage),
    discount,
    taxes: rates.map((row, at) => ({ ...row, amount: sum(parts.map(({ taxes }) => taxes[at] ?? 0)) })),
    total: sum(parts.map((part) => grossOf(part, taxIncluded))),
  };
  const shippingTax = sum(postage.flatMap(({ taxes }) => taxes));
  const priced = { ...order, ...closed, units, charges, totals, shippingTax, revision: order.revision + 1 };

  const gone = new Set([
    ...unitsOf(draft).flatMap(({ unit, leaves }) => (leaves ? unitKey(unit) : [])),
    ...draft.charges.flatMap(({ charge, leaves }) => (leaves ? charge.key : [])),
  ]);
  const leaving = {
    units: units.filter((unit) => gone.has(unitKey(unit))),
    charges: charges.filter(({ key }) => gone.has(key)),
  };
  const isSound = (left: Omit<CreditPlan, 'items'>) =>
    Math.min(left.amount, ...left.taxes) >= 0 && (left.amount > 0 || sum(left.taxes) === 0);
  const addsUp = isSound(leftToCredit(priced, credits));
  const credit = gone.size > 0 && addsUp ? planCredit(priced, credits, leaving) : null;
  const after = { ...priced, credited: order.credited + (credit?.amount ?? 0) };
  const difference = differenceOf(order, after, amountOf([...leaving.units, ...leaving.charges]), credit);
  if (difference.total > 0) holdDearer(draft, after, gone);
  holdForBalance(order, after, gone);
  return { after, leaving, credit, difference, addsUp };
}

function differenceOf(
  { totals: was }: Order,
  { totals: now }: Order,
  removed: Money,
  credit: CreditPlan | null,
): Difference {
  const taxes = now.taxes
    .map((row, at) => ({ ...row, amount: row.amount - (was.taxes[at]?.amount ?? 0) - (credit?.taxes[at] ?? 0) }))
    .filter(({ amount }) => amount !== 0);
  const goods = now.subtotal - was.subtotal - removed;
  const shipping = (now.shipping?.cost ?? 0) - (was.shipping?.cost ?? 0);
  const total = now.total - was.total - (credit?.amount ?? 0);
  return {
    goods,
    shipping,
    taxes,
    total,
    discount: goods + shipping + (now.taxIncluded ? 0 : amountOf(taxes)) - total,
  };
}

/**
 * Keeps back what has got dearer until that is paid. A dearer fee holds what the change touched, and dearer shipping
 * or tax on a fee holds everything. An order that is not released yet, or is paid later, needs no such hold.
 */
function holdDearer(draft: Draft, after: Order, gone: ReadonlySet<string>): void {
  const { releasedAt, paymentMethod, totals, revision } = after;
  if (releasedAt === null || isPaidLater(paymentMethod) || balanceDue(after) <= 0) return;
  const rose = (now: Priced, was: Priced | null) =>
    grossOf(now, totals.taxIncluded) > (was ? grossOf(was, totals.taxIncluded) : 0);
  const dearer = unitsOf(draft).flatMap(({ unit, was }) => (rose(unit, was) ? unit : []));
  const charges = draft.charges.filter(({ charge, was }) => rose(charge, was));
  const open = after.units.filter((unit) => isInJob(after, unit) && !gone.has(unitKey(unit)));
  const touched = open.filter((unit) => unit.revision === revision);
  const isAll = charges.some(({ charge }) => charge.group === null) || (charges.length > 0 && touched.length === 0);
  const isDearer = ({ group, number }: Unit) =>
    dearer.some((pile) => pile.group === group && number >= pile.number && number < pile.number + pile.count);
  for (const unit of open) {
    if (isAll || isDearer(unit) || (charges.length > 0 && unit.revision === revision)) unit.awaitsPayment = true;
  }
}

/** While all of an order waits for its balance, so does a garment that takes another's place at no extra cost. */
function holdForBalance(before: Order, after: Order, gone: ReadonlySet<string>): void {
  const open = before.units.filter((unit) => isInJob(before, unit));
  const isHeld = before.paidAt === null && open.length > 0 && open.every(({ awaitsPayment }) => awaitsPayment);
  if (!isHeld || balanceDue(after) <= 0) return;
  for (const unit of after.units) if (isInJob(after, unit) && !gone.has(unitKey(unit))) unit.awaitsPayment = true;
}
