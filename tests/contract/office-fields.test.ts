import { describe, expect, it } from 'vitest';
import { checkOut } from '../support/checkout';
import { shopForFile } from '../support/contract';
import { Clerk } from '../support/office';
import { Shopper, textIn } from '../support/shopper';

const shop = await shopForFile();
const owner = await Clerk.join(shop);
const { rows: demoSets } = await owner.ask('fields/list');

const idOf = async (slug: string) => Number(await owner.productId(slug));
const open = (name: string) => owner.ask('fields/edit', { id: demoSets.find((row) => row.name === name).id });
const fresh = (fields: unknown[], place = {}) => ({
  id: null,
  version: '',
  set: { name: 'Trial', kind: 'A', fields },
  itemIds: [],
  categoryIds: [],
  ...place,
});
const exported = async (id: number) => (await owner.send('fields/exportFile', { id })).text();
const file = (text: string) => [new File([text], 'set.json')];

async function refusal(...call: Parameters<Clerk['send']>) {
  const response = await owner.send(...call);
  expect(response.status).toBe(422);
  return response.json();
}

describe('saving', () => {
  it('opens and saves every demo set unchanged', async () => {
    expect(demoSets).toHaveLength(14);
    for (const { id } of demoSets) {
      const opened = await owner.ask('fields/edit', { id });
      await owner.ask('fields/save', opened);
      expect(await owner.ask('fields/edit', { id })).toEqual(opened);
    }
  });

  it('takes pictures and linked prices from its own records', async () => {
    const opened = await open('Squad pack');
    const sent = structuredClone(opened);
    Object.assign(sent.set.fields[0].options[0].picture, { key: 'elsewhere', alt: 'Made up' });
    sent.set.fields.find(({ id }) => id === 'extras').options[0].product.price = 1;
    await owner.ask('fields/save', sent);
    expect(await open('Squad pack')).toEqual(opened);
  });

  it('refuses a picture that is gone, and a product that cannot be bought as it is', async () => {
    const { picture } = (await open('Squad pack')).set.fields[0].options[0];
    const options = [
      { value: 'Flag', picture: { ...picture, id: 999_999 }, product: { id: await idOf('match-football') } },
      { value: 'Hoodie', product: { id: await idOf('team-hoodie') } },
    ];
    const { fields } = await refusal(
      'fields/save',
      fresh([{ id: 'a', type: 'productGroup', label: 'Extras', options }]),
    );
    expect(Object.values(fields)).toEqual([
      'Extras: The picture of Flag no longer exists.',
      'Extras: For Hoodie, choose a simple product or a single variation that the shop has.',
    ]);
  });

  it('names the field whose formula is wrong', async () => {
    const field = { id: 'a', type: 'text', label: 'Motto', price: { type: 'custom', formula: '{field.b.value}' } };
    expect((await refusal('fields/save', fresh([field]))).fields).toEqual({
      'set.fields.0.price.formula': 'Motto: There is no field "b" in this set.',
    });
  });

  it.each([null, 'text', { name: 'X', kind: 'A', fields: [null] }])('refuses %j as a set', async (set) => {
    expect((await refusal('fields/save', { ...fresh([]), set })).message).toBe('Some entries need another look.');
  });

  it('tells the second of two editors', async () => {
    const { id } = await owner.ask('fields/save', fresh([]));
    const opened = await owner.ask('fields/edit', { id });
    await owner.ask('fields/save', { ...opened, set: { ...opened.set, name: 'First' } });
    expect((await owner.send('fields/save', opened)).status).toBe(409);
    expect((await owner.ask('fields/list', { search: 'firs' })).rows).toMatchObject([{ id, name: 'First' }]);
  });
});

it('shows a set at once, and leaves a past order alone when it is deleted', async () => {
  const shopper = new Shopper(shop);
  const page = () => shopper.html('/product/match-football/');
  expect(await page()).not.toContain('Club motto');
  const motto = { id: 'motto', type: 'text', label: 'Club motto', price: { type: 'fixed', amount: 777 } };
  const { id } = await owner.ask('fields/save', fresh([motto], { itemIds: [await idOf('match-football')] }));
  expect(await page()).toContain('Club motto');

  await shopper.add('match-football', { motto: 'NEVER YIELD' });
  const order = (await checkOut(shopper)).headers.get('location') ?? '';
  const before = textIn(await shopper.html(order));
  expect(before).toMatch(/Club motto.*NEVER YIELD.*\$7\.77/);

  await owner.ask('fields/remove', { id });
  expect(await page()).not.toContain('Club motto');
  // With its rules gone, only staff can correct the motto. That offer is all that differs.
  const offer = 'You can correct each item until we start making it. Change details';
  const addressOnly =
    'You can change the address here. For anything else, please send us a message. Change details Message the shop';
  expect(before).toContain(offer);
  expect(textIn(await shopper.html(order))).toBe(before.replace(offer, addressOnly));
});

it('finds the sets that meet on a product, by product, variation or category', async () => {
  const neighbours = async (place: object) => {
    const question = { id: null, itemIds: [], categoryIds: [], productId: null, linkedIds: [], ...place };
    return (await owner.ask('fields/placement', question)).neighbours.map(({ name }) => name);
  };
  const gift = await open('Gift card');
  expect(await neighbours({ itemIds: [await idOf('team-banner')] })).toEqual(['Banner size and artwork', 'Gift card']);
  expect(await neighbours({ id: gift.id, categoryIds: gift.categoryIds })).toEqual([
    'Banner size and artwork',
    'Trophy size and ceremony',
    'Engraving',
  ]);
  const tall = await owner.ask('fields/edit', { id: demoSets.at(-2).id });
  expect(await neighbours(tall)).toContain('Player name and number');
  expect(await neighbours({})).toEqual([]);
});

describe('files', () => {
  it('brings every demo set back from its export', async () => {
    for (const { id } of demoSets) {
      const { set } = await owner.ask('fields/edit', { id });
      expect(await owner.ask('fields/importFile', {}, file(`\ufeff${await exported(id)}`))).toEqual({ set, notes: [] });
    }
  });

  it('goes by what another shop’s ids stand for, and reports what is lacking', async () => {
    const foreign = JSON.parse(await exported((await open('Squad pack')).id));
    const [ball, cones] = foreign.set.fields.find(({ id }) => id === 'extras').options;
    const itemOf = (option) => foreign.products.find(({ id }) => id === option.product.id);
    Object.assign(itemOf(cones), { sku: 'NONE', slug: 'corner-flags', name: 'Corner Flags' });
    itemOf(ball).id = 999_999;
    ball.product.id = 999_999;
    foreign.set.fields[0].options[1].picture.key = 'abc123';

    const { set, notes } = await owner.ask('fields/importFile', {}, file(JSON.stringify(foreign)));
    expect(notes).toEqual([
      'Bag colour: this shop does not have the picture for Red.',
      'For the kit bag: this shop does not have Corner Flags.',
    ]);
    expect(set.fields.find(({ id }) => id === 'extras').options.map(({ product }) => product?.id)).toEqual([
      await idOf('match-football'),
      undefined,
      await idOf('captain-armband'),
    ]);
  });

  const wrapped = (fields: unknown) =>
    JSON.stringify({ format: 'kitroom-field-set', currencyDecimals: 2, products: [], set: fresh(fields).set });
  it.each([
    ['is not a field set', 'name,price'],
    ['is not a field set', '{"fields":[]}'],
    ['is not a field set', `${'['.repeat(100_000)}${']'.repeat(100_000)}`],
    ['is larger than 4 MB', ' '.repeat(5 * 1024 * 1024)],
    ['can have at most 100 fields', wrapped(Array(101).fill({}))],
    ['Motto: There is no such setting', wrapped([{ id: 'a', type: 'text', label: 'Motto', colour: 1 }])],
  ])('says that a file %s (%#)', async (message, text) => {
    expect((await refusal('fields/importFile', {}, file(text))).message).toContain(message);
  });
});
