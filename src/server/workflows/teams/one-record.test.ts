import { expect, it } from 'vitest';
import { answers } from '~/core/pricing/quote.fixture';
import { seenEither, seenOf } from '~/core/roster/merge';
import { loadCart } from '../../areas/cart';
import { addToCart } from '../cart/add-to-cart';
import { removeLine } from '../cart/change-cart';
import { editAnswer } from '../cart/edit-answer';
import { correct } from '../changes/correct.fixture';
import { configure, review } from '../checkout/place-order.fixture';
import { returnToCart } from '../checkout/return-to-cart';
import { applyCancellation } from '../fulfilment/cancel-order';
import * as teams from '.';
import { club, player } from './club.fixture';

const line = ({ answers }) => `${answers.name?.text ?? ''} ${answers.number?.text ?? ''}`.trim();

/** Two players of one name, each from their own browser. */
async function smiths() {
  const made = await club();
  const { shop, shareKey, join, entries, open } = made;
  await join('ann', player('SMITH', '1'));
  await join('bob', player('SMITH', '2'));
  const group = async () => (await loadCart(shop, 'coach')).groups[0];
  const own = async (visitorId: string) => (await teams.viewAsPlayer(shop, shareKey, visitorId)).own;
  const screens = async () => ({
    coach: (await entries()).map(line),
    review: (await open()).roster.players.map(line),
    players: [...(await own('ann')), ...(await own('bob'))].map(line),
    cart: (await group())?.lines[0].units.map((unit) => line({ answers: unit })),
  });
  return { ...made, group, own, screens };
}

const everywhere = (rows: string[]) => ({ coach: rows, review: rows, players: rows, cart: rows });

function write(opened, row: number, texts: Record<string, string>) {
  const { players } = opened.roster;
  players[row] = { ...players[row], answers: { ...players[row].answers, ...answers(texts) } };
  return opened;
}

it('keeps corrections through a reopening and a player’s change', async () => {
  const { open, save, change, join, own, seenIn, screens } = await smiths();
  await change('close');
  await save(write(write(await open(), 0, { name: 'A SMITH' }), 1, { name: 'B SMITH' }));
  await change('reopen');
  const [bob] = await own('bob');
  await join('bob', player('B SMITH', '9', bob.entryId), seenIn(bob));
  expect(await screens()).toEqual({ ...everywhere(['A SMITH 1', 'B SMITH 9']), cart: undefined });
});

it('shows one record after each way of changing it, and never swaps two of one name', async () => {
  const { shop, terms, open, save, add, group, screens } = await smiths();
  await add();
  const edited = write(write(await open({ kind: 'cart', groupId: (await group()).id }), 0, { number: '2' }), 1, {
    number: '1',
  });
  await add(edited);
  expect(await screens()).toEqual(everywhere(['SMITH 2', 'SMITH 1']));

  await save(write(await open(), 0, { number: '3' }));
  expect(await screens()).toEqual(everywhere(['SMITH 3', 'SMITH 1']));

  await configure(shop, { editable: true });
  const lineKey = (await group()).lines[0].key;
  await editAnswer(shop, 'coach', { lineKey, fieldId: 'name', unit: 2 }, { text: 'SMYTH' });
  expect(await screens()).toEqual(everywhere(['SMITH 3', 'SMYTH 1']));

  const answersFor = () => ({ answers: {}, units: [answers({ name: 'ANN' })] });
  const form = { itemId: terms.product.id, variationId: null, choices: {}, quantity: '1', answersFor };
  await addToCart(shop, 'coach', { ...form, replaces: lineKey });
  expect(await screens()).toEqual(everywhere(['ANN']));
});

it('keeps the rows of a team that is taken out of the cart, and no longer says that it is there', async () => {
  const { shop, key, add, group, screens } = await smiths();
  await add();
  await removeLine(shop, 'coach', (await group()).lines[0].key);
  expect((await teams.viewAsCoach(shop, key)).groupId).toBeNull();
  expect((await screens()).coach).toEqual(['SMITH 1', 'SMITH 2']);
});

it('shows a correction by staff to the coach and the player, also on a list started from the order', async () => {
  const { shop, terms, open, add, screens } = await smiths();
  await add();
  const order = await (await review(shop, 'coach')).place();
  const late = await open({ kind: 'order', orderId: order.id, key: order.accessKey, group: 0 });
  const lateKey = await teams.startTeamList(shop, { visitorId: 'coach', address: '' }, { terms, ...late });

  await correct(shop, order.id, 2, { name: 'SMYTHE' });
  const rows = ['SMITH 1', 'SMYTHE 2'];
  expect(await screens()).toMatchObject({ coach: rows, players: rows });
  expect((await teams.viewAsCoach(shop, lateKey)).entries.map(line)).toEqual(rows);
});

it('deletes no row when the first order is cancelled during the review of late players', async () => {
  const { shop, join, open, add, save, change, entries } = await smiths();
  await add();
  const order = await (await review(shop, 'coach')).place();
  await change('reopen');
  await join('kim', player('KIM'));
  const late = await open();
  await shop.transaction((tx) => applyCancellation(tx, order.id, { actor: 'shop' }, { mail: false }));
  await expect(add(late)).rejects.toThrow('has changed');
  const saved = await save(late);
  expect(saved.news).toEqual(['SMITH 1 has joined the list.', 'SMITH 2 has joined the list.']);
  expect((await add({ ...late, ...saved })).count).toBe(3);
  expect(await entries()).toHaveLength(3);
});

it('orders the rows once when their order is turned back into the cart', async () => {
  const { shop, key, add, group, entries } = await smiths();
  await add();
  const first = await (await review(shop, 'coach')).place();
  await shop.transaction((tx) => applyCancellation(tx, first.id, { actor: 'shop' }, { mail: false }));
  expect(await returnToCart(shop, 'coach', first.id)).toBe('returned');
  expect((await teams.viewAsCoach(shop, key)).groupId).toBe((await group()).id);
  const second = await (await review(shop, 'coach')).place();
  expect((await entries()).map(({ orderId }) => orderId)).toEqual([second.id, second.id]);
});

it('keeps both changes when coach and player change different cells of a row at once', async () => {
  const { open, save, join, own, seenIn, screens } = await smiths();
  const [opened, [ann]] = [await open(), await own('ann')];
  await Promise.all([
    save(write(opened, 0, { name: 'SMYTH' })),
    join('ann', player('SMITH', '8', ann.entryId), seenIn(ann)),
  ]);
  expect((await screens()).coach).toEqual(['SMYTH 8', 'SMITH 2']);
});

it('keeps the first change of one cell, and tells the coach who came second', async () => {
  const { open, save, join, own, seenIn, screens } = await smiths();
  const [opened, [ann]] = [await open(), await own('ann')];
  await join('ann', player('SMITH', '8', ann.entryId), seenIn(ann));
  const { news, roster } = await save(write(opened, 0, { number: '5', name: 'SMYTH' }));
  expect(news).toEqual(['SMITH 8: Number was changed to “8” meanwhile, so your “5” was not saved.']);
  expect([roster.players.map(line), (await screens()).coach]).toEqual(Array(2).fill(['SMYTH 8', 'SMITH 2']));
});

it('tells the player who came second, and takes their value when they save again', async () => {
  const { open, save, join, own, seenIn, screens } = await smiths();
  const [ann] = await own('ann');
  await save(write(await open(), 0, { number: '5', name: 'SMYTH' }));
  const refusal = await join('ann', player('SMITH', '8', ann.entryId), seenIn(ann)).catch((error) => error);
  expect(refusal.message).toContain('Number was changed to “5” meanwhile, so your “8” was not saved.');
  await join('ann', refusal.player, refusal.seen);
  expect((await screens()).coach).toEqual(['SMYTH 8', 'SMITH 2']);
});

it('does not remove a row that its player has just changed, nor bring back one that they removed', async () => {
  const { shop, sender, open, save, join, own, seenIn, screens } = await smiths();
  const [opened, [ann], [bob]] = [await open(), await own('ann'), await own('bob')];
  await join('ann', player('SMITH', '8', ann.entryId), seenIn(ann));
  await teams.withdrawEntry(shop, sender('bob'), bob.entryId);
  opened.roster.players.shift();
  expect((await save(opened)).news).toEqual([
    'SMITH 2 has been removed or ordered.',
    'SMITH 8 was changed meanwhile, and so was not removed.',
  ]);
  expect((await screens()).coach).toEqual(['SMITH 8']);
});

it('gives a row back to its player when the coach undoes its removal', async () => {
  const { open, save, own } = await smiths();
  const opened = await open();
  const { seen } = await save({ ...opened, roster: { ...opened.roster, players: [] } });
  expect(await own('ann')).toEqual([]);
  await save({ ...opened, seen });
  expect((await own('ann')).map(line)).toEqual(['SMITH 1']);
});

it('saves the sound rows, and leaves one with a mistake as the list has it', async () => {
  const { open, save, screens } = await smiths();
  const saved = await save(write(write(await open(), 0, { number: '123' }), 1, { number: '4' }));
  expect([saved.unsaved, saved.roster.players.map(line)]).toEqual([1, ['SMITH 123', 'SMITH 4']]);
  expect((await screens()).coach).toEqual(['SMITH 1', 'SMITH 4']);
});

it.each([true, false])('goes on from a save whose answer was lost, if it arrived is %s', async (arrived) => {
  const { terms, open, save, screens } = await smiths();
  const opened = write(await open(), 0, { name: 'SMY' });
  opened.roster.players.push(player('NEW', '', 'fresh'));
  if (arrived) await save(opened);
  const seen = seenEither(opened.seen, seenOf(terms, opened.roster));
  expect((await save({ ...write(opened, 0, { name: 'SMYTH' }), seen })).news).toEqual([]);
  expect((await screens()).coach).toEqual(['SMYTH 1', 'SMITH 2', 'NEW']);
});

it('adds the new rows of a plain form once, however often it is sent', async () => {
  const { open, save, add, entries } = await smiths();
  const opened = await open();
  opened.roster.players.push(player('TWIN'), player('TWIN'));
  await Promise.all([save(opened), save(opened)]);
  await add(opened);
  expect([(await add(opened)).count, (await entries()).length]).toEqual([4, 4]);
});

it('saves and removes a player’s row once, and overwrites nobody from a form that was used before', async () => {
  const { shop, sender, join, change, entries } = await club();
  const kim = player('KIM', '4', 'form');
  await Promise.all([join('mum', kim), join('mum', kim)]);
  const refusal = await join('mum', player('JO', '5', 'form')).catch((error) => error);
  expect(refusal.message).toContain('You have already saved KIM 4 from this form.');
  await join('mum', refusal.player, refusal.seen);
  expect((await entries()).map(line)).toEqual(['KIM 4', 'JO 5']);

  for (const _ of [1, 2]) await teams.withdrawEntry(shop, sender('mum'), 'form');
  await expect(join('mum', kim)).rejects.toThrow('has been removed');
  await change('close');
  await join('mum', refusal.player);
  expect((await entries()).map(line)).toEqual(['JO 5']);
});
