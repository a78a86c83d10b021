import { describe, expect, it } from 'vitest';
import { balanceDue } from '~/core/orders/balance';
import { DAY, HOUR } from '~/core/time/zone';
import { enrol } from '../../areas/accounts';
import { letterFor, render } from '../../areas/mail/compose';
import { claimOrders, describeOrder } from '../../areas/orders';
import { paymentsOf } from '../../areas/payments';
import { hasBought } from '../../areas/reviews';
import { whyUnsettled } from '../../views/customers/unsettled-orders';
import { rowsOf } from '../checkout/place-order.fixture';
import { cancelOrder, releaseOrder } from '../fulfilment/manage-order';
import { shipOrder } from '../fulfilment/ship-order';
import { expireTransfers } from './expire-transfers';
import { ONLINE, ordered } from './payments.fixture';
import { recordPayment } from './record-payment';
import { refundOrder } from './refund-order';

const actor = 'owner';
const BANK = [{ label: 'IBAN', value: 'DE02120300000000202051' }];
const ONE_BALL = { key: 'one ball', actor, lines: [{ line: 1, units: 1 }] };

/** An order for $50, of which `deposit` has come. */
async function withDeposit(method = 'bacs', deposit = 2000) {
  const sale = await ordered(method, { settings: { bank_details: BANK, pay_on_delivery: true } });
  const { shop, id, order } = sale;
  const record = (amount?: number, key?: string) => recordPayment(shop, id, { actor, amount, key });
  if (deposit > 0) await record(deposit);
  return {
    ...sale,
    record,
    view: async () => describeOrder(shop, await order()),
    /** The text of each waiting mail of a kind, or null for one that would no longer be sent. */
    async mails(kind: string) {
      const entries = (await rowsOf(shop, 'outbox')).filter((entry) => entry.kind === kind).sort((a, b) => a.id - b.id);
      const letters = await Promise.all(entries.map((entry) => letterFor(shop, entry)));
      const sent = await Promise.all(letters.map((letter) => letter && render(shop, letter, 'https://shop.example')));
      return sent.map((mail) => mail && `${mail.subject} ${mail.text}`.replace(/\s+/g, ' '));
    },
  };
}

describe('a part payment', () => {
  it('leaves the order waiting, with a mail that asks for the balance, until the rest comes', async () => {
    const { record, state, view, mails } = await withDeposit();
    expect(await state()).toMatchObject({ payment: 'partly-paid', fulfilment: 'waiting', flags: [] });
    expect(await view()).toMatchObject({ received: 2000, balanceDue: 3000, bankDetails: BANK, transferBy: null });
    const [mail] = await mails('part-paid');
    expect(mail).toContain('Your payment of $20.00 has arrived. The balance due is $30.00.');
    expect(mail).toMatch(/Send \$30\.00 to this account.*DE02120300000000202051.*Pay \$30\.00 online/);

    await record();
    expect(await state()).toMatchObject({ payment: 'paid', fulfilment: 'ready', flags: [] });
    expect(await view()).toMatchObject({ balanceDue: 0, bankDetails: [], balancePath: null });
    expect(await mails('part-paid')).toEqual([null]);
    expect(await mails('order-paid')).toEqual([expect.stringContaining('Your payment of $30.00 has arrived')]);
  });

  it('is recorded once for a key, even at the same instant, and the key fits no other amount', async () => {
    const { record, order, mails } = await withDeposit('bacs', 0);
    await Promise.all([record(3000, 'statement 7'), record(3000, 'statement 7')]);
    await record(3000, 'statement 7');
    await expect(record(1000, 'statement 7')).rejects.toThrow('used for something else');
    expect((await order()).received).toBe(3000);
    expect(await mails('part-paid')).toHaveLength(1);
  });

  it('cannot exceed the balance, also when two are recorded at once', async () => {
    const { record, order } = await withDeposit();
    const outcomes = await Promise.allSettled([record(2000), record(2000)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(balanceDue(await order())).toBe(1000);
  });

  it('leaves the pay page open when its amount is refused', async () => {
    const { record, stripe } = await withDeposit('stripe', 0);
    for (const amount of [0, -1, 0.5, 5001]) await expect(record(amount)).rejects.toThrow('at most the $50.00');
    expect(stripe.sessions).toMatchObject([{ status: 'open' }]);
  });

  it.each([0, 2000])('keeps a transfer from lapsing, with %i of it sent back', async (back) => {
    const { shop, id, clock, state } = await withDeposit();
    if (back > 0) await refundOrder(shop, id, { key: 'back', actor, amount: back });
    for (let week = 0; week < 4; week++) {
      clock.now += 7 * DAY;
      await expireTransfers(shop);
    }
    expect(await state()).toMatchObject({ fulfilment: 'waiting', stock: 3 });
    expect((await state()).mail).not.toContain('transfer-due');
  });

  it('is flagged for a refund when the order is cancelled, and nothing more is asked for', async () => {
    const { shop, id, state, view, mails, choose } = await withDeposit();
    await cancelOrder(shop, id, { actor }, true);
    expect(await state()).toMatchObject({ fulfilment: 'cancelled', stock: 5, flags: ['refund-due'] });
    expect(await view()).toMatchObject({ balanceDue: -2000, toPay: null, bankDetails: [], balancePath: null });
    expect(await mails('part-paid')).toEqual([null]);
    expect(await choose('stripe')).toContain('/order-received/');
  });

  it('lets the owner make and send the order, whose shopper is not erased before the balance comes', async () => {
    const { shop, id, order, record, view } = await withDeposit();
    await expect(shipOrder(shop, id, { actor })).rejects.toThrow();
    await releaseOrder(shop, id, { actor });
    await shipOrder(shop, id, { actor });
    expect(await view()).toMatchObject({ fulfilment: 'shipped', balanceDue: 3000, bankDetails: BANK });
    expect(await whyUnsettled(shop, await order())).toBe('has a balance due');
    await record();
    expect(await whyUnsettled(shop, await order())).toBeNull();
  });

  it('makes a verified buyer only once the order may be made', async () => {
    const { shop, id, order } = await withDeposit();
    const { email, groups, customerId } = await order();
    const account = await shop.transaction(async (tx) => {
      const made = await enrol(tx, { email, role: 'customer', firstName: 'Dana', lastName: 'Reyes' }, '');
      await claimOrders(tx, customerId, made.id);
      return made;
    });
    expect(await hasBought(shop, account.id, groups[0].productId)).toBe(false);
    await releaseOrder(shop, id, { actor });
    expect(await hasBought(shop, account.id, groups[0].productId)).toBe(true);
  });

  it('leaves only the balance to be paid on delivery', async () => {
    const { shop, id, mails } = await withDeposit('cod');
    await shipOrder(shop, id, { actor });
    expect(await mails('order-received')).toEqual([expect.stringContaining('Please have $30.00 ready')]);
  });
});

describe.each(ONLINE)('a balance paid by %s', (method) => {
  it('asks for exactly the balance, and leaves the order paid', async () => {
    const { shop, id, stripe, paypal, [method]: provider, choose, comeBack, hear, state } = await withDeposit();
    expect(await comeBack()).toMatchObject({ methods: ONLINE, minutesLeft: null, setback: null });
    const page = await choose(method);
    expect(await choose(method)).toBe(page);
    const sum = { value: '30.00' };
    if (method === 'paypal')
      expect(paypal.orders[0].purchase.amount).toMatchObject({ ...sum, breakdown: { item_total: sum } });
    else expect(stripe.sessions[0].lines).toMatchObject([{ name: 'Balance of Kitroom order #1', amount: 3000 }]);
    provider.pay();
    await hear();
    expect(await state()).toMatchObject({ payment: 'paid', fulfilment: 'ready', flags: [] });
    expect(await paymentsOf(shop, id)).toMatchObject([{ amount: 2000 }, { method, asked: 3000, amount: 3000 }]);
  });

  it.each(['bacs', 'cod', method])('is mailed to the owner once, on an order by %s', async (first) => {
    const { [method]: provider, choose, hear, later, mails } = await withDeposit(first);
    await choose(method);
    provider.pay();
    await hear();
    await later(HOUR);
    expect(await mails('paid-online')).toEqual([
      expect.stringContaining('Dana Reyes has paid $30.00 online. Nothing more is due.'),
    ]);
  });

  it('can be given up, with no loss of the order or its terms', async () => {
    const { [method]: provider, choose, later, state, view } = await withDeposit();
    const before = [await state(), await view()];
    await choose(method);
    await later(2 * HOUR);
    provider.expire();
    await later(30 * DAY);
    expect([await state(), await view()]).toEqual(before);
    expect(await choose('cod')).toContain('setback=chooseMethod');
  });

  it('is asked for again, by mail, when it fails after days', async () => {
    const { [method]: provider, choose, hear, later, comeBack, view, mails } = await withDeposit();
    await choose(method);
    provider.pay({ delayed: true });
    await hear();
    expect(await view()).toMatchObject({ payment: 'processing', toPay: null, balancePath: null });
    provider.clear(false);
    await hear();
    await later(30 * DAY);
    expect(await view()).toMatchObject({ payment: 'partly-paid', fulfilment: 'waiting', bankDetails: BANK });
    expect(await comeBack()).toMatchObject({ setback: 'declined' });
    expect(await mails('payment-due')).toEqual([expect.stringContaining('payment of $30.00 has not gone through')]);
  });

  it('outlives the deadline of the card order that it began as', async () => {
    const { provider, choose, later, hear, state, sentTo } = await withDeposit(method);
    expect(await choose(method)).not.toBe(sentTo);
    await later(2 * HOUR);
    provider.pay();
    await hear();
    const mail = ['part-paid', 'new-order', 'order-paid', 'paid-online'];
    expect(await state()).toEqual({ payment: 'paid', fulfilment: 'ready', stock: 3, mail, flags: [] });
  });

  it('gets a new page once a credit has come off, and the old one is shut', async () => {
    const { shop, id, provider, choose, later, hear, sentTo, state } = await withDeposit(method, 0);
    await refundOrder(shop, id, ONE_BALL);
    await later(0);
    expect(await paymentsOf(shop, id)).toMatchObject([{ state: 'closed' }]);
    expect(await choose(method)).not.toBe(sentTo);
    provider.pay();
    await hear();
    expect(await state()).toMatchObject({ payment: 'paid', flags: [] });
    expect(await paymentsOf(shop, id)).toMatchObject([{ amount: 0 }, { asked: 2500, amount: 2500 }]);
  });
});

it('offers no provider a balance below its least charge', async () => {
  const { comeBack, choose } = await withDeposit('bacs', 4951);
  expect(await comeBack()).toMatchObject({ methods: ['paypal'] });
  expect(await choose('stripe')).toContain('setback=chooseMethod');
});

it.each([
  ['a part was recorded', (sale) => sale.record(2000), 2000],
  ['a credit came off', ({ shop, id }) => refundOrder(shop, id, ONE_BALL), 2500],
])('flags the excess when a page that could not be shut is paid after %s', async (_what, change, excess) => {
  const sale = await withDeposit('stripe', 0);
  const { shop, id, stripe, hear, state, order } = sale;
  stripe.down = true;
  await change(sale);
  stripe.down = false;
  stripe.pay();
  await hear();
  expect(await state()).toMatchObject({ payment: 'paid', fulfilment: 'ready', flags: ['paid-twice'] });
  expect(balanceDue(await order())).toBe(-excess);
  await shipOrder(shop, id, { actor });
  expect(await whyUnsettled(shop, await order())).toBe('is owed a refund');
  await refundOrder(shop, id, { key: 'excess', actor, amount: excess });
  expect(balanceDue(await order())).toBe(0);
  expect((await state()).flags).toEqual([]);
});

it('never captures a PayPal page whose amount is out of date', async () => {
  const { shop, id, paypal, hear, state } = await withDeposit('paypal', 0);
  await refundOrder(shop, id, ONE_BALL);
  paypal.pay();
  await hear();
  expect(paypal.orders).toMatchObject([{ capture: null }]);
  expect(await state()).toMatchObject({ payment: 'unpaid', flags: [] });
});

it('counts a page that asked too little as a part, and holds the order while that part is disputed', async () => {
  const { shop, id, stripe, paypal, choose, hear, state, view, mails } = await withDeposit();
  await choose('stripe');
  stripe.pay();
  await refundOrder(shop, id, { key: 'back', actor, amount: 2000 });
  await hear();
  expect(await view()).toMatchObject({ payment: 'partly-paid', balanceDue: 2000, bankDetails: BANK });
  expect(await mails('paid-online')).toEqual([expect.stringContaining('$30.00 online. The balance due is $20.00.')]);
  stripe.dispute();
  await choose('paypal');
  paypal.pay();
  await hear();
  expect(await state()).toMatchObject({ payment: 'paid', fulfilment: 'waiting', flags: ['disputed'] });
});

it('counts an order as settled when all its goods were credited before anything was paid on delivery', async () => {
  const { shop, id, order } = await withDeposit('cod', 0);
  await shipOrder(shop, id, { actor });
  await refundOrder(shop, id, { key: 'both', actor, lines: [{ line: 1, units: 2 }] });
  expect(await whyUnsettled(shop, await order())).toBeNull();
});
