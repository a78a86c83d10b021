import { expect, it } from 'vitest';
import { DAY } from '~/core/time/zone';
import { saveFieldSet } from '../../areas/fields';
import { describeOrder } from '../../areas/orders';
import { stillShop } from '../accounts/sign-in.fixture';
import { pick, review, sell } from '../checkout/place-order.fixture';
import { shipOrder } from '../fulfilment/ship-order';
import { recordPayment } from '../payments/record-payment';
import { deskOf, texts } from './changes.fixture';
import { remakeGarments } from './remake-garments';

const actor = 'owner';
const FIELDS = [
  { id: 'by', type: 'date', label: 'Ceremony', deadline: { makeDays: 1, transitDays: 2 } },
  { id: 'words', type: 'text', label: 'Words' },
  { id: 'rush', type: 'text', label: 'Rush' },
];

/** It is Monday 9 March 2026. A trophy takes seven working days, or two in a rush, and waits for a transfer. */
async function trophyOrder(answers = {}) {
  const shop = await stillShop();
  const trophy = await sell(shop, 4200, 9, { name: 'Trophy', meta: { lead_days: '7', lead_days_rush: '2' } });
  await shop.transaction((tx) => saveFieldSet(tx, { name: 'Cup', kind: 'A', fields: FIELDS }, { itemIds: [trophy] }));
  await shop.catchUp();
  await pick(shop, 'cart', trophy, 1, texts(answers));
  const { id, order, change } = deskOf(shop, (await (await review(shop, 'cart')).place()).id);
  return {
    ...{ shop, id, order },
    pay: async () => (await recordPayment(shop, id, { actor })).dispatchOn,
    answer: async (all) => (await change({ items: [{ position: 0, answers: texts(all) }] })).order.dispatchOn,
  };
}

it('keeps the day of an order that was paid too late for its date, when something else changes', async () => {
  const { shop, pay, answer } = await trophyOrder({ by: '2026-03-12' });
  shop.wait(2 * DAY);
  expect([await pay(), await answer({ words: 'Winner' })]).toEqual(['2026-03-12', '2026-03-12']);
});

it('brings a promised day forward for an earlier date or a rush, and never puts it off', async () => {
  const { pay, answer } = await trophyOrder();
  expect(await pay()).toBe('2026-03-18');
  expect(await answer({ by: '2026-03-17' })).toBe('2026-03-13');
  expect(await answer({ rush: 'yes' })).toBe('2026-03-11');
  expect(await answer({ by: '', rush: '' })).toBe('2026-03-11');
});

it.each([
  [{ by: '2026-06-01' }, { by: '2026-03-17' }, '2026-03-13'],
  [{ by: '2026-03-12' }, { by: '2026-06-01' }, '2026-03-19'],
  [{}, { rush: 'yes' }, '2026-03-12'],
  [{ rush: 'yes' }, { rush: '' }, '2026-03-19'],
])('gives an unpaid order of %j that becomes %j its day by the new answers', async (was, now, day) => {
  const { shop, order, pay, answer } = await trophyOrder(was);
  shop.wait(DAY);
  await answer(now);
  expect(describeOrder(shop, await order()).afterPayment.isTooLate).toBe(false);
  expect(await pay()).toBe(day);
});

it('gives a remake its product’s own days, which a date that has passed does not undo', async () => {
  const { shop, id, order, pay, answer } = await trophyOrder({ by: '2026-03-12' });
  await pay();
  await shipOrder(shop, id, { actor });
  shop.wait(14 * DAY);
  const remake = { actor, key: 'a', units: [{ key: '0.1', count: 1 }], reason: 'Dented' };
  await remakeGarments(shop, id, { ...remake, revision: (await order()).revision });
  expect([(await order()).dispatchOn, await answer({ words: 'Winner' })]).toEqual(['2026-04-01', '2026-04-01']);
});
