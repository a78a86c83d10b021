import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { sum } from '~/core/money/money';
import { unitKey } from '~/core/orders/units';
import { saveStoreItems } from '../../areas/clubs';
import { saveCoupon } from '../../areas/coupons';
import { accountsOf, statementOf } from '../../views/organiser/accounts';
import { itemsCsv, ordersCsv } from '../../views/reports/export-orders';
import { rows, texts } from '../changes/changes.fixture';
import { remakeGarments } from '../changes/remake-garments';
import { applyCancellation } from '../fulfilment/cancel-order';
import { releaseFromStore } from '../fulfilment/manage-order';
import { shipOrder } from '../fulfilment/ship-order';
import { followDisputes } from '../payments/follow-disputes';
import { HERE, payingShop } from '../payments/payments.fixture';
import { settlePayments } from '../payments/settle-payment';
import { startPayment } from '../payments/start-payment';
import { hawks } from './organiser.fixture';
import { recordPayout, undoPayout } from './payouts';

const one = (key: string) => ({ units: [{ key, count: 1 }] });

function booksOf({ shop, store: usual }) {
  const account = async (store = usual) => (await accountsOf(shop, store))[0];
  const request = async (store = usual, more = {}) => {
    const { key, version, due } = await account(store);
    return { storeId: store.id, currency: key, version, amount: due, reference: '', ...more };
  };
  return {
    ...{ account, request, earned: async () => (await account()).earned },
    payOut: async (store = usual, more = {}) => recordPayout(shop, await request(store, more)),
  };
}

it('earns once an order is a sale, at the rule it was sold under, and follows refunds and a cancellation', async () => {
  const world = await hawks();
  const { add, place, pay, buy, refund, shop, store, items } = world;
  const { earned } = booksOf(world);
  await add('ann', 'Ava', '7');
  await add('ann', 'Ava', null, { item: 'shorts', quantity: 2 });
  const id = await place('ann');
  const kit = await buy('bob', 'Ben', null, { item: 'kit' });
  expect(await earned()).toBe(1000);
  await shop.transaction((tx) =>
    saveStoreItems(
      tx,
      store.id,
      Object.values(items).map((item) => ({ ...item, share: { amount: 1 } })),
    ),
  );
  await pay(id);
  expect(await earned()).toBe(1000 + 800 + 700);

  await refund(id, one('1.1'));
  expect(await earned()).toBe(1000 + 800 + 350);
  // A fifth of the $105.11 that is left.
  await refund(id, { amount: 2102 });
  expect(await earned()).toBe(1000 + 920);
  const shorts = (await world.order(kit)).units[1].amount;
  await refund(kit, one('1.1'));
  expect(await earned()).toBe(1000 - Math.round((1000 * shorts) / 8500) + 920);
  await shop.transaction((tx) => applyCancellation(tx, kit, { actor: 'owner' }));
  expect(await earned()).toBe(920);

  const lastCells = async (csv) => {
    let text = '';
    for await (const part of csv(shop, { search: '' })) text += part;
    return Papa.parse(text.trim())
      .data.filter(([number]) => number === `${id}`)
      .map((row) => row.slice(-4).join('|'));
  };
  expect(await lastCells(ordersCsv)).toEqual(['River Hawks club store|Ava|Under 12|9.20']);
  expect((await lastCells(itemsCsv)).map((cells) => cells.split('|')[3])).toEqual(['6.40', '2.80']);
});

it('counts what a change adds once it is paid, a coupon at once, and a remake never', async () => {
  const world = await hawks({ settings: { prices_include_tax: true } });
  const { add, place, pay, change, shop, store, order } = world;
  const { earned } = booksOf(world);
  await shop.transaction((tx) =>
    saveCoupon(tx, { code: 'HALF', storeId: store.id, benefit: { kind: 'percent', percent: '50' } }),
  );
  await add('ann', 'Ava', '7');
  await add('ann', 'Ava', null, { item: 'shorts' });
  const id = await place('ann', { coupon: 'HALF' });
  await pay(id);
  // Half of $8, and a tenth of $17.50 less its 7.25% of tax.
  expect(await earned()).toBe(400 + 163);

  await change(id, rows({ number: null, answers: texts({ number: '7' }) }));
  expect(await earned()).toBe(563);
  await pay(id);
  expect(await earned()).toBe(963);
  await change(id, rows({ number: 2, quantity: 0 }));
  expect(await earned()).toBe(563);

  await releaseFromStore(shop, id, { actor: 'owner' });
  await shipOrder(shop, id, { actor: 'owner', tracking: { carrier: '', number: '', url: '' } });
  const { revision } = await order(id);
  await remakeGarments(shop, id, { ...one('0.1'), actor: 'owner', key: 'again', revision, reason: 'Misprint' });
  expect((await statementOf(shop, world, {})).byItem).toEqual([
    { item: 'Jersey', count: 1, amount: 400 },
    { item: 'Shorts', count: 1, amount: 163 },
  ]);
});

it('loses the share with a dispute, and only once that is lost', async () => {
  const { shop, stripe } = await payingShop();
  const world = await hawks({ on: shop });
  const { earned } = booksOf(world);
  await world.add('ann', 'Ava', '7');
  const id = await world.place('ann', { paymentMethod: 'stripe' });
  await startPayment(shop, await world.order(id), 'stripe', HERE);
  stripe.pay();
  await settlePayments(shop, id, () => true);
  stripe.dispute();
  await followDisputes(shop);
  expect(await earned()).toBe(800);
  stripe.endDispute('lost');
  await followDisputes(shop);
  expect(await earned()).toBe(0);
});

it('records a payout once, refuses a stale one, and carries a later refund to the next store', async () => {
  const world = await hawks();
  const { buy, refund, shop, club, store, openStore } = world;
  const { account, request, payOut } = booksOf(world);
  const first = await buy('ann', 'Ava', '7');
  const stale = await request();
  await buy('bob', 'Ben', '8');
  await expect(recordPayout(shop, stale)).rejects.toThrow('now comes to $16.00');
  await expect(payOut(store, { amount: 1601 })).rejects.toThrow('at most the $16.00');
  const asked = await request();
  const [payout, again] = await Promise.all([recordPayout(shop, asked), recordPayout(shop, asked)]);
  expect(again).toBe(payout);
  const paid = await statementOf(shop, world, { payout });

  await refund(first, one('0.1'));
  expect(await statementOf(shop, world, { payout })).toEqual(paid);
  expect(await account()).toMatchObject({ earned: 800, paidOut: 1600, due: -800 });
  const autumn = await openStore({ slug: 'autumn', title: 'Autumn' });
  await buy('cat', 'Cy', '9', { items: autumn.items, item: 'kit' });
  expect(await statementOf(shop, { club, store: autumn.store }, {})).toMatchObject({
    due: 200,
    lines: [
      { player: 'Ava', kind: 'takenOff', amount: -800, from: store.title },
      { player: 'Cy', amount: 1000 },
    ],
  });
  const second = await payOut(autumn.store);
  expect(await account()).toMatchObject({ fromOthers: 800, due: 0 });

  await expect(undoPayout(shop, store.id, payout)).rejects.toThrow('Undo that first');
  for (const id of [second, second, payout]) await undoPayout(shop, store.id, id);
  await expect(recordPayout(shop, asked)).rejects.toThrow('has changed');
  expect([(await account()).due, (await account(autumn.store)).due]).toEqual([800, 1000]);
});

it.each([1, 2])(
  'keeps earned less paid out equal to what is carried forward, in random season %i',
  async (seed) => {
    let state = seed * 7919 + Number(process.env.FUZZ_SEED ?? 0);
    const below = (count: number) => {
      state = (state * 48_271) % 2_147_483_647;
      return state % count;
    };
    const world = await hawks({ settings: { prices_include_tax: seed === 2 } });
    const { shop, club, buy, refund, order } = world;
    const { account, payOut } = booksOf(world);
    const sales = [world, await world.openStore({ slug: 'autumn' })];
    const ids: number[] = [];
    const paid: { id: number; sale: object; statement: object }[] = [];

    for (let step = 0; step < 45; step++) {
      const sale = sales[below(2)];
      const sold = ids.length > 0 ? await order(ids[below(ids.length)]) : null;
      const left = sold?.cancelledAt === null ? sold.totals.total - sold.credited : 0;
      const unit = sold?.units.filter(({ creditId }) => creditId === null)[0];
      const { due } = await account(sale.store);
      const move = below(9);
      if (move === 0 && left > 0 && unit) await refund(sold.id, one(unitKey(unit)));
      else if (move === 1 && left > 0) await refund(sold.id, { amount: 1 + below(left) });
      else if (move === 2 && left > 0)
        await shop.transaction((tx) => applyCancellation(tx, sold.id, { actor: 'owner' }));
      else if (move === 3 && paid.length > 0) await undoPayout(shop, sale.store.id, paid.pop().id);
      else if (move < 6 && due > 0) {
        const id = await payOut(sale.store, { amount: below(2) ? due : 1 + below(due) });
        paid.push({ id, sale, statement: await statementOf(shop, sale, { payout: id }) });
      } else {
        const more = { items: sale.items, item: ['jersey', 'shorts', 'kit'][below(3)], quantity: 1 + below(3) };
        ids.push(await buy(`parent${step}`, `Player ${step}`, null, more));
      }

      const accounts = await Promise.all(sales.map(({ store }) => account(store)));
      const open = await Promise.all(sales.map(({ store }) => statementOf(shop, { club, store }, {})));
      // A late difference is on both stores' statements until one of them is paid.
      const lines = new Map(open.flatMap((each) => each.lines.map(({ id, amount }) => [id, amount])));
      expect(sum(accounts.map(({ earned, paidOut }) => earned - paidOut))).toBe(
        open[0].broughtForward + sum(lines.values()),
      );
      expect(accounts.map((each) => each.due)).toEqual(open.map((each) => each.due));
      for (const { id, sale: own, statement } of paid)
        expect(await statementOf(shop, own, { payout: id })).toEqual(statement);
    }

    for (const id of ids) await shop.transaction((tx) => applyCancellation(tx, id, { actor: 'owner' }));
    for (const { store } of sales) expect((await account(store)).earned).toBe(0);
  },
  60_000,
);
