import { describe, expect, it } from 'vitest';
import { unitKey } from '~/core/orders/units';
import { payPageMethods } from '~/core/payments/pay-page';
import { DAY } from '~/core/time/zone';
import { letterFor, render } from '../../areas/mail/compose';
import { createOrder, describeOrder } from '../../areas/orders';
import { orderVersion } from '../../views/orders/order-record';
import { salesTotalIn } from '../../views/reports/sales';
import { deskOf, late, remove, resize, rows, teamOrder } from '../changes/changes.fixture';
import { rowsOf } from '../checkout/place-order.fixture';
import { returnToCart } from '../checkout/return-to-cart';
import { cancelOrder, releaseOrder, startMaking } from '../fulfilment/manage-order';
import { shipOrder } from '../fulfilment/ship-order';
import { askForPayment } from './ask-for-payment';
import { expireTransfers } from './expire-transfers';
import { HERE } from './payments.fixture';
import { reconcilePayments } from './reconcile-payments';
import { recordPayment } from './record-payment';
import { awaitPayment, startPayment, viewPayPage } from './start-payment';
import { agree, inDays } from './terms.fixture';

const OWNER = { actor: 'owner' };
const HALF = 64_455;

/** The 18 jerseys for $1,289.10, made by staff and not paid. */
async function staffOrder(terms = {}) {
  const world = await teamOrder({ isPaid: false, paymentMethod: 'bacs' });
  const { shop, stripe, hear } = world;
  const { transferBy, ...model } = await world.order();
  await cancelOrder(shop, model.id, OWNER, true, { mail: false });
  const draft = { ...model, ...OWNER, origin: 'staff', key: 'by staff', cartId: 'coach', isPaidLater: false, ...terms };
  const { id } = await shop.transaction(async (tx) => {
    const order = await createOrder(tx, draft);
    await awaitPayment(tx, order);
    return order;
  });
  const desk = deskOf(shop, id);
  const choose = async (method: string) => startPayment(shop, await desk.order(), method, HERE);
  return {
    ...{ ...world, ...desk, choose },
    methods: async () => payPageMethods(shop.settings, await desk.order()).map((method) => method.id),
    async payByCard(how = {}) {
      expect(await choose('stripe')).toMatch(/^http/);
      stripe.pay(how);
      await hear();
    },
    async letter(kind: string) {
      const entry = (await rowsOf(shop, 'outbox')).findLast((each) => each.kind === kind);
      const letter = await letterFor(shop, entry);
      return letter && render(shop, letter, 'https://shop.example');
    },
  };
}

describe('an order that staff made', () => {
  it.each(['stripe', 'bacs'])('to be paid by %s is announced once, and never lapses', async (paymentMethod) => {
    const { shop, id, clock, order, mail, payByCard, methods } = await staffOrder({ paymentMethod });
    expect(await mail()).toEqual(['order-received', 'new-order']);
    for (const days of [7, 30]) {
      clock.now += days * DAY;
      await reconcilePayments(shop);
      await expireTransfers(shop);
    }
    expect(await returnToCart(shop, 'coach', id)).toBe('kept');
    expect(await order()).toMatchObject({ payment: 'unpaid', fulfilment: 'waiting' });
    expect(await methods()).toEqual(['stripe', 'paypal', 'bacs', 'cod']);
    expect((await viewPayPage(shop, await order(), null)).minutesLeft).toBeNull();

    await payByCard();
    expect(await order()).toMatchObject({ payment: 'paid', fulfilment: 'ready', paymentMethod: 'stripe' });
    expect(await mail()).toEqual(['order-received', 'new-order', 'order-paid', 'paid-online']);
  });

  it('may be paid on delivery, which is final', async () => {
    const { order, choose, methods } = await staffOrder();
    await choose('cod');
    expect(await order()).toMatchObject({ payment: 'unpaid', fulfilment: 'ready', paymentMethod: 'cod' });
    expect(await methods()).toEqual(['stripe', 'paypal']);
  });
});

describe('a deposit', () => {
  it('is asked for first, lets the order be made, and leaves its goods waiting for the balance', async () => {
    const { shop, id, order, choose, payByCard, letter, due } = await staffOrder({ deposit: HALF });
    const { text } = await letter('order-received');
    expect(text).toContain('A deposit of $644.55 is due.');
    expect(text).toContain('Pay $644.55 online');
    expect(await choose('cod')).toContain('setback=chooseMethod');
    const sales = () => salesTotalIn(shop, { from: 0, to: shop.now() + 1 });
    expect(await sales()).toEqual({ orders: 0, sales: 0 });

    await payByCard();
    expect(await order()).toMatchObject({ payment: 'partly-paid', fulfilment: 'ready', received: HALF });
    expect((await letter('part-paid')).text).toMatch(/The balance due is \$644\.55\.\s+Your order can leave/);
    expect(await sales()).toEqual({ orders: 1, sales: 128_910 });
    await expect(shipOrder(shop, id, OWNER)).rejects.toThrow('balance');

    await recordPayment(shop, id, OWNER);
    expect(await due()).toBe(0);
    expect(await shipOrder(shop, id, OWNER)).toMatchObject({ payment: 'paid', fulfilment: 'shipped' });
  });

  it('may come in parts, and staff may ship without the balance', async () => {
    const { shop, id, order, payByCard } = await staffOrder({ deposit: HALF });
    await recordPayment(shop, id, { ...OWNER, amount: 60_000 });
    expect(describeOrder(shop, await order())).toMatchObject({ fulfilment: 'waiting', asked: 4455 });
    await payByCard();
    expect(describeOrder(shop, await order())).toMatchObject({ fulfilment: 'ready', asked: HALF });
    await releaseOrder(shop, id, OWNER);
    expect(await shipOrder(shop, id, OWNER)).toMatchObject({ payment: 'partly-paid', fulfilment: 'shipped' });
  });

  it('is not followed by the balance when the customer presses again before the shop has heard', async () => {
    const { stripe, order, choose } = await staffOrder({ deposit: HALF });
    await choose('stripe');
    stripe.pay();
    expect(await choose('stripe')).toContain('/order-received/');
    expect([stripe.sessions.length, (await order()).received]).toEqual([1, HALF]);
  });

  it('stays as it is through a change, which goes on the balance', async () => {
    const { order, change, payByCard } = await staffOrder({ deposit: HALF });
    await change(rows(resize(1, '2xl')), { settle: 'ask' });
    await payByCard();
    expect((await order()).received).toBe(HALF);
    await payByCard();
    expect(await order()).toMatchObject({ payment: 'paid', received: 129_410 });
  });

  it('holds a player who takes another’s place for the balance too', async () => {
    const { shop, id, change, payByCard } = await staffOrder({ deposit: HALF });
    await payByCard();
    await change(rows(remove(1), late('NEW')));
    await expect(
      shipOrder(shop, id, { ...OWNER, units: [{ key: unitKey({ group: 0, number: 19 }), count: 1 }] }),
    ).rejects.toThrow('balance');
  });

  it('comes before days to pay, which run from when it arrives', async () => {
    const { shop, id, clock, order } = await staffOrder({ deposit: HALF, paymentMethod: 'account', payDays: 30 });
    expect(await order()).toMatchObject({ fulfilment: 'waiting' });
    expect((await order()).dueOn).toBeUndefined();
    clock.now += 5 * DAY;
    await recordPayment(shop, id, { ...OWNER, amount: HALF });
    expect(await order()).toMatchObject({ paymentMethod: 'account', dueOn: inDays(shop, 30) });
    expect((await shipOrder(shop, id, OWNER)).fulfilment).toBe('shipped');
  });

  it('in the wrong amount waits for staff, and accepting it leaves the balance owed', async () => {
    const { shop, id, order, payByCard, flags, due } = await staffOrder({ deposit: HALF });
    await payByCard({ received: 64_000 });
    expect(await flags()).toEqual(['wrong-amount']);
    expect((await order()).fulfilment).toBe('waiting');
    await recordPayment(shop, id, OWNER);
    expect(await order()).toMatchObject({ payment: 'partly-paid', fulfilment: 'ready', credited: 455 });
    expect(await due()).toBe(HALF);
  });

  it('that is disputed holds the order until the dispute is won, whatever else is paid or agreed', async () => {
    const { shop, id, stripe, hear, order, payByCard, methods } = await staffOrder({ deposit: HALF });
    await payByCard();
    stripe.dispute();
    await hear();
    await agree(shop, id, { deposit: 100 });
    expect((await order()).fulfilment).toBe('waiting');
    expect(await methods()).not.toContain('cod');
    await expect(askForPayment(shop, id, { ...OWNER, dueOn: inDays(shop, 1), message: '' })).rejects.toThrow(
      'disputed',
    );
    stripe.endDispute('won');
    await hear();
    expect((await order()).fulfilment).toBe('ready');
    await expect(shipOrder(shop, id, OWNER)).rejects.toThrow('balance');
  });

  it('is flagged for a refund when the order is cancelled, and nothing more is asked', async () => {
    const { shop, id, order, payByCard, flags, letter } = await staffOrder({ deposit: HALF });
    await payByCard();
    await askForPayment(shop, id, { ...OWNER, dueOn: inDays(shop, 3), message: 'Ready <b>soon</b>' });
    expect((await letter('payment-asked')).html).toContain('Ready &lt;b&gt;soon');
    await cancelOrder(shop, id, OWNER, true);
    expect(await flags()).toEqual(['refund-due']);
    expect((await order()).dueOn).toBeUndefined();
    expect(await letter('payment-asked')).toBeNull();
  });
});

describe('setting terms on a placed order', () => {
  it('shuts a page for the old amount, and stops the checkout’s timer', async () => {
    const { shop, id, stripe, clock, order, mail } = await teamOrder({ isPaid: false });
    await startPayment(shop, await order(), 'stripe', HERE);
    await agree(shop, id, { deposit: HALF });
    await agree(shop, id, { deposit: HALF });
    clock.now += DAY;
    await reconcilePayments(shop);
    expect(stripe.sessions.at(-1).status).toBe('expired');
    expect(await order()).toMatchObject({ payment: 'unpaid', fulfilment: 'waiting' });
    expect(await mail()).toEqual(['new-order', 'payment-asked']);
  });

  it('releases and holds the order as its terms ease and harden, until work begins', async () => {
    const { shop, id } = await staffOrder();
    expect(await agree(shop, id, { payDays: 30 })).toMatchObject({ fulfilment: 'ready', dueOn: inDays(shop, 30) });
    expect((await agree(shop, id, { payDays: 45 })).dueOn).toBe(inDays(shop, 45));
    const held = await agree(shop, id, { deposit: HALF });
    expect([held.fulfilment, held.dueOn]).toEqual(['waiting', undefined]);
    await recordPayment(shop, id, { ...OWNER, amount: 10_000 });
    expect((await agree(shop, id, { deposit: 10_000 })).fulfilment).toBe('ready');

    await startMaking(shop, id, OWNER);
    await expect(agree(shop, id, { deposit: HALF })).rejects.toThrow('has begun');
    expect(await agree(shop, id, { payDays: null })).toMatchObject({ fulfilment: 'making', paymentMethod: 'bacs' });
    await expect(shipOrder(shop, id, OWNER)).rejects.toThrow('balance');
  });

  it('refuses a stale screen, a bad deposit, a past day, and terms for what is paid', async () => {
    const { shop, id, order, mail } = await staffOrder();
    const version = await orderVersion(shop, id);
    const ask = (dueOn) => askForPayment(shop, id, { ...OWNER, version, dueOn, message: '' });
    await expect(ask(inDays(shop, -1))).rejects.toThrow('today or a later day');
    const both = await Promise.allSettled([ask(inDays(shop, 0)), ask(inDays(shop, 0))]);
    expect(both.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect((await mail()).filter((kind) => kind === 'payment-asked')).toHaveLength(1);
    await expect(agree(shop, id, { version, deposit: HALF })).rejects.toThrow('changed after you opened it');
    for (const deposit of [0, 128_911]) await expect(agree(shop, id, { deposit })).rejects.toThrow('at most the total');

    await recordPayment(shop, id, OWNER);
    await expect(agree(shop, id, { payDays: 30 })).rejects.toThrow('only its purchase order');
    await agree(shop, id, { purchaseOrder: 'PO 7' });
    expect((await order()).purchaseOrder).toBe('PO 7');
  });
});
