import { describe, expect, it } from 'vitest';
import { DAY } from '~/core/time/zone';
import { stillShop } from '../../workflows/accounts/sign-in.fixture';
import { correct } from '../../workflows/changes/correct.fixture';
import { pick, review, sell } from '../../workflows/checkout/place-order.fixture';
import { releaseOrder } from '../../workflows/fulfilment/manage-order';
import { recordPayment } from '../../workflows/payments/record-payment';
import { saveFieldSet } from '../fields';
import { factsOf } from '../mail/order-blocks';
import { describeOrder, requireOrder } from '../orders';
import { viewCart } from './view';

/** It is Monday 9 March 2026, and a trophy usually takes until Wednesday the 18th. */
async function trophyShop(deadline: object = { makeDays: 1, transitDays: 2 }, type = 'date') {
  const shop = await stillShop();
  const trophy = await sell(shop, 4200, 9, { name: 'Trophy', meta: { lead_days: '7' } });
  const fields = [{ id: 'by', type, label: 'Ceremony', deadline }];
  await shop.transaction((tx) => saveFieldSet(tx, { name: 'Ceremony', kind: 'A', fields }, { itemIds: [trophy] }));
  await shop.catchUp();
  return {
    shop,
    needBy: (text: string) => pick(shop, 'cart', trophy, 1, { by: { text } }),
    problems: async () => (await viewCart(shop, 'cart')).groups.flatMap(({ problem }) => problem ?? []),
  };
}

describe('a deadline', () => {
  it.each([
    ['2026-03-12', '2026-03-10'],
    ['2026-03-15', '2026-03-11'],
    ['2026-03-16', '2026-03-12'],
    ['2026-06-01', '2026-03-18'],
    ['', '2026-03-18'],
  ])('of "%s" has the order leave on %s', async (day, dispatchOn) => {
    const { shop, needBy } = await trophyShop();
    await needBy(day);
    expect((await (await review(shop, 'cart')).place()).dispatchOn).toBe(dispatchOn);
  });

  it.each([
    [{ makeDays: 1 }, 'date', '2020-01-03', 'March 12, 2026'],
    [{ makeDays: 1 }, 'datetime-local', '2026-03-11T23:45', 'March 12, 2026'],
    [{}, 'date', '2026-03-19', 'March 20, 2026'],
  ])('of %j refuses the %s %s', async (deadline, type, text, earliest) => {
    const { needBy } = await trophyShop(deadline, type);
    await expect(needBy(text)).rejects.toThrow(`The earliest we can deliver is ${earliest}.`);
  });

  it('stops a cart that has waited too long', async () => {
    const { shop, needBy, problems } = await trophyShop();
    await needBy('2026-03-12');
    shop.wait(DAY);
    expect(await problems()).toEqual(['Please check your options. The earliest we can deliver is March 13, 2026.']);
    await expect((await review(shop, 'cart')).place()).rejects.toThrow('The earliest');
  });

  it('names a product that would hold the parcel up', async () => {
    const { shop, needBy, problems } = await trophyShop();
    await needBy('2026-03-13');
    await pick(shop, 'cart', await sell(shop, 900, 9, { name: 'Whistle' }));
    expect([await problems(), (await review(shop, 'cart')).view.dispatchOn]).toEqual([[], '2026-03-11']);
    await pick(shop, 'cart', await sell(shop, 900, 9, { name: 'Banner', meta: { lead_days: '3' } }));
    expect(await problems()).toEqual([
      expect.stringMatching(/^“Trophy” would arrive after your date, because “Banner”/),
    ]);
  });

  it('cannot be set on a field that is no date', async () => {
    await expect(trophyShop({}, 'time')).rejects.toThrow('Only a date that the shopper gives can be a deadline.');
  });
});

describe('an order by bank transfer', () => {
  const actor = 'owner';
  async function awaited(day: string) {
    const { shop, needBy } = await trophyShop();
    await needBy(day);
    const { view, place } = await review(shop, 'cart');
    const { id } = await place();
    const promise = async () =>
      new Map(factsOf(shop, describeOrder(shop, await requireOrder(shop, id)))).get('Delivery');
    return { shop, id, view, promise };
  }

  it.each([
    ['', 7, null],
    ['2026-06-01', 7, null],
    ['2026-03-12', 1, '2026-03-09'],
    ['2026-03-17', 4, '2026-03-12'],
  ])('that is needed by "%s" is promised %i days after its money, due by %s', async (day, days, payBy) => {
    const { shop, id, view } = await awaited(day);
    expect(view.afterTransfer).toEqual({ days, payBy, isTooLate: false });
    expect(describeOrder(shop, await requireOrder(shop, id)).afterPayment).toEqual(view.afterTransfer);
  });

  it('names no day of dispatch until it is paid, and says when its date can no longer be met', async () => {
    const { shop, id, promise } = await awaited('2026-03-12');
    expect(await promise()).toBe(
      'Expected to ship within 1 working day of your payment arriving\nTo meet your date, we need your payment by March 9, 2026.',
    );
    shop.wait(DAY);
    expect(await promise()).toContain('has not come in time for the date that you gave');
    await recordPayment(shop, id, { actor });
    expect(await promise()).toBe('Expected to ship on March 11, 2026');
  });

  it.each([
    ['', '2026-03-20'],
    ['2026-03-17', '2026-03-13'],
    ['2026-03-12', '2026-03-12'],
  ])('that is needed by "%s" and paid after two days leaves on %s', async (day, dispatchOn) => {
    const { shop, id } = await awaited(day);
    shop.wait(2 * DAY);
    expect((await recordPayment(shop, id, { actor })).dispatchOn).toBe(dispatchOn);
  });

  it('keeps the day that it got when it was released on a deposit', async () => {
    const { shop, id } = await awaited('');
    await recordPayment(shop, id, { actor, amount: 1000 });
    shop.wait(DAY);
    await releaseOrder(shop, id, { actor });
    shop.wait(2 * DAY);
    expect((await recordPayment(shop, id, { actor })).dispatchOn).toBe('2026-03-19');
  });

  it('keeps to a date that was corrected while it waited', async () => {
    const { shop, id } = await awaited('2026-06-01');
    await correct(shop, id, null, { by: '2026-03-17' });
    expect((await recordPayment(shop, id, { actor })).dispatchOn).toBe('2026-03-13');
  });
});
