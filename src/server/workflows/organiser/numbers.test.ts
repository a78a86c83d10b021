import { expect, it } from 'vitest';
import { HOLD_MS } from '~/core/clubs/numbers';
import { moveCart, priceCart } from '../../areas/cart';
import { playerByLink, registerOf } from '../../areas/club-players';
import { removeLine, restoreLine } from '../cart/change-cart';
import { editAnswer } from '../cart/edit-answer';
import { deskOf, rows, SHOPPER, texts } from '../changes/changes.fixture';
import { returnToCart } from '../checkout/return-to-cart';
import { cancelUnpaidOrder } from '../fulfilment/cancel-order';
import { payingShop } from '../payments/payments.fixture';
import { hawks } from './organiser.fixture';

const TAKEN = /^Number \d+ is taken in Under 1\d\./;
const keyOf = ({ cart }) => cart.groups.at(-1).lines[0].key;
const problemsIn = async (shop, cartId) => [...(await priceCart(shop, cartId)).problems.values()];
const renumber = (number: string) => rows({ number: 1, answers: texts({ number }) });

/** Whether a stranger could have the number, found out without holding it. */
function prober({ shop, add }) {
  return async (number: string, more = {}) => {
    const added = await add('stranger', 'A Stranger', number, more);
    if (added.cart) await removeLine(shop, 'stranger', keyOf(added));
    else expect(added.message).toMatch(TAKEN);
    return added.cart !== null;
  };
}

it('refuses a taken number at its field, offers the nearest free ones, and names nobody', async () => {
  const { add, buy } = await hawks();
  await buy('ann', 'Zoë O’Neil', '7');
  await add('bob', 'Ben Cole', '8');
  const message = 'Number 7 is taken in Under 12. These are free: 4, 5, 6, 9, 10.';
  expect(await add('cat', 'Cy Dunn', '7')).toMatchObject({ cart: null, message, errors: { number_1: message } });
  expect((await add('cat', 'Cy Dunn', '#7', { item: 'kit' })).errors).toEqual({ number_1: message });

  expect((await add('cat', 'Cy Dunn', '7', { squad: 'u14' })).cart).not.toBeNull();
  expect((await add('dad', " ZOE  o'neil", '7', { item: 'kit' })).cart).not.toBeNull();
  expect((await add('bob', 'Bea Cole', '8')).message).toMatch(TAKEN);
  await buy('eve', 'Eli Fox', '0');
  expect((await add('fay', 'Flo Gray', '00')).cart).not.toBeNull();
});

it('lets players share a number in a store that does not keep them unique', async () => {
  const { buy, order } = await hawks({ store: { hasUniqueNumbers: false } });
  await buy('ann', 'Ava', '7');
  expect((await order(await buy('bob', 'Ben', '7'))).payment).toBe('paid');
});

it('gives one winner among parents who race for a number, in the cart and at the checkout', async () => {
  const { add, place, clock, shop, change, buy } = await hawks();
  const parents = ['ann', 'bob', 'cat', 'dan', 'eve', 'fay'];
  const added = await Promise.all(parents.map((parent) => add(parent, `Child of ${parent}`, '7')));
  expect(added.filter(({ cart }) => cart)).toHaveLength(1);

  for (const parent of parents) {
    clock.now += HOLD_MS;
    expect((await add(`${parent}2`, `Child of ${parent}`, '9')).cart).not.toBeNull();
  }
  clock.now += HOLD_MS;
  const placed = await Promise.allSettled(parents.map((parent) => place(`${parent}2`)));
  expect(placed.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);
  expect((await problemsIn(shop, 'ann2')).concat(await problemsIn(shop, 'bob2')).at(0)).toMatch(TAKEN);

  const ids = [await buy('gus', 'Gil', '20'), await buy('hal', 'Hugo', '21')];
  const changed = await Promise.allSettled(ids.map((id) => change(id, renumber('22'))));
  expect(changed.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

it('follows a number through its cart: edited, removed, restored, signed in and abandoned', async () => {
  const world = await hawks();
  const { add, shop, clock } = world;
  const isFree = prober(world);
  const lineKey = keyOf(await add('ann', 'Ava', '7'));
  await add('bob', 'Ben', '9');
  const edit = (text) => editAnswer(shop, 'ann', { lineKey, fieldId: 'number', unit: 1 }, { text });
  await expect(edit('9')).rejects.toThrow(TAKEN);
  expect(await isFree('7')).toBe(false);
  await edit('8');
  expect([await isFree('7'), await isFree('8')]).toEqual([true, false]);
  expect((await add('ann', 'Ava Mae', '8', { replaces: lineKey })).replaced).toBe(true);

  await removeLine(shop, 'ann', lineKey);
  const rival = await add('cat', 'Cy', '8');
  await restoreLine(shop, 'ann', lineKey);
  expect(await problemsIn(shop, 'ann')).toEqual([expect.stringMatching(TAKEN)]);
  expect(await problemsIn(shop, 'cat')).toEqual([]);

  await shop.transaction((tx) => moveCart(tx, 'cat', 'account'));
  expect(await isFree('8')).toBe(false);
  expect((await priceCart(shop, 'account')).groups[0].lines[0].key).toBe(keyOf(rival));
  clock.now += HOLD_MS;
  expect(await isFree('8')).toBe(true);
});

it('holds a number in an order until it lapses or its garment is refunded', async () => {
  const world = await hawks();
  const { add, place, buy, shop, clock, refund, order } = world;
  const isFree = prober(world);
  await add('ann', 'Ava', '7');
  const unpaid = await place('ann');
  const [paid, kit] = [await buy('bob', 'Ben', '8'), await buy('cat', 'Cy', '9', { item: 'kit' })];
  clock.now += 10 * HOLD_MS;
  expect([await isFree('7'), await isFree('8'), await isFree('9')]).toEqual([false, false, false]);

  await shop.transaction((tx) => cancelUnpaidOrder(tx, unpaid));
  await refund(paid, { amount: 500 });
  await refund(kit, { units: [{ key: '1.1', count: 1 }] });
  expect((await order(kit)).groups.map(({ name }) => name)).toEqual(['Jersey', 'Shorts']);
  expect([await isFree('7'), await isFree('8'), await isFree('9')]).toEqual([true, false, false]);
  for (const id of [paid, kit]) await refund(id, { units: [{ key: '0.1', count: 1 }] });
  expect([await isFree('8'), await isFree('9')]).toEqual([true, true]);
  expect(await registerOf(shop, world.club.id)).toEqual([]);
});

it('keeps the number of an order that goes back to its cart', async () => {
  const world = await hawks({ on: (await payingShop()).shop });
  await world.add('ann', 'Ava', '7');
  const id = await world.place('ann', { paymentMethod: 'stripe' });
  expect(await returnToCart(world.shop, 'ann', id)).toBe('returned');
  expect(await prober(world)('7')).toBe(false);
  expect(await world.place('ann')).toBe(id + 1);
});

it('holds a change by staff or the shopper to the same rule, and lets siblings swap', async () => {
  const world = await hawks();
  const { add, buy, change, shop } = world;
  await buy('bob', 'Ben', '9');
  await buy('dan', 'Dov', '7', { squad: 'u14' });
  await add('ann', 'Ava', '7');
  const id = await buy('ann', 'Amy', '8');
  const problems = async (edit, editor) => (await deskOf(shop, id).preview(edit, editor)).problems;
  const taken = { position: 0, message: expect.stringMatching(TAKEN) };
  expect(await problems(renumber('9'), SHOPPER)).toEqual([{ ...taken, row: 0, input: 'number' }]);
  expect(await problems(renumber('8'))).toMatchObject([taken]);
  expect(await problems({ items: [{ position: 0, answers: { club_squad: { options: ['u14'] } } }] })).toMatchObject([
    taken,
  ]);

  await change(id, { items: [renumber('8').items[0], { ...renumber('7').items[0], position: 1 }] });
  await change(id, renumber('10'));
  const numbers = (await registerOf(shop, world.club.id)).map(({ name, number }) => `${name} ${number}`);
  expect(numbers).toEqual(['Amy 7', 'Ava 10', 'Ben 9', 'Dov 7']);
  expect(await prober(world)('8')).toBe(true);
});

it('keeps a player’s number and sizes for the next store, and follows them up a squad', async () => {
  const world = await hawks();
  const { add, buy, shop, club, ids, openStore } = world;
  await add('ann', 'Ava Cole', null, { item: 'shorts', size: 'l' });
  await buy('ann', 'Ava Cole', '7', { parts: texts({ name: 'COLE' }) });
  const { items, store } = await openStore({ slug: 'autumn' });
  const [{ linkKey }] = await registerOf(shop, club.id);
  expect(await playerByLink(shop, store, linkKey)).toMatchObject({
    ...{ name: 'Ava Cole', squad: 'u12', number: '7', printed: 'COLE' },
    sizes: { [ids.shorts]: 'L', [ids.adult]: 'M' },
  });
  expect(await playerByLink(shop, { clubId: club.id + 1 }, linkKey)).toBeNull();
  expect(await prober(world)('7', { items })).toBe(false);

  await buy('bob', 'Ava Cole', '3', { items, squad: 'u14' });
  expect(await registerOf(shop, club.id)).toMatchObject([{ squad: 'u12' }, { squad: 'u14' }]);
  await buy('cat', 'Cy', '8');
  await buy('cat', 'Cy', '4', { items, squad: 'u14' });
  expect((await registerOf(shop, club.id)).slice(2)).toMatchObject([{ name: 'Cy', squad: 'u14', number: '4' }]);
  expect(await prober(world)('8', { items })).toBe(true);
});
