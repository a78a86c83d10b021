import { expect, it } from 'vitest';
import { DAY } from '~/core/time/zone';
import { requireOrder } from '../../areas/orders';
import { dashboardOverview } from '../../views/dashboard/overview';
import { balancesCsv, listBalances } from '../../views/reports/balances';
import { eraseCustomer } from '../accounts/personal-data';
import { buy, stillShop } from '../accounts/sign-in.fixture';
import { resize, rows, teamOrder } from '../changes/changes.fixture';
import { configure, NEW_YORK, rowsOf, sell } from '../checkout/place-order.fixture';
import { cancelOrder } from '../fulfilment/manage-order';
import { shipOrder } from '../fulfilment/ship-order';
import { askForPayment } from './ask-for-payment';
import { recordPayment } from './record-payment';
import { remindOverdue } from './remind-overdue';
import { agree, inDays } from './terms.fixture';

const OWNER = { actor: 'owner' };

async function creditor() {
  const shop = await stillShop();
  const ball = await sell(shop, 2500);
  return {
    shop,
    async owe(payDays: number | null, entries = {}) {
      const { id } = await buy(shop, ball, entries);
      return agree(shop, id, { payDays });
    },
    /** Lets days pass, runs the job in two processes at once, and gives the order of each reminder so far. */
    async reminded(days: number) {
      shop.wait(days * DAY);
      await Promise.all([remindOverdue(shop), remindOverdue(shop)]);
      const sent = (await rowsOf(shop, 'outbox')).filter(({ kind }) => kind === 'payment-overdue');
      return sent.map(({ payload }) => JSON.parse(payload).orderId);
    },
  };
}

it('reminds on the day after the due day, then weekly, three times, and afresh for a new day', async () => {
  const { shop, owe, reminded } = await creditor();
  const { id } = await owe(30);
  const counts = [];
  for (const days of [30, 1, 6, 1, 7, 7]) counts.push((await reminded(days)).length);
  expect(counts).toEqual([0, 1, 1, 2, 3, 3]);
  await askForPayment(shop, id, { ...OWNER, dueOn: inDays(shop, 0), message: '' });
  expect(await reminded(1)).toHaveLength(4);
});

it('spares the paid, the cancelled and the erased, and everyone while reminders are off', async () => {
  const { shop, owe, reminded } = await creditor();
  const [paid, cancelled, owing] = [await owe(0), await owe(0), await owe(0)];
  const erased = await owe(0, { email: 'gone@example.com' });
  await recordPayment(shop, paid.id, OWNER);
  await cancelOrder(shop, cancelled.id, OWNER, true);
  await agree(shop, erased.id, { purchaseOrder: 'PO-GONE' });
  await shipOrder(shop, erased.id, OWNER);
  await eraseCustomer(shop, erased.customerId);
  await configure(shop, { overdue_reminder_days: 0 });
  expect(await reminded(1)).toEqual([]);
  await configure(shop, { overdue_reminder_days: 7 });
  expect(await reminded(0)).toEqual([owing.id]);

  await recordPayment(shop, erased.id, OWNER);
  await eraseCustomer(shop, erased.customerId);
  expect((await requireOrder(shop, erased.id)).purchaseOrder).toBeUndefined();
});

it('spares a customer who disputes a payment', async () => {
  const { shop, id, clock, stripe, hear, payOnline, mail } = await teamOrder({ isPaid: false, players: 3 });
  await agree(shop, id, { deposit: 5000, payDays: 0 });
  await payOnline();
  stripe.dispute();
  await hear();
  clock.now += 2 * DAY;
  await remindOverdue(shop);
  expect(await mail()).not.toContain('payment-overdue');
  expect((await listBalances(shop, { search: '', age: 'overdue' }, 1)).orders.total).toBe(1);
});

it('gives new days to pay for what a change adds to a paid order, and does not hold it', async () => {
  const { shop, id, clock, change, order } = await teamOrder({ isPaid: false, players: 3 });
  await agree(shop, id, { payDays: 10 });
  await recordPayment(shop, id, OWNER);
  clock.now += 20 * DAY;
  await change(rows(resize(1, '2xl')), { settle: 'ask' });
  expect(await order()).toMatchObject({ payment: 'partly-paid', dueOn: inDays(shop, 10) });
  expect((await shipOrder(shop, id, OWNER)).fulfilment).toBe('shipped');
});

it('lists what is owed by age and by customer, and exports it as text', async () => {
  const { shop, owe } = await creditor();
  const school = { email: 'oak@example.com', billing: { ...NEW_YORK, company: '=Oak School' } };
  for (const late of [91, 90, 61, 60, 31, 30, 1]) await owe(91 - late, school);
  await recordPayment(shop, (await owe(91)).id, { ...OWNER, amount: 1000 });
  await owe(null);
  shop.wait(91 * DAY);

  const { sums, customers, orders } = await listBalances(shop, { search: '' }, 1);
  const byAge = { current: 1500, '1-30': 5000, '31-60': 5000, '61-90': 5000, 'over-90': 2500 };
  expect(sums).toMatchObject([{ byAge, overdue: 17_500, total: 19_000 }]);
  expect(customers.rows.map(({ organisation, total }) => [organisation, total])).toEqual([
    ['=Oak School', 17_500],
    ['', 1500],
  ]);
  expect(orders.rows.map(({ daysOverdue }) => daysOverdue)).toEqual([91, 90, 61, 60, 31, 30, 1, 0]);
  expect((await dashboardOverview(shop, 'owner', 'week')).attention.overdue).toBe(7);

  let csv = '';
  for await (const part of balancesCsv(shop, { search: 'OAK', age: 'over-90' })) csv += part;
  const lines = csv.trim().split('\r\n');
  expect(lines).toHaveLength(2);
  expect(lines[1]).toContain("'=Oak School");
  expect(lines[1]).toMatch(/,91,0,USD,25.00,0.00,0.00,0.00,0.00,25.00$/);
});
