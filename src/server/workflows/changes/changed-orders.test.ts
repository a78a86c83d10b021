import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { sum } from '~/core/money/money';
import { entryText } from '~/core/orders/change-words';
import { creditMarks } from '~/core/orders/credit-marks';
import { statementOf } from '~/core/orders/statement';
import { changeText } from '~/core/text/changes';
import { translator } from '~/core/text/wording';
import { trophyOptions } from '~/demo/fields/awards';
import { scratchFolder } from '../../../../tests/support/deployed';
import { backUp, restore } from '../../areas/backup';
import { log, newPlace, opened } from '../../areas/backup/backup.fixture';
import { saveFieldSet } from '../../areas/fields';
import { changesOf, firstSold, requireOrder } from '../../areas/orders';
import { eraseChanges } from '../../areas/orders/changes';
import { findKey } from '../../areas/secrets';
import { emptyShop } from '../../shop.fixture';
import { orderFile } from '../../views/orders/order-file';
import { itemsCsv, ordersCsv } from '../../views/reports/export-orders';
import { refundsCsv } from '../../views/reports/export-refunds';
import { kitShop } from '../checkout/kits.fixture';
import { review, sell } from '../checkout/place-order.fixture';
import { expectLedgerBalanced } from '../fulfilment/restock-order.fixture';
import { shipOrder } from '../fulfilment/ship-order';
import { recordPayment } from '../payments/record-payment';
import { refundOrder } from '../payments/refund-order';
import { addTeam } from '../teams/add-team';
import { rosterTerms } from '../teams/check-roster';
import { deskOf, FRESNO, late, remove, resize, rows, teamOrder, texts } from './changes.fixture';
import { remakeGarments } from './remake-garments';

const actor = 'owner';
const part = (id: string, value: string) => ({ [`part_${id}`]: { options: [value] } });
const picks = (...keys: string[]) => keys.map((key) => ({ key, count: 1 }));
const table = async (csv) => Papa.parse(await text(csv), { header: true, skipEmptyLines: true }).data;
const lines = ({ entries }) => entries.map(({ label, amount }) => [label, amount]);
const remake = async ({ shop, id, order }, key: string, more = {}) =>
  remakeGarments(shop, id, {
    actor,
    key,
    units: picks(key),
    reason: 'Fit',
    revision: (await order()).revision,
    ...more,
  });

async function kitOrder(team: string[], fields = [], answers = {}) {
  const made = await kitShop();
  if (fields.length > 0) await made.ask([made.ids.adult, made.ids.youth], ...fields);
  await made.add(team, answers);
  const { id } = await made.order();
  await recordPayment(made.shop, id, { actor });
  return { ...made, ...deskOf(made.shop, id) };
}

async function remadeKit(player = 'A 1 l', key = '0.1') {
  const world = await kitOrder([player], [], texts({ setup: 'Hawks' }));
  await shipOrder(world.shop, world.id, { actor });
  await remake(world, key);
  return world;
}

describe('a shipped kit with a remake', () => {
  it.each([
    ['A 1 l', '0.1', '0.2 Red XL A 1'],
    ['A 1 l shorts=l', '0.1', '0.2 Red XL A 1'],
    ['A 1 l', '1.1', '1.2 Red XL A 1'],
  ])('takes another size for nothing (%s, item %s)', async (player, key, made) => {
    const { change, job, due } = await remadeKit(player, key);
    const { change: saved } = await change(rows(resize(1, 'xl')));
    expect([lines(saved), await due(), await job()]).toEqual([[['Size', 0]], 0, [made]]);
  });

  it('refuses another size for the shipped part itself, until that is remade too', async () => {
    const world = await remadeKit();
    await expect(world.change(rows({ number: 1, answers: part('shorts', 'm') }))).rejects.toThrow(/been shipped/);
    await world.change(rows(resize(1, 'xl')));
    await remake(world, '1.1');
    await world.change(rows({ number: 1, answers: part('shorts', 'xl') }));
    expect([await world.job(), await world.due()]).toEqual([['0.2 Red XL A 1', '1.2 Red XL A 1'], 0]);
  });

  it.each(['l', 'xl', 'ym'])('gives up the copy, and nothing else, when its row is removed (in %s)', async (size) => {
    const { shop, change, order, job, due, stockOf } = await remadeKit();
    if (size !== 'l') await change(rows(resize(1, size)));
    const { change: saved } = await change(rows(remove(1)));
    expect(saved.entries).toMatchObject([{ kind: 'removed', amount: 0 }]);
    expect([await job(), await due(), (await order()).fulfilment]).toEqual([[], 0, 'shipped']);
    expect(await Promise.all(['J-RED-L', 'J-RED-XL', 'Y-RED-YM'].map(stockOf))).toEqual([9, 10, 10]);
    await expectLedgerBalanced(shop);
  });

  it('keeps a garment that was sold and has yet to leave', async () => {
    const world = await kitOrder(['A 1 l']);
    await shipOrder(world.shop, world.id, { actor, units: picks('0.1') });
    await remake(world, '0.1');
    await world.change(rows(remove(1)));
    expect(await world.job()).toEqual(['1.1 Red L A 1']);
    await expect(world.change(rows(remove(1)))).rejects.toThrow(/been shipped/);
  });
});

describe('a change’s entries', () => {
  it('name who wears a kit’s garment, until the customer is erased', async () => {
    const { shop, id, change } = await kitOrder(['Ava 1 ym', 'Ben 2 m']);
    const { change: saved } = await change(rows(resize(2, 'l')));
    expect(saved.entries.map((entry) => entryText(entry, translator(changeText, shop.settings)))).toEqual([
      'Jersey, item 1 (Ben 2), Size: from “M” to “L”',
      'Shorts, item 2 (Ben 2), Size: from “M” to “L”',
    ]);
    await shop.transaction(async (tx) => eraseChanges(tx, await requireOrder(tx, id)));
    expect(JSON.stringify(await changesOf(shop, id))).not.toContain('Ben');
  });

  it('put a trophy’s larger cup against the cup, and not against an inscription', async () => {
    const shop = await emptyShop();
    const trophy = await sell(shop, 4200, 10, { name: 'Trophy' });
    const inscription = { id: 'words', type: 'text', label: 'Inscription', scope: 'unit', rules: [{ amount: 600 }] };
    await shop.transaction(async (tx) => {
      await saveFieldSet(tx, { ...trophyOptions, fields: trophyOptions.fields.slice(0, 1) }, { itemIds: [trophy] });
      await saveFieldSet(tx, { name: 'Plate', kind: 'B', fields: [inscription] }, { itemIds: [trophy] });
    });
    await shop.catchUp();
    const players = ['First', 'Second'].map((words) => ({ size: '', answers: texts({ words }) }));
    const roster = { choices: {}, answers: { cup: { options: ['12'] } }, players };
    await addTeam(shop, 'coach', { terms: await rosterTerms(shop, trophy), roster, source: null });
    const { preview } = deskOf(shop, (await (await review(shop, 'coach')).place()).id);
    const renamed = { number: 1, answers: texts({ words: 'Winner' }) };
    const seen = await preview({ items: [{ position: 0, answers: { cup: { options: ['16'] } }, rows: [renamed] }] });
    expect([Object.fromEntries(lines(seen)), seen.difference.goods]).toEqual([{ Cup: 4200, Inscription: 0 }, 4200]);
  });

  it('each bear their own part of the price', async () => {
    const { preview } = await teamOrder({ players: 4 });
    const row = { ...resize(1, '2xl'), answers: texts({ name: '', number: '7' }) };
    const edit = { items: [{ position: 0, answers: texts({ crest: 'owl', team: 'RIVER HAWKS II' }), rows: [row] }] };
    const seen = await preview(edit);
    expect(Object.fromEntries(lines(seen))).toEqual({ Team: 400, Crest: 0, Size: 500, Name: -600, Number: 0 });
    expect(seen.difference.goods).toBe(300);
  });
});

describe('what a change took off', () => {
  const marksOf = async (shop, id) => {
    const { work, sale } = await orderFile(shop, id);
    const units = work.groups[0].lines.flatMap((line) => line.units);
    const marks = creditMarks(sale, 0, (phrase) => phrase);
    return [units.flatMap(({ off }) => off ?? []), [1, 2].map((unit) => marks.markOf(unit)), marks.summary];
  };

  it('is removed, and stays so beside a garment that was refunded', async () => {
    const { shop, id, change, order, tick } = await teamOrder({ players: 4 });
    await change(rows(remove(1), late('Sub')));
    expect(await order()).toMatchObject({ payment: 'paid', refunded: 0 });
    expect(await marksOf(shop, id)).toEqual([['removed'], ['removedMark', ''], 'removedCount']);
    const [item] = await table(itemsCsv(shop, {}));
    expect(item).toMatchObject({ 'Refunded quantity': '0', 'Refunded including tax': '0.00', 'Refund dates': '' });
    expect(item).toMatchObject({ 'Removed quantity': '1', 'Removed including tax': item.Amount });
    expect(await table(ordersCsv(shop, {}))).toMatchObject([{ Payment: 'Paid', Refunded: '0.00', 'Refund dates': '' }]);
    expect(await table(refundsCsv(shop, {}))).toMatchObject([{ Kind: 'Goods removed', 'Money returned': '0.00' }]);
    await expect(tick('0.1')).rejects.toThrow('Item 1 has been removed. Do not make it.');
    await expect(remake({ shop, id, order }, '0.1')).rejects.toThrow(/has been removed/);

    await refundOrder(shop, id, { actor, key: 'a', units: picks('0.2') });
    expect(await marksOf(shop, id)).toEqual([
      ['removed', 'refunded'],
      ['removedMark', 'refundedMark'],
      'refundedCount, removedCount',
    ]);
  });
});

it('writes a payment in the history as one, even after a refund', async () => {
  const { shop, id, change } = await teamOrder({ players: 4 });
  await refundOrder(shop, id, { actor, key: 'a', units: picks('0.4') });
  await change(rows(resize(1, '2xl'), resize(2, '2xl')));
  await recordPayment(shop, id, { actor, amount: 400 });
  await recordPayment(shop, id, { actor, amount: 600 });
  expect((await orderFile(shop, id)).history.slice(-2)).toMatchObject([
    { kind: 'note', value: 'payment', detail: 'Received $4.00' },
    { kind: 'payment', value: 'paid', detail: 'Received $6.00' },
  ]);
});

it('adds up a changed and remade order’s invoice, and brings it all back from a backup', async () => {
  const world = await teamOrder({ players: 6, paymentMethod: 'bacs' });
  const { shop, id, change } = world;
  await change({ ...rows(remove(1), late('Sub', '2xl')), address: FRESNO });
  await recordPayment(shop, id, { actor });
  await change(rows(resize(2, '2xl')), { settle: 'waive' });
  await change(rows(remove(3)), { settle: 'refund' });
  await shipOrder(shop, id, { actor });
  await remake(world, '0.4', { charge: 1000 });
  await change(rows(resize(8, '2xl')));

  const file = await orderFile(shop, id);
  const { groups, totals } = file.sale;
  const amountOf = (all) => sum(all.map(({ amount }) => amount));
  const priced = groups.flatMap((group) => group.lines.flatMap((line) => line.rows));
  expect(priced.map(({ count, each }) => count * each)).toEqual(priced.map(({ amount }) => amount));
  expect(amountOf(priced) + amountOf(groups.flatMap(({ fees }) => fees))).toBe(totals.subtotal);
  expect(totals.subtotal - totals.discount + totals.shipping.cost + amountOf(totals.taxes)).toBe(totals.total);
  const under = Object.fromEntries(statementOf(file.sale).map(({ kind, amount }) => [kind, amount]));
  expect(totals.total + under.credited).toBe(under.newTotal);
  expect(amountOf(file.credits.flatMap(({ items }) => items))).toBe(-under.credited);
  expect(amountOf(file.payments)).toBe(under.paid);
  const tax = amountOf(totals.taxes) - amountOf(file.credits.flatMap(({ taxes }) => taxes));
  expect(Math.abs(tax - (under.newTotal - tax - totals.shipping.cost) * 0.0725)).toBeLessThan(1);
  // The $10 charge and the $5 size, and what they add to the order's tax.
  expect([under.newTotal - under.paid - under.refunded, under.due]).toEqual([1608, 1608]);

  const archive = join(await scratchFolder(), 'shop.tar.gz');
  await backUp(shop.location, archive, log);
  const place = { ...(await newPlace()), secretKey: await findKey(shop.location) };
  await restore(archive, place, log, { replace: false, lastOrder: 0 });
  const restored = await opened(place);
  expect(await orderFile(restored, id)).toEqual(file);
  expect(await firstSold(restored, id)).toEqual(await firstSold(shop, id));
  const { change: next } = await deskOf(restored, id).change(rows(resize(8, 'm')), { key: 'restored' });
  expect(next.difference.goods).toBe(-500);
  await expectLedgerBalanced(restored);
});
