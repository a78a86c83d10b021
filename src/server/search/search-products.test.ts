import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { loadProducts } from '../areas/catalog';
import { saveSettings } from '../areas/settings';
import { runMigrations } from '../platform/db/migrate';
import { emptyShop } from '../shop.fixture';
import { garment, stock } from '../views/listing/catalog.fixture';
import { refreshSearchIndex } from './refresh-index';
import { searchProducts } from './search-products';

async function find(shop, text, limit?) {
  return (await loadProducts(shop, (await searchProducts(shop, text, limit)).ids)).map(({ name }) => name);
}

async function sportsShop() {
  const shop = await emptyShop();
  const jersey = garment('Adult Basketball Jersey', ['navy'], ['m'], { sku: 'BB-100', in: ['Basketball', 'Tops'] });
  jersey.variations[0].sku = 'ZX-77/M';
  await stock(
    shop,
    jersey,
    { name: 'Maillot Été', in: ['Cycling', 'Summer'], tags: ['retro'] },
    { name: 'Women’s T-Shirt', description: '<p>Soft&nbsp;merino.</p><p>Cool</p>' },
    { name: 'Water Bottle' },
    { name: 'Футболка' },
  );
  return shop;
}

test('matches prefixes, SKUs, categories, tags, terms and descriptions, whatever the case or accents', async () => {
  const shop = await sportsShop();
  const cases = {
    'Adult Basketball Jersey': [
      'ba',
      'JERS bask',
      'bb-100',
      'BB100',
      'zx-77/m',
      'zx77',
      'tops',
      'navy jersey',
      'jérsey',
    ],
    'Maillot Été': ['ete', 'ÉTÉ', 'e\u0301te\u0301', 'cycling', 'retro'],
    'Women’s T-Shirt': ["women's", 'womens', 'tshirt', 't-shirt', 'merino cool'],
    'Water Bottle': ['bottles'],
    Футболка: ['ФУТБ'],
  };
  for (const [name, texts] of Object.entries(cases)) {
    for (const text of texts) {
      expect([text, await find(shop, text), (await searchProducts(shop, text)).corrected]).toEqual([
        text,
        [name],
        null,
      ]);
    }
  }
  for (const text of ['jersey bottle', 'ersey water', 'nbsp']) expect(await find(shop, text)).toEqual([]);
});

test('forgives a typo in a word, but not in a code or a short word', async () => {
  const shop = await sportsShop();
  for (const text of ['basketbal jersy', 'jresey', 'gersey', 'baskteball', 'bascetbell jerssey']) {
    expect([text, await find(shop, text)]).toEqual([text, ['Adult Basketball Jersey']]);
  }
  expect(await searchProducts(shop, 'basketbal jersy')).toMatchObject({ corrected: 'basketball jersey' });
  expect(await searchProducts(shop, 'watre botle')).toMatchObject({ corrected: 'water bottle' });
  expect(await find(shop, 'футблка')).toEqual(['Футболка']);
  for (const text of ['bb101', 'tpo', 'trombone']) {
    expect(await searchProducts(shop, text)).toEqual({ ids: [], corrected: null });
  }
});

test('ranks a whole word in the name over its start, a category and a description', async () => {
  const shop = await emptyShop();
  await stock(
    shop,
    { name: 'Pump', summary: 'For any ball' },
    { name: 'Size 5', in: ['Balls'] },
    { name: 'Ballistic bag' },
    { name: 'Game ball' },
    { name: 'Beach ball' },
  );
  const ranked = ['Game ball', 'Beach ball', 'Ballistic bag', 'Size 5', 'Pump'];
  expect(await find(shop, 'ball')).toEqual(ranked);
  for (const limit of [1, 3, 4]) expect(await find(shop, 'ball', limit)).toEqual(ranked.slice(0, limit));
});

test('reads operators, quotes and emoji as plain text', async () => {
  const shop = await sportsShop();
  for (const text of [
    '"jersey',
    "'jersey'",
    'jersey*',
    '-jersey',
    '(jersey) &!',
    '🏀 jersey',
    '^jersey:\\',
    'jersey '.repeat(2000),
  ]) {
    expect([text, await find(shop, text)]).toEqual([text, ['Adult Basketball Jersey']]);
  }
  for (const text of [
    '',
    '%',
    '🏀',
    'jersey OR bottle',
    'NEAR(a b)',
    'title:jersey',
    '__proto__',
    'x'.repeat(10_000),
  ]) {
    expect([text, await find(shop, text)]).toEqual([text, []]);
  }
});

test('follows each save, and never corrects to a word that shoppers cannot find', async () => {
  const shop = await emptyShop();
  const [id] = await stock(shop, { name: 'Anorak' });
  await stock(shop, { id, name: 'Poncho' });
  expect(await find(shop, 'poncho')).toEqual(['Poncho']);
  expect(await searchProducts(shop, 'anorack')).toEqual({ ids: [], corrected: null });

  await stock(shop, { id, name: 'Poncho', status: 'draft' });
  expect(await searchProducts(shop, 'ponchi')).toEqual({ ids: [], corrected: null });

  await stock(shop, { id, name: 'Poncho' });
  await shop.db.deleteFrom('products').execute();
  expect((await searchProducts(shop, 'poncho')).ids).toEqual([]);
});

test('saves a product with a very long description', async () => {
  const shop = await emptyShop();
  const description = Array.from({ length: 100_000 }, (_, number) => `word${number}`).join(' ');
  await stock(shop, { name: 'Almanac', description });
  expect(await find(shop, 'word5')).toEqual(['Almanac']);
});

test('indexes the products of a shop that is older than search', async () => {
  const shop = await sportsShop();
  if (shop.dialect === 'sqlite') await sql`drop trigger product_search_forget`.execute(shop.db);
  for (const table of ['product_search', 'search_words', 'search_trigrams', 'search_state']) {
    await shop.db.schema.dropTable(table).ifExists().execute();
  }
  const later = ['0015-search', '0250-search-state'];
  await shop.db.deleteFrom('migrations').where('name', 'in', later).execute();
  await runMigrations(shop.db, shop.dialect, later);
  expect(await find(shop, 'basketbal jersy')).toEqual(['Adult Basketball Jersey']);
});

test('goes on with a rebuild that was cut off, and stays searchable meanwhile', async () => {
  const shop = await emptyShop();
  await stock(shop, ...Array.from({ length: 150 }, (_, number) => ({ name: `Sonnenhut ${number}` })));
  await shop.transaction((tx) => saveSettings(tx, { language: 'de' }));
  await shop.catchUp();
  const [stopping, { transaction }] = [new AbortController(), shop];
  const stopped = Object.assign(Object.create(shop), {
    transaction: (work) => transaction(work).finally(() => stopping.abort()),
  });

  await refreshSearchIndex(stopped, stopping.signal);
  await stock(shop, { name: 'Sonnenschirm' });
  expect((await find(shop, 'sonnen')).length).toBe(151);
  expect((await find(shop, 'hut')).length).toBe(100);
  await shop.catchUp();
  const outdated = [];
  shop.onChange((topics) => outdated.push(...topics));
  await refreshSearchIndex(shop);
  await shop.catchUp();
  expect((await find(shop, 'hut')).length).toBe(150);
  expect(outdated).toEqual(['catalog']);
});
