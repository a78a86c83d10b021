import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lacksApproval, unapproved } from '~/core/approvals/approval';
import { sum } from '~/core/money/money';
import { balanceDue } from '~/core/orders/balance';
import { saleValue } from '~/core/orders/sale-value';
import { countOf, grossOf, unitKey, unitState } from '~/core/orders/units';
import { garmentsOf } from '~/core/production/garments';
import { changesOf, creditsOf, firstSold, requireOrder } from '../areas/orders';
import { Refusal } from '../platform/refusal';
import { workOrder } from '../views/orders/work-order';
import { unitsLeft } from './checkout/place-order.fixture';
import { expectLedgerBalanced } from './fulfilment/restock-order.fixture';
import { lives, place, STEPS, sales, tradingShop } from './order-lives.fixture';

const { FUZZ_SEED = 20_261_231, FUZZ_RUNS = 51 } = process.env;
const KEYED = /^(pay (part|all)|refund (units|charges|an amount|all)|ship |change |remake)/;

/** Chance seldom takes these steps in this order. */
const RARE_LIVES = [
  ['pay part', 'release', 'ship part', 'undo a shipment', 'refund units', 'cancel'],
  ['pay all', 'ship all', 'deliver', 'refund all'],
  ['pay all', 'ask for approval', 'make', 'answer the proof', 'change a name', 'ship all', 'do without approval'],
  ['pay online', 'change a fee', 'change a quantity'],
  ['set a deposit', 'pay online', 'ask for payment', 'set days to pay', 'ship part'],
  ['pay part', 'pay online', 'refund all', 'bounce a refund'],
  ['pay all', 'change as the shopper', 'change by a late player', 'make', 'change at the price as sold', 'refund all'],
  [
    'pay all',
    'change the address',
    'change a size',
    'change a name',
    'change a fee',
    'pay online',
    'ship all',
    'remake',
  ],
].map((names) => [
  { names: ['ADA', 'BO'], balls: 3, books: 1, coupon: 'SOME', taxIncluded: false, paymentMethod: 'bacs' },
  names.map((name) => [name, name.startsWith('change') ? 1282 : name === 'make' ? 1001 : 1000]),
]);

const own = (shop, table: string, id: number) =>
  shop.db.selectFrom(table).selectAll().where('order_id', '=', id).execute();
const amountOf = (parts) => sum(parts.map(({ amount }) => amount));
const taxesOf = (parts, { totals }) => totals.taxes.map((_, rate) => sum(parts.map(({ taxes }) => taxes[rate] ?? 0)));

async function expectMoneyToAddUp({ shop, stripe }, order) {
  const { totals, units, charges } = order;
  const parts = [...units, ...charges];
  expect(sum(parts.map((part) => grossOf(part, totals.taxIncluded)))).toBe(totals.total);
  expect(sum(parts.map(({ discount }) => discount))).toBe(totals.discount);
  expect(taxesOf(parts, order)).toEqual(totals.taxes.map(({ amount }) => amount));
  expect(sum(order.groups.map(({ total }) => total))).toBe(totals.subtotal);
  for (const { amount, discount, waived = 0, taxes } of parts) {
    expect(Math.min(0, amount - discount, discount - waived, waived, ...taxes)).toBe(0);
  }
  for (const { id, total, rows } of order.groups.flatMap(({ lines }) => lines)) {
    expect([amountOf(units.filter(({ lineId }) => lineId === id)), amountOf(rows)]).toEqual([total, total]);
  }

  const credits = await creditsOf(shop, order.id);
  for (const credit of credits) {
    expect([amountOf(credit.items), taxesOf(credit.items, order)]).toEqual([credit.amount, taxesOf([credit], order)]);
    expect(Math.min(0, ...credit.items.flatMap(({ amount, taxes }) => [amount, ...taxes]))).toBe(0);
    const named = credit.items.filter(({ kind }) => kind === 'unit');
    expect(countOf(named)).toBe(countOf(units.filter(({ creditId }) => creditId === credit.id)));
  }
  const left = totals.total - amountOf(credits);
  const taxLeft = taxesOf(credits, order).map((tax, rate) => totals.taxes[rate].amount - tax);
  expect(Math.min(left, ...taxLeft)).toBeGreaterThanOrEqual(0);
  if (left === 0) expect(sum(taxLeft)).toBe(0);

  // What was first sold and each change's difference add up to today's order, less what changes took off it.
  const { totals: first } = (await firstSold(shop, order.id)) ?? order;
  const differences = (await changesOf(shop, order.id)).map(({ difference }) => difference);
  const removals = credits.filter(({ key }) => key.startsWith('change '));
  expect(first.total + sum(differences.map(({ total }) => total))).toBe(totals.total - amountOf(removals));
  expect(first.total + amountOf(await own(shop, 'sale_changes', order.id))).toBe(saleValue(order));
  if (balanceDue({ ...order, cancelledAt: null }) <= 0) expect(units.filter((unit) => unit.awaitsPayment)).toEqual([]);

  const payments = await own(shop, 'payments', order.id);
  const refunds = (await own(shop, 'refunds', order.id)).filter(({ state }) => state === 'done' || state === 'pending');
  const afterChanges = order.fulfilment === 'cancelled' ? 0 : left;
  expect(amountOf(payments) - amountOf(refunds) + balanceDue(order)).toBe(afterChanges);
  for (const { id, amount, method, charge } of payments) {
    const back = amountOf(refunds.filter(({ payment_id }) => payment_id === id));
    expect(back).toBeLessThanOrEqual(amount);
    const atProvider = stripe.refunds.filter((each) => each.payment_intent === charge && each.status !== 'failed');
    if (method === 'stripe') expect(back).toBe(amountOf(atProvider));
  }
  if (['unpaid', 'partly-paid'].includes(order.payment) && order.fulfilment !== 'cancelled') {
    expect(balanceDue(order)).toBeGreaterThan(0);
  }
}

function expectEachUnitOnce({ shop }, order) {
  for (const [position, { lines }] of order.groups.entries()) {
    const units = order.units.filter(({ group }) => group === position);
    const numbers = units.flatMap(({ number, count }) => Array.from({ length: count }, (_, at) => number + at));
    expect(numbers).toEqual(Array.from({ length: sum(lines.map(({ quantity }) => quantity)) }, (_, at) => at + 1));
    for (const { id, quantity } of lines) expect(countOf(units.filter(({ lineId }) => lineId === id))).toBe(quantity);
  }

  const inState = (...states: string[]) => order.units.filter((unit) => states.includes(unitState(order, unit)));
  const [toMake, shipped] = [inState('to-make', 'made'), inState('shipped')];
  const job = garmentsOf(workOrder(shop, order).groups);
  expect(job.map(({ key, count }) => [key, count])).toEqual(toMake.map((unit) => [unitKey(unit), unit.count]));
  const fitting = [
    ['cancelled'],
    ['shipped', 'delivered'],
    ['waiting', 'approval', 'ready', 'making'],
    ['partly-shipped'],
  ][Number(shipped.length > 0) + 2 * Number(toMake.length > 0)];
  expect(fitting).toContain(order.fulfilment);
  if (order.payment === 'refunded') expect(toMake).toEqual([]);
}

/** Nothing is made or sent unapproved, and no approval outlives a change to its garment. */
function expectApprovalToHold(before, order, step: string) {
  const earlier = new Map(before.units.map((unit) => [unitKey(unit), unit]));
  for (const unit of order.units) {
    const was = earlier.get(unitKey(unit));
    if (lacksApproval(unit)) expect([unit.shipmentId, unitState(order, unit) === 'made']).toEqual([null, false]);
    if (was?.approval && step.startsWith('change') && unit.revision > was.revision)
      expect(unit.approval).toBe('awaited');
  }
  if (order.fulfilment === 'approval') expect(unapproved(order)).not.toEqual([]);
}

async function expectStockToAddUp({ shop, counted }, order, before: Record<number, number>) {
  const blanks = order.groups.flatMap(({ productId, lines }) =>
    lines.map(({ id, variationId }) => [id, variationId ?? productId]),
  );
  const blankOf = new Map(blanks);
  const spoiled = (await own(shop, 'stock_movements', order.id)).filter(({ reason }) => reason === 'spoiled');
  for (const itemId of counted) {
    const out = order.units.filter(({ lineId, restocked }) => blankOf.get(lineId) === itemId && !restocked);
    const lost = sum(spoiled.flatMap(({ item_id, change }) => (item_id === itemId ? -change : [])));
    expect(await unitsLeft(shop, itemId)).toBe(before[itemId] - countOf(out) - lost);
  }
}

async function everything({ shop }, id: number) {
  const tables = [
    'order_units',
    'credits',
    'payments',
    'refunds',
    'order_history',
    'stock_movements',
    'sale_changes',
    'order_changes',
  ];
  const rows = [await requireOrder(shop, id), await shop.db.selectFrom('stock').selectAll().execute()];
  for (const table of tables) rows.push((await own(shop, table, id)).map((row) => JSON.stringify(row)).sort());
  return [...rows, await shop.db.selectFrom('outbox').select(shop.db.fn.countAll().as('mail')).execute()];
}

it('keeps an order’s money, units and stock in step through random lives', { timeout: 1_200_000 }, async () => {
  const world = await tradingShop();
  const { shop, counted } = world;
  const effective = new Set();
  const states = new Set();

  const holds = async (sale, steps) => {
    const stock = {};
    for (const itemId of counted) stock[itemId] = await unitsLeft(shop, itemId);
    let order = await place(world, sale);
    const { id } = order;
    const repeatable = [];
    for (const [at, [name, dice]] of steps.entries()) {
      const before = order;
      const run = STEPS[name](world, order, dice, `key ${at}`);
      const refusal = await run().then(
        () => null,
        (error) => (error instanceof Refusal ? error : Promise.reject(error)),
      );
      order = await requireOrder(shop, id);
      if (JSON.stringify(order) !== JSON.stringify(before)) effective.add(name);
      if (!refusal && KEYED.test(name)) repeatable.push(run);
      states.add(order.payment).add(order.fulfilment);

      await expectMoneyToAddUp(world, order);
      expectEachUnitOnce(world, order);
      expectApprovalToHold(before, order, name);
      await expectStockToAddUp(world, order, stock);
    }

    await expectLedgerBalanced(shop);
    const ended = await everything(world, id);
    // One whose refund has bounced since says so, and that changes nothing either.
    for (const run of repeatable) await run().catch((error) => expect(error.message).toMatch(/^The refund failed/));
    expect(await everything(world, id)).toEqual(ended);
  };
  await fc.assert(fc.asyncProperty(sales, lives, holds), {
    seed: Number(FUZZ_SEED),
    numRuns: Number(FUZZ_RUNS),
    examples: RARE_LIVES,
  });

  expect([...effective].sort()).toEqual(Object.keys(STEPS).sort());
  expect([...states]).toEqual(
    expect.arrayContaining(['approval', 'partly-paid', 'refunded', 'partly-shipped', 'delivered']),
  );
});
