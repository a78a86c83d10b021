import type { Money } from '~/core/money/money';
import { keptOf } from '~/core/orders/balance';
import { type Credit, type CreditPlan, leftToCredit, planCredit } from '~/core/orders/credit';
import type { Order } from '~/core/orders/order';
import { type LinePick, pickFromLines } from '~/core/orders/pick-units';
import { isInJob, type OrderCharge, type Unit, type UnitPick, unitKey, unitState } from '~/core/orders/units';
import * as orders from '../../areas/orders';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { restockUnits, uncountSales } from '../fulfilment/restock-order';

export interface CreditChoice {
  /** Without it, what the units and charges cost. */
  amount?: Money | undefined;
  units?: UnitPick[] | undefined;
  /** Their keys. */
  charges?: string[] | undefined;
  /** All the order's goods, those that the credit takes, or some of each line. What goes back in stock leaves the order too. */
  restock?: 'all' | 'picked' | LinePick[] | undefined;
}

export interface CreditRequest extends CreditChoice, Pick<Credit, 'key' | 'actor'> {
  reason?: string | undefined;
}

/** The money that the shop holds beyond what the order costs, as when it was paid twice. It goes back with no credit. */
export function excessOf(order: Order): Money {
  return Math.max(0, keptOf(order) - (order.totals.total - order.credited));
}

/**
 * What comes off the total when money goes back for nothing in particular. It first returns what was paid in excess,
 * and of an order that was never paid in full it is a payment going back. With the last of the money goes whatever a
 * change still asked for.
 */
export function goodwillFor(order: Order, returned: Money): Money {
  if (order.paidAt === null) return 0;
  const isLast = order.reopenedAt !== undefined && returned > 0 && returned >= keptOf(order);
  return isLast ? order.totals.total - order.credited : Math.max(0, returned - excessOf(order));
}

/** Where a line's units are only counted, those that nobody has worked on go first, from the end of the line. */
export function pickToRefund(order: Order, candidates: readonly Unit[], lines: readonly LinePick[]): UnitPick[] {
  const rank = (unit: Unit) =>
    unit.creditId === null ? ['to-make', 'removed', 'made', 'shipped'].indexOf(unitState(order, unit)) : 4;
  return pickFromLines(
    candidates.toReversed().sort((a, b) => rank(a) - rank(b)),
    lines,
  );
}

/** A credit that is worked out, and not yet stored. */
export interface CreditDraft {
  plan: CreditPlan;
  /** These two leave the order. */
  units: Unit[];
  charges: OrderCharge[];
  goingBack: Unit[];
  /** The order's units, with its piles cut where only some were picked. */
  all: Unit[];
}

/** Null when there is nothing to credit or restock. A credit for all that is left takes every unit and charge. */
export function draftCredit(order: Order, earlier: readonly Credit[], request: CreditChoice): CreditDraft | null {
  const { amount, charges: chargeKeys = [], restock = [] } = request;
  const inStock = order.units.filter(({ restocked }) => !restocked);
  const picks = request.units ?? (Array.isArray(restock) ? pickToRefund(order, inStock, restock) : []);
  const { taken: picked, rests } = orders.resolvePicks(order, picks);
  const again = request.units && picked.find(({ creditId }) => creditId !== null);
  if (again) throw new Refusal(`Item ${again.number} has been ${again.removed ? 'removed' : 'refunded'} already.`);
  const open = order.charges.filter(({ creditId }) => creditId === null);
  if (chargeKeys.some((wanted) => !open.some((charge) => charge.key === wanted))) {
    throw new Refusal('That fee or shipping is not on the order, or has been refunded already.');
  }

  const byKey = new Map([...order.units, ...rests, ...picked].map((unit) => [unitKey(unit), unit]));
  const all = [...byKey.values()].sort((a, b) => a.group - b.group || a.number - b.number);
  const takesAll = amount !== undefined && amount > 0 && amount >= leftToCredit(order, earlier).amount;
  const units = (takesAll || restock === 'all' ? all : picked).filter(({ creditId }) => creditId === null);
  const charges = open.filter((charge) => takesAll || chargeKeys.includes(charge.key));
  const goingBack = restock === 'all' ? all : restock === 'picked' ? units : restock.length > 0 ? picked : [];
  const plan = planCredit(order, earlier, { units, charges }, amount);
  return plan.items.length === 0 && goingBack.length === 0 ? null : { plan, units, charges, goingBack, all };
}

/** Writes a credit down and takes its units off the job. The caller holds the order's lock. */
export async function openCredit(tx: Transaction, order: Order, request: CreditRequest): Promise<Credit | null> {
  const { key, actor, reason = '' } = request;
  const drafted = draftCredit(order, await orders.creditsOf(tx, order.id), request);
  if (!drafted) return null;
  const { plan, units, charges, goingBack, all } = drafted;
  const whole = new Set(order.units);
  const cut = all.filter((unit) => !whole.has(unit));
  await orders.saveUnits(tx, order.id, cut);

  const draft = { orderId: order.id, key, actor, reason, restock: goingBack.map(unitKey) };
  const credit = await orders.addCredit(tx, { ...draft, ...plan });
  const creditId = credit.id;
  await orders.saveUnits(
    tx,
    order.id,
    units.map((unit) => ({ ...unit, creditId })),
  );
  await orders.saveCharges(
    tx,
    order.id,
    order.charges.map((charge) => (charges.includes(charge) ? { ...charge, creditId } : charge)),
  );
  if (units.some((unit) => isInJob(order, unit))) await orders.raiseRevision(tx, order.id);
  return credit;
}

/** Makes a credit count, and puts its goods back in stock. Repeats change nothing. */
export async function confirmCredit(tx: Transaction, credit: Credit): Promise<void> {
  if (credit.creditedAt !== null) return;
  await orders.confirmCredit(tx, credit.id);
  const order = await orders.requireOrder(tx, credit.orderId);
  const keys = new Set(credit.restock);
  const goingBack = order.units.filter((unit) => keys.has(unitKey(unit)));
  await restockUnits(tx, order, goingBack, { actor: credit.actor, reason: 'refunded' });
  const own = order.units.filter(({ creditId }) => creditId === credit.id);
  if (order.cancelledAt === null) await uncountSales(tx, order, own);
}

/** Puts the units of a credit that came to nothing back on the job. */
export async function dropCredit(tx: Transaction, order: Order, { id }: Credit): Promise<void> {
  await orders.deleteCredit(tx, order, id);
  const returns = order.units.some(({ creditId, shipmentId }) => creditId === id && shipmentId === null);
  if (returns) await orders.raiseRevision(tx, order.id);
}

/** Lets the shopper off what is missing. Every unit stays on the order. */
export async function writeOff(tx: Transaction, order: Order, amount: Money, actor: string): Promise<void> {
  const plan = planCredit(order, await orders.creditsOf(tx, order.id), { units: [], charges: [] }, amount);
  const draft = { orderId: order.id, key: randomToken(), actor, reason: 'Accepted as paid', restock: [] };
  await orders.confirmCredit(tx, (await orders.addCredit(tx, { ...draft, ...plan })).id);
}
