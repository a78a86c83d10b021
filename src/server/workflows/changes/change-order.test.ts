import { describe, expect, it } from 'vitest';
import { SLOT_FIELD_ID } from '~/core/bookings/booking';
import { teamTable } from '~/core/cart/team';
import { DAY } from '~/core/time/zone';
import { bookingsFor } from '../../areas/bookings';
import { loadCart } from '../../areas/cart';
import { deleteProducts } from '../../areas/catalog';
import { letterFor } from '../../areas/mail/compose';
import { changesOf, describeOrder, firstSold, openFlags, orderHistory } from '../../areas/orders';
import { EditConflict } from '../../platform/edit-guard';
import { whyUnsettled } from '../../views/customers/unsettled-orders';
import { changeableOrder } from '../../views/orders/changeable';
import { bestSellers } from '../../views/reports/best-sellers';
import { ordersCsv } from '../../views/reports/export-orders';
import { salesTotalIn } from '../../views/reports/sales';
import { orderAgain } from '../cart/order-again';
import { review, rowsOf } from '../checkout/place-order.fixture';
import { cancelOrder, releaseOrder, startMaking } from '../fulfilment/manage-order';
import { expectLedgerBalanced, kitShop } from '../fulfilment/restock-order.fixture';
import { shipOrder } from '../fulfilment/ship-order';
import { recordPayment } from '../payments/record-payment';
import { refundOrder } from '../payments/refund-order';
import { cutsOf, letteredShirt } from '../production/lettered.fixture';
import { handOutJob, notePrinting } from '../production/mark-progress';
import { club, names, player } from '../teams/club.fixture';
import { changeOrder } from './change-order';
import {
  deskOf,
  FRESNO,
  JUNEAU,
  late,
  remove,
  resize,
  rows,
  SHOPPER,
  STAFF,
  teamOrder,
  texts,
} from './changes.fixture';

const actor = 'owner';
const SEVEN = [1, 2, 3, 4, 5, 6, 7].map(remove);
const rename = (number: number, name: string) => rows({ number, answers: texts({ name }) });

describe('the 18-player order', () => {
  it('asks $5.00 for one M in 2XL, and keeps every item’s number', async () => {
    const { shop, id, order, preview, change, due, job, out, mail } = await teamOrder();
    const before = await order();
    expect(before.totals.total).toBe(128_910);
    expect(await preview(rows(resize(4, '2xl')))).toMatchObject({
      ...{ problems: [], difference: { goods: 500, total: 500 }, balanceDue: 500, settlements: ['ask', 'waive'] },
      entries: [{ subject: 'Jersey, item 4', label: 'Size', was: 'M', now: '2XL', amount: 500 }],
    });
    expect(await order()).toEqual(before);

    const { order: after } = await change(rows(resize(4, '2xl')));
    expect(after).toMatchObject({ revision: 2, payment: 'partly-paid', fulfilment: 'ready' });
    expect([await due(), await out(), await mail()]).toEqual([500, { 'red m': 15, 'red 2xl': 3 }, ['order-changed']]);
    expect((await job()).slice(2, 5)).toEqual(['0.3 RED M P3 3', '0.4 RED 2XL P4 4', '0.5 RED M P5 5']);
    expect(teamTable(describeOrder(shop, after).groups[0]).sizes).toMatchObject([
      { name: 'M', count: 15 },
      { name: '2XL', count: 3 },
    ]);
    expect(await changesOf(shop, id)).toMatchObject([{ actor: STAFF.actor, revision: 2, settlement: 'ask' }]);
    await change(rows(late('LATE')));
    expect(await firstSold(shop, id)).toEqual({
      groups: before.groups,
      totals: before.totals,
      shipping: before.shipping,
    });
  });

  it('asks $69.95 for a 19th player, whatever the jersey costs by then', async () => {
    const { change, due, job, order, editVariations } = await teamOrder();
    await editVariations(({ prices }) => ({ prices: { regular: prices.regular + 1500, tiers: [] } }));
    expect((await change(rows(late('LATE')))).added).toEqual([{ position: 0, row: 0, number: 19 }]);
    expect([await due(), (await job()).at(-1), (await order()).groups[0].fees.length]).toEqual([
      6995,
      '0.19 RED M LATE 99',
      1,
    ]);
  });

  it('refunds $489.65 for seven who leave, in one mail, and keeps the tier for the rest', async () => {
    const { change, order, preview, stripe, out, mail, hear, job } = await teamOrder();
    await change(rows(...SEVEN));
    await hear();
    expect(stripe.refunds).toMatchObject([{ amount: 48_965 }]);
    expect(await order()).toMatchObject({ refunded: 48_965, credited: 48_965, fulfilment: 'ready' });
    expect([await out(), await mail(), (await job()).length]).toEqual([
      { 'red m': 9, 'red 2xl': 2 },
      ['order-changed'],
      11,
    ]);
    expect((await preview(rows(late('LATE')))).difference.total).toBe(6995);
  });

  it('gives no better tier to an order that grows into one', async () => {
    const { preview } = await teamOrder({ players: 5 });
    expect((await preview(rows(late('A'), late('B', '2xl')))).difference.total).toBe(7995 + 8495);
  });

  it('prices a shared answer on every garment, and a set-up fee only as it comes or goes', async () => {
    const { change } = await teamOrder();
    const shared = async (all) =>
      (await change({ items: [{ position: 0, answers: texts(all) }] })).change.difference.total;
    expect(await shared({ team: 'RIVER HAWKS 2' })).toBe(18 * 50);
    expect([await shared({ crest: 'owl' }), await shared({ crest: '' }), await shared({ crest: 'hawk' })]).toEqual([
      0, -2000, 2000,
    ]);
  });
});

describe('the difference', () => {
  it('keeps only the dearer garment from shipping, until it is paid by the order’s link', async () => {
    const { shop, id, change, order, payOnline, stripe, flags, mail } = await teamOrder();
    await change(rows(resize(4, '2xl'), resize(5, 'l')));
    await expect(shipOrder(shop, id, { actor })).rejects.toThrow(
      /not been paid for yet: 1 × Jersey, RED, 2XL \(P4, 4\)\./,
    );
    await shipOrder(shop, id, { actor, units: [{ key: '0.5', count: 1 }] });
    await payOnline();
    expect(stripe.sessions.at(-1).intent.amount_received).toBe(500);
    expect([(await order()).payment, await flags()]).toEqual(['paid', []]);
    expect(await mail()).toEqual(['order-changed', 'order-shipped', 'order-paid', 'paid-online']);
    expect((await shipOrder(shop, id, { actor })).fulfilment).toBe('shipped');
  });

  it('lets staff ship before it is paid, and holds nothing that is paid on delivery', async () => {
    const paid = await teamOrder();
    await paid.change(rows(late('LATE')));
    await releaseOrder(paid.shop, paid.id, { actor });
    expect(await shipOrder(paid.shop, paid.id, { actor })).toMatchObject({
      fulfilment: 'shipped',
      payment: 'partly-paid',
    });
    const later = await teamOrder({ paymentMethod: 'cod' });
    await later.change(rows(late('LATE')));
    expect(await shipOrder(later.shop, later.id, { actor })).toMatchObject({
      fulfilment: 'shipped',
      payment: 'unpaid',
    });
  });

  it('never pays back what was waived', async () => {
    const { shop, id, change, due, order } = await teamOrder({ billing: FRESNO });
    const { totals } = await order();
    expect(
      (await change(rows(resize(4, '2xl'), resize(5, '2xl'), late('LATE')), { settle: 'waive' })).change,
    ).toMatchObject({
      waived: 8575,
      difference: { total: 0, taxes: [] },
    });
    expect(await order()).toMatchObject({
      payment: 'paid',
      totals: { total: totals.total, taxes: totals.taxes, waived: 7995 },
    });
    await change(rows(resize(4, 'm'), remove(19)));
    expect([await due(), (await order()).refunded]).toEqual([0, 0]);
    expect((await refundOrder(shop, id, { actor, key: 'a', units: [{ key: '0.5', count: 1 }] })).amount).toBe(7502);
  });

  it('stays owed and flagged when a shopper’s change is cheaper, or the provider refuses', async () => {
    const { shop, id, change, due, flags, stripe } = await teamOrder();
    await expect(change(rows(resize(18, 'm')), { editor: SHOPPER, settle: 'refund' })).rejects.toThrow(
      /cannot be settled/,
    );
    await change(rows(resize(18, 'm')), { editor: SHOPPER });
    expect([await due(), await flags(), stripe.refunds]).toEqual([-500, ['change-owed'], []]);
    await refundOrder(shop, id, { actor, key: 'a', amount: 500 });
    expect([await due(), await flags()]).toEqual([0, []]);

    stripe.sessions.at(-1).disputed = true;
    expect((await change(rows(remove(1)))).refundProblem).toMatch(/^The refund failed/);
    expect([await due(), await flags()]).toEqual([-6995, ['refund-failed']]);
  });

  it('keeps the customer from being erased while it is owed to them', async () => {
    const { shop, id, order, change } = await teamOrder({ players: 3 });
    await change(rows(resize(3, 'm')), { editor: SHOPPER });
    await shipOrder(shop, id, { actor });
    expect(await whyUnsettled(shop, await order())).toBe('is owed a refund');
    await refundOrder(shop, id, { actor, key: 'a', amount: 500 });
    expect(await whyUnsettled(shop, await order())).toBe(null);
  });

  it('can be paid on an order that was free', async () => {
    const settings = { shipping_zones: [] };
    const { shop, id, change } = await teamOrder({ players: 3, coupon: 'GIFT', paymentMethod: '', settings });
    const { order } = await change(rows(resize(1, '2xl')));
    expect(describeOrder(shop, order)).toMatchObject({ balanceDue: 500, balancePath: expect.any(String) });
    expect(await recordPayment(shop, id, { actor })).toMatchObject({ payment: 'paid', paymentMethod: 'bacs' });
  });

  it('is flagged at what is still owed after another change', async () => {
    const { shop, id, change } = await teamOrder();
    await change(rows(remove(1)), { settle: 'owe' });
    await change(rows(resize(2, '2xl')));
    expect(await openFlags(shop, id)).toMatchObject([{ detail: expect.stringContaining('$64.95') }]);
  });

  it('is no longer asked for once all the money has gone back', async () => {
    const { shop, id, change, order, due } = await teamOrder({ paymentMethod: 'bacs' });
    await change(rows(late('LATE')));
    await refundOrder(shop, id, { actor, key: 'all' });
    expect([await order(), await due()]).toMatchObject([{ payment: 'refunded', fulfilment: 'cancelled' }, 0]);
  });

  it('has a percentage coupon and tax on it, but no more of a fixed coupon', async () => {
    const ten = await teamOrder({ billing: FRESNO, coupon: 'TEN' });
    const { totals } = await ten.order();
    expect((await ten.change(rows(late('LATE')))).order.totals).toMatchObject({
      discount: 13_591,
      taxes: [{ amount: 8868 }],
    });
    await ten.change(rows(resize(4, '2xl')));
    await ten.change(rows(resize(4, 'm')));
    const { order } = await ten.change(rows(remove(19)));
    expect([order.totals.total - order.credited, order.refunded]).toEqual([totals.total, 0]);
    const fifty = await teamOrder({ coupon: 'FIFTY' });
    expect((await fifty.preview(rows(late('LATE')))).difference).toMatchObject({ discount: 0, total: 6995 });
  });
});

describe('a new address', () => {
  it('is taxed and shipped by its own zones', async () => {
    const { shop, change, order } = await teamOrder({ players: 3 });
    const { totals, shipping } = await order();
    const move = async (address) => (await change({ address })).change.difference;
    expect(await move({ ...shipping, line1: '14 Court Street' })).toMatchObject({ total: 0 });
    expect(await move(FRESNO)).toMatchObject({ total: 1956, taxes: [{ name: 'CA', amount: 1956 }] });
    expect(await move(JUNEAU)).toMatchObject({ total: 3000 - 1956, shipping: 3000 });
    expect((await order()).units.every(({ awaitsPayment }) => awaitsPayment)).toBe(true);
    await move(shipping);
    expect(describeOrder(shop, await order())).toMatchObject({ totals, payment: 'paid', balanceDue: 0 });
  });

  it('leaves the tax of what has been shipped', async () => {
    const { shop, id, change } = await teamOrder({ players: 3, billing: FRESNO });
    await shipOrder(shop, id, { actor, units: [{ key: '0.1', count: 1 }] });
    const { order } = await change({ address: JUNEAU });
    expect(order.units.map(({ taxes }) => taxes[0] > 0)).toEqual([true, false, false]);
  });

  it('is held to the checkout’s rules', async () => {
    const { preview } = await teamOrder({ players: 3 });
    const inputs = async (address) => (await preview({ address })).problems.map(({ input }) => input);
    expect(await inputs({ ...FRESNO, line1: ' ', postcode: 'x' })).toEqual(['address.line1', 'address.postcode']);
    expect(await inputs({ ...FRESNO, country: 'FR', state: '', postcode: '75001' })).toEqual(['address']);
  });
});

describe('what is refused', () => {
  it('names each row’s problem, and changes nothing', async () => {
    const { preview, change, order } = await teamOrder();
    const edit = rows(resize(1, 'xs'), { number: 2, answers: texts({ name: 'A'.repeat(15) }) }, remove(40), {
      number: 3,
      quantity: -1,
    });
    const { problems } = await preview(edit);
    expect(problems.map(({ row, input }) => [row, input]).sort()).toEqual([
      [0, 'pa_size'],
      [1, 'name'],
      [2, null],
      [3, 'quantity'],
    ]);
    await expect(change(edit)).rejects.toMatchObject({ problems });
    await expect(change(rename(1, ' P1 '))).rejects.toThrow('Nothing was changed.');
    await expect(change(rows(...Array.from({ length: 18 }, (_, at) => remove(at + 1))))).rejects.toThrow(
      /Cancel it instead/,
    );
    expect((await order()).revision).toBe(1);
  });

  it('is a size that is sold out, but not two players who swap', async () => {
    const { preview, change, editVariations, shop } = await teamOrder();
    await editVariations(({ stock }) => ({ stock: { ...stock, quantity: 0 } }));
    expect((await preview(rows(resize(1, '2xl')))).problems).toMatchObject([
      { row: 0, message: '“Jersey, RED, 2XL” is sold out.' },
    ]);
    await change(rows(resize(1, '2xl'), resize(18, 'm')));
    await expectLedgerBalanced(shop);
  });

  it('is a stale edit, another price than was shown, and a key that is used again; a repeat changes nothing', async () => {
    const { shop, id, change, order, mail, stripe } = await teamOrder();
    const request = { editor: STAFF, edit: rows(...SEVEN), key: 'once', revision: 1 };
    const outcomes = await Promise.all([changeOrder(shop, id, request), changeOrder(shop, id, request)]);
    expect(outcomes.map(({ isRepeat }) => isRepeat).sort()).toEqual([false, true]);
    expect([(await order()).revision, await mail(), stripe.refunds.length]).toEqual([2, ['order-changed'], 1]);
    await expect(change(rename(9, 'X'), { key: 'once' })).rejects.toThrow(/used for something else/);
    await expect(change(rename(9, 'X'), { revision: 1 })).rejects.toThrow(EditConflict);
    await expect(change(rows(late('X')), { agreed: { difference: 6000, spoiled: 0 } })).rejects.toThrow(
      /no longer the one/,
    );
  });

  it('is anything but a name, number, size or address from a shopper, and anything but a new player from a coach', async () => {
    const { shop, order, preview } = await teamOrder({ players: 3 });
    const isAllowed = async (edit, editor = SHOPPER) => (await preview(edit, editor)).problems.length === 0;
    for (const edit of [rename(1, 'X'), rows(resize(1, 'l')), { address: FRESNO }]) {
      expect([await isAllowed(edit), await isAllowed(edit, { kind: 'coach' })]).toEqual([true, false]);
    }
    const team = { items: [{ position: 0, answers: texts({ team: 'OWLS' }) }] };
    const others = [
      rows(remove(1)),
      rows(late('X')),
      rows({ number: 1, quantity: 2 }),
      rows({ number: 1, choices: { pa_color: 'navy' } }),
      team,
    ];
    for (const edit of others) expect(await isAllowed(edit)).toBe(false);
    expect(await isAllowed(rows(late('X')), { kind: 'coach' })).toBe(true);
    expect((await changeableOrder(shop, await order(), 'shopper')).items[0]).toMatchObject({
      may: { fields: ['name', 'number'], choices: ['pa_size'], add: false, remove: false },
      rows: [{ number: 1, label: 'RED, M (P1, 1)', lock: null }, {}, {}],
    });
  });

  it('is other goods at the price as sold', async () => {
    const { change } = await teamOrder({ players: 3 });
    for (const row of [resize(1, '2xl'), remove(1), late('X')]) {
      await expect(change(rows(row), { keepsPrice: true })).rejects.toThrow(/goods or their number/);
    }
  });

  it('is a file that is someone else’s', async () => {
    const { shop, crest } = await club();
    const { add, place } = await letteredShirt(shop);
    await add(texts({ name: 'ADA' }));
    const { preview } = deskOf(shop, await place());
    const edit = { items: [{ position: 0, answers: { crest: { files: [crest] } } }] };
    expect((await preview(edit)).problems).toMatchObject([{ input: 'crest' }]);
    expect((await preview(edit, { ...STAFF, visitorId: 'coach' })).entries).toMatchObject([{ now: 'hawks.svg' }]);
  });
});

describe('an edit and the press', () => {
  it.each([
    ['shopper', SHOPPER],
    ['staff', STAFF],
  ])('give one winner when the %s races a tick', async (_, editor) => {
    for (const isEditFirst of [true, false]) {
      const { shop, id, tick, job, order } = await teamOrder({ players: 3 });
      const agreed = { difference: 0, spoiled: 0 };
      const edit = () => changeOrder(shop, id, { editor, edit: rename(1, 'NEW'), key: 'a', revision: 1, agreed });
      const ends = await Promise.allSettled(
        isEditFirst ? [edit(), tick('0.1', 1)] : [tick('0.1', 1), edit()].reverse(),
      );
      const [edited, ticked] = ends.map(({ status }) => status === 'fulfilled');
      expect(edited).toBe(!ticked);
      expect([(await job())[0], (await order()).units[0].made !== null]).toEqual([
        `0.1 RED M ${edited ? 'NEW' : 'P1'} 1`,
        ticked,
      ]);
    }
  });

  it('give one winner when the shopper races the start of making', async () => {
    const { shop, id, change } = await teamOrder({ players: 3 });
    const version = (await orderHistory(shop, id)).length;
    const edit = changeOrder(shop, id, { editor: SHOPPER, edit: rename(1, 'NEW'), key: 'a', revision: 1 });
    const ends = await Promise.allSettled([edit, startMaking(shop, id, { actor, version })]);
    expect(ends.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await startMaking(shop, id, { actor }).catch(() => {});
    await expect(change(rename(2, 'NEW'), { editor: SHOPPER })).rejects.toThrow(/already being made/);
    await expect(change({ ...rename(2, 'NEW'), address: FRESNO }, { editor: SHOPPER })).rejects.toThrow(/being made/);
    expect((await change({ address: FRESNO }, { editor: SHOPPER })).order.shipping).toEqual(FRESNO);
  });

  it('leave no shopper’s edit out of a file or a sheet that was handed out', async () => {
    const cut = await teamOrder({ players: 3 });
    const request = { editor: SHOPPER, edit: rename(1, 'NEW'), key: 'a', revision: 1 };
    const [edit, job] = await Promise.allSettled([
      changeOrder(cut.shop, cut.id, request),
      handOutJob(cut.shop, cut.id),
    ]);
    expect(JSON.stringify(job.value.work).includes('NEW')).toBe(edit.status === 'fulfilled');
    const printed = await teamOrder({ players: 3 });
    await notePrinting(printed.shop, { email: STAFF.actor, role: 'owner' }, printed.id, 1);
    for (const { change } of [cut, printed]) {
      await expect(change(rename(2, 'NEW'), { editor: SHOPPER })).rejects.toThrow(/already being made/);
      expect((await change(rename(2, 'NEW'))).order.fulfilment).toBe('ready');
    }
  });

  it('stop the shopper for each garment as it goes into production, and for no other', async () => {
    const { shop, id, change, tick } = await teamOrder({ players: 5 });
    const correct = (number: number) =>
      change(rename(number, `NEW ${number}`), { editor: SHOPPER }).then(
        () => 'saved',
        ({ message }) => (/being made/.test(message) ? 'too late' : message),
      );
    await tick('0.1');
    await handOutJob(shop, id, undefined, '0.2');
    await shipOrder(shop, id, { actor, units: [{ key: '0.1', count: 1 }] });
    expect([await correct(2), await correct(3)]).toEqual(['too late', 'saved']);

    // The sheet on the printer is from before the late player came.
    await change(rows(late('LATE')));
    await notePrinting(shop, { email: actor, role: 'owner' }, id, 3);
    expect([await correct(4), await correct(6)]).toEqual(['too late', 'saved']);
  });

  it('use up the blank of a garment that staff change after it was made', async () => {
    const { shop, id, tick, change, out, order } = await teamOrder({ players: 5 });
    for (const key of ['0.1', '0.2', '0.3']) await tick(key);
    await change(rows(resize(1, 'l'), { number: 2, answers: texts({ name: 'X' }) }, remove(3)), {
      agreed: { difference: -7995, spoiled: 3 },
    });
    expect([await out(), (await order()).units[0].made.outdated]).toEqual([
      { 'red m': 4, 'red l': 1, 'red 2xl': 2 },
      true,
    ]);
    await cancelOrder(shop, id, { actor }, true);
    expect(await out()).toEqual({ 'red m': 3 });
    await expectLedgerBalanced(shop);
  });
});

describe('what follows a change', () => {
  it('is stock that goes back to the size that was last taken', async () => {
    const { shop, id, change, out } = await teamOrder({ players: 3 });
    for (const size of ['l', 'm', 'l']) await change(rows(resize(1, size)));
    await change(rows({ number: 1, choices: { pa_color: 'navy', pa_size: 'm' } }));
    expect(await out()).toEqual({ 'navy m': 1, 'red 2xl': 2 });
    await cancelOrder(shop, id, { actor }, true);
    expect(await out()).toEqual({});
  });

  it('is the stock of added products, and booked places', async () => {
    const { shop, order, out, ids } = await kitShop();
    const { change, id } = deskOf(shop, (await order({ jerseys: 'small', places: 4 })).id);
    await change({
      items: [{ position: 0, answers: { bag: {}, ball: {} }, rows: [remove(1), resize(2, 'large'), { number: null }] }],
    });
    await change({ items: [{ position: 1, rows: [remove(1)] }] });
    expect(await out()).toEqual({ jersey: 1, small: 2, socks: 6, bag: 0, ball: 0, places: 3 });

    const [, next] = (await bookingsFor(shop, [ids.clinic])).get(ids.clinic).slots;
    await expect(change({ items: [{ position: 1, rows: [{ number: null, quantity: 18 }] }] })).rejects.toThrow(/17/);
    await change({ items: [{ position: 1, answers: texts({ [SLOT_FIELD_ID]: next.start }) }] });
    const taken = async () =>
      (await rowsOf(shop, 'slots')).sort((a, b) => a.start.localeCompare(b.start)).map((slot) => slot.taken);
    expect(await taken()).toEqual([0, 3]);
    await cancelOrder(shop, id, { actor }, true);
    expect([...Object.values(await out()), ...(await taken())].filter(Boolean)).toEqual([]);
    await expectLedgerBalanced(shop);
  });

  it('is one mail that says what changed and how to pay', async () => {
    const { shop, change } = await teamOrder();
    await change(rows(resize(4, '2xl'), late('LATE'), remove(1)), { reason: 'Coach is forgetful' });
    const letter = await letterFor(shop, (await rowsOf(shop, 'outbox'))[0]);
    const body = JSON.stringify(await letter.body());
    for (const text of [
      'Jersey, item 4, Size: from “M” to “2XL”',
      'Added: Jersey, item 19 (RED, M, LATE, 99)',
      'Removed: Jersey, item 1 (RED, M, P1, 1)',
      'This adds $5.00 to your order.',
      '/checkout/order-pay/',
    ]) {
      expect(body).toContain(text);
    }
    expect(body).not.toContain('forgetful');
  });

  it('is a sale on its own day, and the first figures in the export', async () => {
    const { shop, clock, change } = await teamOrder();
    const days = [0, 1].map((day) => ({ from: clock.now + day * DAY - 1, to: clock.now + day * DAY + 1 }));
    clock.now += DAY;
    await change(rows(resize(18, 'm'), remove(1)));
    await change(rows(late('A'), late('B')));
    await recordPayment(shop, 1, { actor });
    expect([await salesTotalIn(shop, days[0]), await salesTotalIn(shop, days[1])]).toEqual([
      { orders: 1, sales: 128_910 },
      { orders: 0, sales: 6495 },
    ]);
    expect(await bestSellers(shop, days[0], 5)).toMatchObject([{ units: 19, sales: 135_405 }]);
    let csv = '';
    for await (const part of ordersCsv(shop, {})) csv += part;
    expect(csv).toMatch(/,1354\.05,.*,1289\.10,0\.00,\d{4}-\d\d-\d\d,*\s*$/s);
  });

  it('is ordering again those who are now on the team', async () => {
    const { shop, change, order } = await teamOrder({ players: 5 });
    await change(rows(remove(1), resize(2, '2xl'), late('LATE')));
    expect(await orderAgain(shop, 'again', await order())).toEqual([]);
    const [{ lines }] = (await loadCart(shop, 'again')).groups;
    expect(lines.map(({ units }) => units.map(({ name }) => name.text))).toEqual([
      ['P2', 'P4', 'P5'],
      ['P3', 'LATE'],
    ]);
  });

  it('is the team’s list', async () => {
    const { shop, add, entries } = await club([player('ANN'), player('BO')]);
    await add();
    const { change } = deskOf(shop, (await (await review(shop, 'coach')).place()).id);
    await change(rows({ number: 1, answers: texts({ name: 'ANNA' }) }, remove(2)));
    expect([names(await entries()), (await entries()).map(({ orderId }) => orderId)]).toEqual([
      ['ANNA', 'BO'],
      [1, null],
    ]);
  });

  it('is the proof and the cut file, in the font that was sold', async () => {
    const { shop } = await club();
    const { print, add, place } = await letteredShirt(shop);
    await print({});
    await add(texts({ name: 'ADA' }));
    const { id, preview, change } = deskOf(shop, await place());
    const edit = (name: string) => ({ items: [{ position: 0, answers: texts({ name }) }] });
    await print();
    expect((await preview(edit('漢'), SHOPPER)).problems).toMatchObject([{ input: 'name' }]);
    expect((await preview(edit('EVE'), SHOPPER)).proofs).toMatchObject([{ sides: [{ prints: [{ text: 'EVE' }] }] }]);
    await change(edit('EVE'), { editor: SHOPPER });
    await recordPayment(shop, id, { actor });
    expect(JSON.stringify(await cutsOf(shop, id))).toSatisfy((cuts) => cuts.includes('EVE') && !cuts.includes('ADA'));
  });

  it('is still possible in part once the product is deleted', async () => {
    const { shop, jersey, preview, change, due } = await teamOrder({
      players: 3,
      billing: FRESNO,
      paymentMethod: 'bacs',
    });
    await shop.transaction((tx) => deleteProducts(tx, [jersey]));
    expect((await preview(rows(late('X')))).problems).toMatchObject([
      { message: expect.stringMatching(/no longer sold/) },
    ]);
    const { change: done } = await change(rows({ number: 2, answers: texts({ name: 'X' }) }, remove(1)), {
      settle: 'owe',
    });
    expect([done.entries.length, await due()]).toEqual([2, -8575]);
  });
});
