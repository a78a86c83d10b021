import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { DAY } from '~/core/time/zone';
import { letterFor, render } from '../../areas/mail/compose';
import { orderHistory, requireOrder } from '../../areas/orders';
import { addTaxRates } from '../../areas/tax';
import { emptyShop } from '../../shop.fixture';
import { orderRefunds } from '../../views/orders/order-refunds';
import { bestSellers } from '../../views/reports/best-sellers';
import { itemsCsv, ordersCsv } from '../../views/reports/export-orders';
import { refundsCsv } from '../../views/reports/export-refunds';
import { salesTotalIn } from '../../views/reports/sales';
import { salesBySource } from '../../views/reports/sales-by-source';
import { configure, pick, review, rowsOf, sell } from '../checkout/place-order.fixture';
import { cancelOrder } from '../fulfilment/manage-order';
import { followDisputes } from './follow-disputes';
import { paid } from './payments.fixture';
import { quoteRefund } from './quote-refund';
import { recordPayment } from './record-payment';
import { refundOrder } from './refund-order';

const STAFF = { actor: 'staff' };
const MONDAY = Date.parse('2026-03-02T12:00Z');
const ONE_BALL = { units: [{ key: '0.1', count: 1 }] };
const dayOf = (first: number, day: number) => ({ from: first + (day - 0.5) * DAY, to: first + (day + 0.5) * DAY });

/** Three balls at $20 and $10 of shipping, with taxes of 5% and 10% on top: $80.50, ordered on a Monday. */
async function sale({ paymentMethod = 'bacs', payments = [8050] } = {}) {
  const clock = { now: MONDAY };
  const shop = await emptyShop(() => clock.now);
  const shipping_zones = [{ name: 'All', methods: [{ kind: 'flat', label: 'Post', cost: 1000 }] }];
  await configure(shop, { shipping_zones, time_zone: 'UTC', pay_on_delivery: true });
  const rate = { country: 'US', shipping: true };
  const rates = [
    { ...rate, name: 'State', percent: '5', priority: 1 },
    { ...rate, name: 'City', percent: '10', priority: 2 },
  ];
  await shop.transaction((tx) => addTaxRates(tx, rates));
  await pick(shop, 'cart', await sell(shop, 2000, 5), 3);
  const { id } = await (await review(shop, 'cart', { paymentMethod })).place();
  for (const amount of payments) await recordPayment(shop, id, { ...STAFF, amount });
  let requests = 0;
  return {
    shop,
    id,
    nextDay: () => (clock.now += DAY),
    refund: (asked = {}) => refundOrder(shop, id, { ...STAFF, key: `request ${++requests}`, ...asked }),
    sales: () => Promise.all([0, 1, 2].map(async (day) => (await salesTotalIn(shop, dayOf(MONDAY, day))).sales)),
    async mail() {
      const entries = (await rowsOf(shop, 'outbox')).filter(({ kind }) => kind === 'order-refunded');
      return Promise.all(entries.map(async (entry) => render(shop, await letterFor(shop, entry), 'http://127.0.0.1')));
    },
  };
}

it('writes a later refund in the history as a refund, with the charge that it was for', async () => {
  const { shop, id, refund } = await sale();
  await refund(ONE_BALL);
  await refund({ charges: ['shipping'] });
  const written = { kind: 'note', value: 'refund', detail: 'Refunded $11.50 for Post' };
  expect((await orderHistory(shop, id)).at(-1)).toMatchObject(written);
});

async function parsed(csv: AsyncIterable<string>) {
  let text = '';
  for await (const part of csv) text += part;
  return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
}

describe('the preview of a refund', () => {
  it('gives the amount and tax that the refund then has, and stores nothing', async () => {
    const { shop, id, refund } = await sale();
    const asked = { ...ONE_BALL, charges: ['shipping'] };
    const before = await requireOrder(shop, id);
    expect(await quoteRefund(shop, id, asked)).toMatchObject({
      ...{ credit: 3450, amount: 3450, leavingJob: 1, cancels: false, balanceDue: 0 },
      taxes: [{ amount: 150 }, { amount: 300 }],
      shares: [{ amount: 3450, byHand: true }],
    });
    expect(await requireOrder(shop, id)).toEqual(before);
    expect(await refund(asked)).toMatchObject({ amount: 3450, credit: { taxes: [150, 300] } });
  });

  it('says that the order is cancelled, and that the shipping is still held, when all the goods go', async () => {
    const { shop, id, refund } = await sale();
    const asked = { units: [{ key: '0.1', count: 3 }] };
    expect(await quoteRefund(shop, id, asked)).toMatchObject({ cancels: true, balanceDue: -1150 });
    await refund(asked);
    expect((await requireOrder(shop, id)).fulfilment).toBe('cancelled');
  });

  it('takes goods off a balance due before it returns a deposit, unless the order is cancelled', async () => {
    const { shop, id } = await sale({ payments: [3000] });
    expect(await quoteRefund(shop, id, ONE_BALL)).toMatchObject({ credit: 2300, amount: 0, balanceDue: 2750 });
    await cancelOrder(shop, id, STAFF, true);
    expect(await quoteRefund(shop, id, ONE_BALL)).toMatchObject({ amount: 2300, balanceDue: -700 });
  });
});

it('refuses a key that was used for other goods', async () => {
  const { refund } = await sale();
  for (const _ of [1, 2]) expect((await refund({ key: 'k', ...ONE_BALL })).amount).toBe(2300);
  await expect(refund({ key: 'k', charges: ['shipping'] })).rejects.toThrow('That key was used for something else');
});

describe('the shopper', () => {
  it('gets one mail for a refund that draws on two payments, with its goods and tax', async () => {
    const { refund, mail } = await sale({ payments: [7050, 1000] });
    expect((await refund({ ...ONE_BALL, reason: 'Rude coach' })).refunds).toHaveLength(2);
    const sent = await mail();
    expect(sent.map(({ subject }) => subject)).toEqual(['$23.00 is being refunded on order #1']);
    expect(sent[0].text).toMatch(/1 × Ball\W+\$23\.00.*State \(5%\)\W+\$1\.00.*City \(10%\)\W+\$2\.00/s);
    expect(sent[0].text).not.toContain('Rude');
  });

  it('reads the new total, and is not told that a transfer has been sent back', async () => {
    const { refund, mail } = await sale();
    await refund(ONE_BALL);
    const [{ text }] = await mail();
    expect(text).toMatch(
      /Total:? \$80\.50\s+Taken off the total:? -\$23\.00\s+New total:? \$57\.50\s+Paid:? \$80\.50\s+Refunded:? -\$23\.00/,
    );
    expect(text).toContain('1 item refunded');
    expect(text).toContain('may not have been sent yet');
    expect(text).not.toMatch(/Refund sent|have refunded/i);
  });

  it('is shown no new total to pay for a cancelled order', async () => {
    const { refund, mail } = await sale();
    await refund({ units: [{ key: '0.1', count: 3 }] });
    const [{ text }] = await mail();
    expect(text).toMatch(/To be refunded:? \$11\.50/);
    expect(text).not.toContain('New total');
  });

  it('is told of goods that only come off what they owe', async () => {
    const { shop, id, refund, mail } = await sale({ payments: [] });
    await refund(ONE_BALL);
    expect(await mail()).toMatchObject([{ text: expect.stringContaining('$23.00 taken off the total') }]);
    expect((await mail())[0].text).toContain('1 item removed');
    expect(await orderRefunds(shop, await requireOrder(shop, id))).toMatchObject([{ credit: 2300, returned: 0 }]);
  });
});

describe('sales', () => {
  it('count each refund on its own day, by source too, and leave the order’s day alone', async () => {
    const { shop, nextDay, refund, sales } = await sale();
    nextDay();
    await refund(ONE_BALL);
    expect(await bestSellers(shop, dayOf(MONDAY, 0), 5)).toMatchObject([{ units: 2, sales: 4000 }]);
    expect(await salesBySource(shop, dayOf(MONDAY, 1))).toMatchObject([{ orders: 0, sales: -2300 }]);
    nextDay();
    await refund();
    expect(await sales()).toEqual([8050, -2300, -5750]);
    expect(await bestSellers(shop, dayOf(MONDAY, 0), 5)).toEqual([]);
  });

  it('lose a paid order when it is cancelled, and not again when it is refunded', async () => {
    const { shop, id, nextDay, refund, sales } = await sale();
    nextDay();
    await cancelOrder(shop, id, STAFF, true);
    nextDay();
    await refund();
    expect(await sales()).toEqual([8050, -8050, 0]);
  });

  it.each(['bacs', 'cod'])('never hold an order by %s that was cancelled before it was paid', async (paymentMethod) => {
    const { shop, id, nextDay, refund, sales } = await sale({ paymentMethod, payments: [] });
    nextDay();
    await cancelOrder(shop, id, STAFF, true);
    nextDay();
    await recordPayment(shop, id, STAFF);
    await refund();
    expect(await sales()).toEqual([0, 0, 0]);
  });

  it('keep an order that is on hold, lose what a dispute takes on its day, and regain it once it is paid', async () => {
    const { shop, id, clock, provider, later, state } = await paid('stripe');
    const first = clock.now;
    const sales = () => Promise.all([0, 1, 2].map(async (day) => (await salesTotalIn(shop, dayOf(first, day))).sales));
    provider.dispute({ amount: 2000 });
    await followDisputes(shop);
    expect([(await state()).fulfilment, await sales()]).toEqual(['waiting', [5000, 0, 0]]);
    await later(DAY);
    provider.endDispute('lost');
    await followDisputes(shop);
    expect(await parsed(refundsCsv(shop, {}))).toMatchObject([
      { Kind: 'Lost to a dispute', 'Money returned': '20.00' },
    ]);
    await later(DAY);
    await recordPayment(shop, id, STAFF);
    expect(await sales()).toEqual([5000, -2000, 2000]);
  });
});

it('exports a refund with its date, its items and each of its taxes', async () => {
  const { shop, nextDay, refund } = await sale();
  nextDay();
  await refund({ ...ONE_BALL, reason: '=Too small' });
  nextDay();
  await refund({ charges: ['shipping'] });

  expect(await parsed(ordersCsv(shop, {}))).toMatchObject([
    {
      ...{ Tax: '10.50', Total: '80.50', Refunded: '34.50', 'Refunded tax': '4.50', Credited: '34.50' },
      ...{ 'Refund dates': '2026-03-03, 2026-03-04', 'Total after refunds': '46.00', 'Tax after refunds': '6.00' },
    },
  ]);
  expect(await parsed(itemsCsv(shop, {}))).toMatchObject([
    {
      Quantity: '3',
      Amount: '60.00',
      'Refunded quantity': '1',
      'Refunded including tax': '23.00',
      'Refund dates': '2026-03-03',
    },
  ]);
  const columns = ['Date', 'Kind', 'Item', 'Quantity', 'Net', 'Tax rate', 'Tax', 'Amount', 'Money returned', 'Reason'];
  const rows = async (query) => (await parsed(refundsCsv(shop, query))).map((row) => columns.map((name) => row[name]));
  const all = [
    ['2026-03-03 12:00', 'Goods', 'Ball', '1', '20.00', '5', '1.00', '21.00', '21.00', "'=Too small"],
    ['2026-03-03 12:00', 'Goods', 'Ball', '', '0.00', '10', '2.00', '2.00', '2.00', "'=Too small"],
    ['2026-03-04 12:00', 'Shipping', 'Post', '', '10.00', '5', '0.50', '10.50', '10.50', ''],
    ['2026-03-04 12:00', 'Shipping', 'Post', '', '0.00', '10', '1.00', '1.00', '1.00', ''],
  ];
  expect(await rows({})).toEqual(all);
  expect(await rows({ from: '2026-03-04' })).toEqual(all.slice(2));
  expect(await rows({ to: '2026-03-02' })).toEqual([]);
});
