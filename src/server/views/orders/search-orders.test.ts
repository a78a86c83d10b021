import { expect, it } from 'vitest';
import { saveFieldSet } from '../../areas/fields';
import { up as indexOldOrders } from '../../platform/migrations/0231-order-search';
import { eraseCustomer } from '../../workflows/accounts/personal-data';
import { stillShop } from '../../workflows/accounts/sign-in.fixture';
import { addToCart } from '../../workflows/cart/add-to-cart';
import { correct } from '../../workflows/changes/correct.fixture';
import { review, rowsOf, sell } from '../../workflows/checkout/place-order.fixture';
import { applyCancellation } from '../../workflows/fulfilment/cancel-order';
import { recordPayment } from '../../workflows/payments/record-payment';
import { searchOrders, workQueue } from './search-orders';

const HIDDEN = [{ id: 'code', type: 'hidden', label: 'Code', value: 'wholesale' }];
const FIELDS = [
  { id: 'team', type: 'text', label: 'Team' },
  { id: 'name', type: 'text', label: 'Name', scope: 'unit' },
  { id: 'number', type: 'text', label: 'Number', scope: 'unit' },
];

/** Orders 1 to 3, all paid. */
async function teams() {
  const shop = await stillShop();
  const itemId = await sell(shop, 4000, undefined, { name: 'Jersey 2' });
  await shop.transaction((tx) => saveFieldSet(tx, { name: 'Print', kind: 'B', fields: FIELDS }, { itemIds: [itemId] }));
  await shop.transaction((tx) => saveFieldSet(tx, { name: 'Code', kind: 'A', fields: HIDDEN }, { itemIds: [itemId] }));
  const order = async (team: string, players: string[][], entries = {}) => {
    const units = players.map(([name, number]) => ({ name: { text: name }, number: { text: number } }));
    const answersFor = () => ({ answers: { team: { text: team } }, units });
    await addToCart(shop, 'cart', { itemId, variationId: null, choices: {}, quantity: `${units.length}`, answersFor });
    const { id } = await (await review(shop, 'cart', entries)).place();
    await recordPayment(shop, id, { actor: 'shop', detail: '' });
  };
  await order(
    'River Hawks',
    [
      ['OKAFOR', '00'],
      ["O'NEIL", '17'],
    ],
    { phone: '(212) 555-0142' },
  );
  await order(
    'Łódź Eagles',
    [
      ['MÜLLER-OTT', '1'],
      ['ИВАНОВ', '7'],
    ],
    { email: 'sam@example.com' },
  );
  await order(
    'Owls',
    [
      ['Okafor', '2'],
      ['SAM', '0'],
    ],
    { email: 'kim@example.com' },
  );
  const ids = ({ rows }) => rows.map(({ id }) => id);
  return {
    shop,
    find: async (search: string) => ids(await searchOrders(shop, { search, withHidden: true }, 1)),
    toMake: async (search: string) => ids(await workQueue(shop, { search, status: 'open' }, 1)),
  };
}

it('finds players, teams, customers and products, accents and case aside', async () => {
  const { find, toMake } = await teams();
  const expected = {
    ...{ okafor: [3, 1], kafo: [3, 1], 'river hawks': [1], 'hawks okafor': [1], 'Okafor 2': [3, 1], 'okafor 00': [1] },
    ...{ lodz: [2], 'muller-ott': [2], 'Müller Ott': [2], иванов: [2], oneil: [1], 'O’Neil': [1] },
    ...{ reyes: [3, 2, 1], jersey: [3, 2, 1], '2125550142': [1], '555 0142': [1], '212-555-0142': [1] },
    ...{ 'hawks eagles': [], '%': [], _: [], "'": [] },
  };
  for (const [search, ids] of Object.entries(expected)) {
    expect([search, await find(search)]).toEqual([search, ids]);
    expect([search, await toMake(search)]).toEqual([search, ids.toReversed()]);
  }
  expect(await find('Sam@Example.com')).toEqual([2]);
});

it('finds the order of a number first, and then those with it on a shirt', async () => {
  const { find, toMake } = await teams();
  expect([await find('1'), await find('2'), await find('#2'), await toMake('2')]).toEqual([
    [1, 2],
    [2, 3],
    [2],
    [2, 3],
  ]);
  expect([await find('7'), await find('0'), await find('00'), await find('212')]).toEqual([[2], [3], [1], []]);
});

it('does not let production find an order by what it is not shown', async () => {
  const { find, toMake } = await teams();
  expect(await find('wholesale')).toEqual([3, 2, 1]);
  expect([await toMake('wholesale'), await toMake('kim@example.com')]).toEqual([[], []]);
});

it('follows a correction', async () => {
  const { shop, find } = await teams();
  await correct(shop, 1, 1, { name: 'ADEYEMI' });
  expect([await find('adeyemi'), await find('okafor'), await find('oneil')]).toEqual([[1], [3], [1]]);
});

it('finds an erased order only by its number and products', async () => {
  const { shop, find } = await teams();
  const { id, customerId } = await buyUnpaid(shop);
  expect(await find('gone@example.com')).toEqual([id]);
  await shop.transaction((tx) => applyCancellation(tx, id, { actor: 'shop' }, { mail: false }));
  await eraseCustomer(shop, customerId);
  for (const search of ['gone', 'badgers', 'nakamura', '88']) expect(await find(search)).toEqual([]);
  for (const search of ['reyes', 'wholesale']) expect(await find(search)).not.toContain(id);
  for (const search of [`${id}`, 'jersey']) expect(await find(search)).toContain(id);
});

async function buyUnpaid(shop) {
  const [{ id: itemId }] = await rowsOf(shop, 'products');
  const units = [{ name: { text: 'NAKAMURA' }, number: { text: '88' } }];
  const answersFor = () => ({ answers: { team: { text: 'Badgers' } }, units });
  await addToCart(shop, 'cart', { itemId, variationId: null, choices: {}, quantity: '1', answersFor });
  return (await review(shop, 'cart', { email: 'gone@example.com' })).place();
}

it('gives the orders of an older shop the same words as new ones', async () => {
  const { shop } = await teams();
  const live = await rowsOf(shop, 'order_search');
  await shop.db.schema.dropTable('order_search').execute();
  await indexOldOrders({ db: shop.db, dialect: shop.dialect, progress: () => {} });
  expect(await rowsOf(shop, 'order_search')).toEqual(live);
});
