import { text } from 'node:stream/consumers';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { DAY } from '~/core/time/zone';
import { changesOf } from '../../areas/orders';
import { emptyShop } from '../../shop.fixture';
import { jobOf } from '../../views/production/job';
import { jobCsv } from '../../views/production/job-csv';
import { bestSellers } from '../../views/reports/best-sellers';
import { itemsCsv } from '../../views/reports/export-orders';
import { cancelOrder } from '../fulfilment/manage-order';
import { expectLedgerBalanced } from '../fulfilment/restock-order.fixture';
import { markDelivered, shipOrder } from '../fulfilment/ship-order';
import { recordPayment } from '../payments/record-payment';
import { refundOrder } from '../payments/refund-order';
import { cutsOf, letteredShirt } from '../production/lettered.fixture';
import { FRESNO, resize, rows, teamOrder, texts } from './changes.fixture';
import { previewRemake, remakeGarments } from './remake-garments';

const actor = 'owner';
const units = [{ key: '0.1', count: 1 }];

async function ordered(entries = {}) {
  const made = await teamOrder({ players: 3, ...entries });
  let keys = 0;
  const remake = async (more = {}) => {
    const { revision } = await made.order();
    return remakeGarments(made.shop, made.id, { actor, key: `${++keys}`, revision, units, reason: 'Peeled', ...more });
  };
  return { ...made, remake };
}

it('makes a spoiled garment again on a new blank, which a cancellation does not bring back', async () => {
  const { shop, id, tick, remake, out, due, mail } = await ordered();
  await tick('0.1');
  const { order } = await remake({ key: 'once' });
  await remake({ key: 'once' });
  expect(order.units[0]).toMatchObject({ made: null, remakeOf: 1, revision: 2 });
  expect([await out(), await due(), await mail()]).toEqual([{ 'red m': 2, 'red 2xl': 2 }, 0, []]);
  expect(await changesOf(shop, id)).toMatchObject([{ kind: 'remake', reason: 'Peeled' }]);
  await expect(tick('0.1', 1)).rejects.toThrow(/just been corrected/);
  await cancelOrder(shop, id, { actor }, true);
  expect(await out()).toEqual({ 'red m': 1 });
  await expectLedgerBalanced(shop);
});

it('puts a delivered order back in the queue with a copy, which is no second sale', async () => {
  const { shop, id, clock, remake, change, job, out, due, mail } = await ordered();
  const { dispatchOn, placedAt } = await markDelivered(shop, id, { actor });
  clock.now += 30 * DAY;
  const { order } = await remake();
  expect(order).toMatchObject({ fulfilment: 'partly-shipped', payment: 'paid' });
  expect(order.dispatchOn > dispatchOn).toBe(true);
  expect([await job(), await out()]).toEqual([['0.4 RED M P1 1'], { 'red m': 2, 'red 2xl': 2 }]);
  expect(await mail()).toContain('order-changed');
  expect(await bestSellers(shop, { from: placedAt, to: placedAt + 1 }, 5)).toMatchObject([{ units: 3 }]);

  await change(rows({ ...resize(4, 'l'), answers: texts({ name: 'PAT' }) }));
  expect([await job(), await out(), await due()]).toEqual([
    ['0.4 RED L PAT 1'],
    { 'red m': 1, 'red l': 1, 'red 2xl': 2 },
    0,
  ]);
  expect((await shipOrder(shop, id, { actor })).fulfilment).toBe('shipped');
});

it('restocks the garment that came back only when asked, and only once', async () => {
  const { shop, id, remake, out } = await ordered();
  await shipOrder(shop, id, { actor });
  await remake({ restock: true });
  expect(await out()).toEqual({ 'red m': 1, 'red 2xl': 2 });
  await refundOrder(shop, id, { actor, key: 'a', units, restock: 'picked' });
  expect(await out()).toEqual({ 'red m': 1, 'red 2xl': 2 });
});

it('charges with tax and without the coupon, and ships once that is paid', async () => {
  const { shop, id, remake, due, payOnline } = await ordered({ billing: FRESNO, coupon: 'TEN' });
  await shipOrder(shop, id, { actor });
  expect((await previewRemake(shop, id, { units, charge: 2000 })).difference.total).toBe(2145);
  await remake({ charge: 2000 });
  expect(await due()).toBe(2145);
  await expect(shipOrder(shop, id, { actor })).rejects.toThrow(/not been paid for/);
  await payOnline();
  expect(await shipOrder(shop, id, { actor })).toMatchObject({ fulfilment: 'shipped', payment: 'paid' });
});

it('needs a reason, a blank, and a garment that is still on the order', async () => {
  const { shop, id, remake, editVariations } = await ordered();
  await expect(remake({ reason: ' ' })).rejects.toThrow(/Say why/);
  await expect(remake({ charge: -1 })).rejects.toThrow(/zero or more/);
  await expect(remake({ units: [] })).rejects.toThrow(/at least one/);
  await editVariations(({ stock }) => ({ stock: { ...stock, quantity: 0 } }));
  await expect(remake()).rejects.toThrow(/sold out/);
  await refundOrder(shop, id, { actor, key: 'a', units });
  await expect(remake({ revision: 1 })).rejects.toThrow(/changed after you opened it/);
  await expect(remake()).rejects.toThrow(/has been refunded/);
});

it('is marked in the job’s CSV, and in the items’ export where it was never sold', async () => {
  const { shop, id, remake } = await ordered();
  await shipOrder(shop, id, { actor, units });
  await remake({ units: [...units, { key: '0.2', count: 1 }] });
  const column = async (csv, heading: string) =>
    Papa.parse(await text(csv), { header: true, skipEmptyLines: true }).data.map((row) => row[heading]);
  expect(await column(jobCsv([await jobOf(shop, id)]), 'Remake')).toEqual(['yes', 'no', 'yes']);
  expect(await column(itemsCsv(shop, {}), 'Replacements')).toEqual(['0', '0', '0', '1', '']);
});

it('is named as one in the cut file', async () => {
  const shop = await emptyShop();
  const { print, add, place } = await letteredShirt(shop);
  await print({});
  await add(texts({ name: 'ADA' }));
  const id = await place();
  await recordPayment(shop, id, { actor });
  await remakeGarments(shop, id, { actor, key: 'a', revision: 1, units, reason: 'Peeled' });
  expect((await cutsOf(shop, id)).files).toEqual([expect.stringContaining('Shirt, item 1 (remake), Name: ADA')]);
});

it('takes a new blank for a made garment that is corrected at its price as sold', async () => {
  const { shop, tick, change, out, due } = await ordered();
  await tick('0.1');
  await change(rows({ number: 1, answers: texts({ name: 'PAT' }) }), { keepsPrice: true });
  expect([await out(), await due()]).toEqual([{ 'red m': 2, 'red 2xl': 2 }, 0]);
  await expectLedgerBalanced(shop);
});
