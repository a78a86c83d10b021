import { describe, expect, it } from 'vitest';
import { DAY } from '~/core/time/zone';
import { stillShop } from '../../workflows/accounts/sign-in.fixture';
import { pick, review, sell } from '../../workflows/checkout/place-order.fixture';
import { saveFieldSet } from '../fields';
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
