import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PLAYER_COLOR_ID } from '~/core/kits/field-ids';
import { totalAfterChanges } from '~/core/orders/balance';
import { changeableOrder } from '../../views/orders/changeable';
import { orderAgain } from '../cart/order-again';
import { kitShop, TEAM } from '../checkout/kits.fixture';
import { review, rowsOf } from '../checkout/place-order.fixture';
import { cancelOrder } from '../fulfilment/manage-order';
import { expectLedgerBalanced } from '../fulfilment/restock-order.fixture';
import { shipOrder } from '../fulfilment/ship-order';
import { recordPayment } from '../payments/record-payment';
import { deskOf, remove, resize, rows, SHOPPER, texts } from './changes.fixture';
import { remakeGarments } from './remake-garments';

const actor = 'owner';
const part = (id: string, value: string) => ({ [`part_${id}`]: { options: value ? [value] : [] } });

async function kitOrder(team = TEAM) {
  const made = await kitShop();
  await made.add(team, texts({ setup: 'OWLS' }));
  const { id } = await made.order();
  await recordPayment(made.shop, id, { actor });
  return { ...made, ...deskOf(made.shop, id) };
}

it('changes all of a player’s garments, and swaps a product that the new size needs', async () => {
  const { shop, order, change, job, due, stockOf } = await kitOrder(['Ava 1 m', 'Cy 3 m']);
  await change(rows({ ...resize(1, 'ym'), answers: texts({ name: 'Eva' }) }), { editor: SHOPPER });
  expect(await job()).toEqual(['0.2 Red M Cy 3', '1.1 Red YM Eva 1', '1.2 Red M Cy 3', '2.1 Red YM Eva 1']);
  expect([await due(), await stockOf('J-RED-M'), await stockOf('Y-RED-YM'), await stockOf('S-RED-YM')]).toEqual([
    0, 9, 9, 9,
  ]);
  expect((await changeableOrder(shop, await order(), 'staff')).items).toMatchObject([
    { name: 'Kit', rows: [{ number: 1, choices: { pa_size: 'ym' }, answers: texts({ name: 'Eva' }) }, { number: 2 }] },
  ]);
});

it('adds and removes an optional part, and a player with all of theirs', async () => {
  const { change, preview } = await kitOrder(['Ava 1 m', 'Cy 3 m']);
  const moved = async (...all) => (await change(rows(...all))).change.difference.total;
  const socks = { number: 1, answers: part('socks', 'yes') };
  expect(await preview(rows(socks), SHOPPER)).toMatchObject({ problems: [], difference: { total: 1200 } });
  const keeper = { number: 1, answers: { [PLAYER_COLOR_ID]: { options: ['navy'] } } };
  expect((await preview(rows(keeper), SHOPPER)).problems).toMatchObject([{ input: PLAYER_COLOR_ID }]);
  expect(await moved(socks)).toBe(1200);
  expect(await moved({ number: null, answers: { ...texts({ name: 'Di', number: '4' }), ...part('socks', 'l') } })).toBe(
    11_100,
  );
  expect(await moved({ number: 1, answers: part('socks', '') }, remove(3))).toBe(-12_300);
});

it('follows a part’s colour that the whole team shares', async () => {
  const { shop, add, order, stockOf } = await kitShop({ shorts: { colors: ['Black', 'White'] } });
  await add(['Ava 1 m', 'Cy 3 m'], part('shorts-color', 'black'));
  const { change } = deskOf(shop, (await order()).id);
  const { entries } = (await change({ items: [{ position: 0, answers: part('shorts-color', 'white') }] })).change;
  expect(entries).toMatchObject([{ subject: 'Shorts, item 1', now: 'White' }, { subject: 'Shorts, item 2' }]);
  expect([await stockOf('S-BLACK-M'), await stockOf('S-WHITE-M')]).toEqual([10, 8]);
});

it('leaves a garment that was shipped as it is, and follows its remake', async () => {
  const { shop, id, order, change, job } = await kitOrder(['Ava 1 m']);
  const units = [{ key: '0.1', count: 1 }];
  await shipOrder(shop, id, { actor, units });
  await expect(change(rows(resize(1, 'l')))).rejects.toThrow(/has been shipped/);
  await remakeGarments(shop, id, { actor, key: 'a', units, reason: 'Too small', revision: (await order()).revision });
  await change(rows({ ...resize(1, 'l'), answers: { ...texts({ name: 'Eva' }), ...part('shorts', 'm') } }));
  expect(await job()).toEqual(['0.2 Red L Eva 1', '1.1 Red M Eva 1']);
  expect((await order()).groups[0].lines[0].answers[0].text).toBe('Ava');
});

it('comes after any changes to what the same team costs, and takes, when it is ordered afresh', {
  timeout: 120_000,
}, async () => {
  const { shop, add, order: place } = await kitShop();
  await shop.db.updateTable('stock').set({ backorders: 'yes' }).where('quantity', 'is not', null).execute();
  const counts = async () =>
    (await rowsOf(shop, 'stock')).sort((a, b) => a.item_id - b.item_id).map(({ quantity }) => quantity ?? 0);
  const full = await counts();
  const row = fc.record({
    number: fc.option(fc.integer({ min: 1, max: 6 }), { freq: 4 }),
    quantity: fc.constantFrom(1, 1, 1, 0),
    choices: fc.record({ pa_size: fc.constantFrom('ym', 'm', 'l', 'xl') }, { requiredKeys: [] }),
    answers: fc.constantFrom(
      part('socks', 'm'),
      part('socks', ''),
      part('shorts', 'xl'),
      part('color', 'navy'),
      texts({ name: '' }),
      texts({ name: 'Zed' }),
    ),
  });
  let changed = 0;

  const holds = async (edits) => {
    await add(TEAM, texts({ setup: 'OWLS' }));
    const { id, change, preview, order } = deskOf(shop, (await place()).id);
    for (const edit of edits) {
      if ((await preview(rows(...edit))).entries.length === 0) continue;
      await change(rows(...edit));
      changed += 1;
    }
    const [total, taken] = [totalAfterChanges(await order()), await counts()];
    await cancelOrder(shop, id, { actor }, true);
    expect(await counts()).toEqual(full);

    expect(await orderAgain(shop, 'again', await order())).toEqual([]);
    const fresh = await (await review(shop, 'again')).place();
    expect([total, taken]).toEqual([fresh.totals.total, await counts()]);
    await cancelOrder(shop, fresh.id, { actor }, true);
  };
  const edits = fc.array(fc.array(row, { minLength: 1, maxLength: 3 }), { minLength: 3, maxLength: 5 });
  await fc.assert(fc.asyncProperty(edits, holds), {
    seed: Number(process.env.FUZZ_SEED ?? 20_261_231),
    numRuns: Number(process.env.FUZZ_RUNS ?? 12),
  });
  expect(changed).toBeGreaterThan(10);
  await expectLedgerBalanced(shop);
});
