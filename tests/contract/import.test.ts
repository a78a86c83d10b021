import { readdir, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { checkOut } from '../support/checkout';
import { shopForFile, shopForTest } from '../support/contract';
import { Clerk } from '../support/office';
import { kitroom } from '../support/shop';
import { Shopper, textIn } from '../support/shopper';

const shop = await shopForFile({ demo: false });

async function saved(name: string, ...lines: string[]) {
  const file = join(shop.env.DATA_DIR, name);
  await writeFile(file, lines.join('\n'));
  return file;
}

test('a running shop sells an imported product, in any size', async () => {
  const shopper = new Shopper(shop);
  expect((await shopper.get('/product/warm-up-top/')).status).toBe(404);
  const file = await saved(
    'tops.csv',
    'Type,SKU,Name,Parent,Regular price,Categories,Attribute 1 name,Attribute 1 value(s),Attribute 1 global,' +
      'Attribute 2 name,Attribute 2 value(s),Attribute 2 global',
    'variable,TOP,Warm-up top,,,Training > Tops,Color,"Red, Blue",1,Size,"Small, Large",1',
    'variation,,,TOP,21.50,,Color,Red,1,Size,,1',
    'variation,,,LOST,21.50,,Color,Red,1,Size,,1',
  );

  const { code, stdout } = await shop.run('import', '--json', file);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    products: 1,
    variations: 1,
    categories: 2,
    problems: [{ row: 3, message: expect.stringContaining('"LOST"') }],
  });

  await expect.poll(async () => (await shopper.get('/product/warm-up-top/')).status).toBe(200);
  await shopper.add('warm-up-top', { attribute_pa_color: 'red', attribute_pa_size: 'large' });
  const cart = textIn(await shopper.html('/cart/'));
  for (const shown of ['Warm-up top', 'Large', '$21.50']) expect(cart).toContain(shown);
});

test('sums up for a person, with the problems and what became of the pictures', async () => {
  const file = await saved('caps.csv', 'Name,Regular price,Images', 'Cap,9,cap.jpg', 'Sock,cheap,');
  const { code, stdout } = await shop.run('import', file);
  expect(code).toBe(0);
  expect(stdout).toContain('Imported 1 product, 0 variations and 0 categories.');
  expect(stdout).toContain('Pictures were not fetched');
  expect(stdout).toContain('Row 2: Regular price "cheap" is not a number');
});

test('fails with one line for a file that it cannot read', async () => {
  const huge = await saved('huge.csv');
  await truncate(huge, 101 * 1024 * 1024);
  for (const [file, cause] of [
    [join(shop.env.DATA_DIR, 'missing.csv'), 'no such file'],
    [shop.env.DATA_DIR, 'a folder'],
    [await saved('letter.txt', 'Dear coach'), 'not a WooCommerce product export'],
    [huge, 'larger than 100 MB'],
  ]) {
    const { code, stdout, stderr } = await shop.run('import', '--json', file);
    expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  }
});

test('shows a dry run row by row, with the columns as they are mapped', async () => {
  const file = await saved('czapki.csv', 'Nazwa;Cena', 'Czapka;9,50', 'Szalik;dużo');
  expect(await shop.run('import', file)).toMatchObject({ code: 1, stderr: expect.stringContaining('--map') });
  const { stdout } = await shop.run('import', '--dry-run', '--map', 'Nazwa=Name', '--map', 'Cena=Regular price', file);
  expect(stdout).toContain('Row 1: create Czapka\nRow 2: skip Szalik (Cena "dużo" is not a number');
  expect((await shop.run('export', 'products')).stdout).not.toContain('Czapka');
});

test('refuses to download from this machine, and keeps the product', async () => {
  const file = await saved('bags.csv', 'Name,Regular price,Images', `Bag,9,${shop.url}/bag.jpg`);
  expect(JSON.parse((await shop.run('import', '--json', '--download-images', file)).stdout)).toMatchObject({
    products: 1,
    problems: [{ row: 1, message: expect.stringContaining('private or local address') }],
  });
});

test('lets only the owner import tax rates', async () => {
  const [staff, owner] = [await Clerk.join(shop, 'staff'), await Clerk.join(shop)];
  const file = new File(['NZ,,,,15,GST,1,0,1,'], 'rates.csv');
  const { id } = await staff.ask('imports/upload', { name: file.name, compressed: false }, [file]);
  const state = async () => (await owner.ask('imports/show', { id })).state;
  await expect.poll(state).toBe('checked');
  expect((await staff.send('imports/start', { id, downloadPictures: false })).status).toBe(422);
  await owner.ask('imports/start', { id, downloadPictures: false });
  await expect.poll(state).toBe('done');
  expect((await owner.ask('tax/list')).paged.rows).toMatchObject([{ name: 'GST', percent: '15' }]);
});

test('the demo moves to another shop whole, and its orders and customers export', async () => {
  const env = { PUBLIC_URL: 'https://shop.example' };
  const [demo, empty] = [await shopForTest(), await shopForTest({ demo: false })];
  const exported = async (from, ...args) => (await kitroom(['export', ...args], { ...from.env, ...env })).stdout;
  const folder = join(empty.env.DATA_DIR, 'pictures');
  const csv = await exported(demo, 'products', '--images', folder);
  expect((await readdir(folder)).length).toBeGreaterThan(20);
  const file = await saved('demo.csv', csv);

  const imported = async (into) => JSON.parse((await into.run('import', '--json', '--images', folder, file)).stdout);
  expect(await imported(empty)).toMatchObject({ skipped: 0, problems: [], notes: [] });
  expect(await imported(demo)).toMatchObject({ created: 0, changed: 0, problems: [] });
  // Ids are each shop's own, and a file that the demo keeps twice, with other words, arrives once.
  const portable = (name, value) => {
    if (name === 'picture') return value?.key;
    if (name === 'variationIds') return value?.length;
    if (value?.field === 'product_ids') return value.values.length;
    return name === 'id' && typeof value === 'number' ? undefined : value;
  };
  const SETS = 'Meta: _kitroom_field_set_files';
  const rowsOf = (text: string) =>
    Papa.parse(text, { header: true, delimiter: ',' }).data.map((row) => ({
      ...row,
      ID: '',
      'Meta: _kitroom_exported': '',
      [SETS]: JSON.parse(row[SETS] || '[]', portable),
    }));
  // An export goes by id, and a kit gets its id after its parts. A category is described with its first product.
  const CATEGORIES = 'Meta: _kitroom_category_files';
  const catalogueIn = (text: string) => {
    const rows = rowsOf(text);
    const kits = rows.filter((row) => row['Meta: _kitroom_kit_parts']).map(({ SKU }) => SKU);
    const isOfKit = ({ SKU, Parent }) => Number(kits.includes(SKU) || kits.includes(Parent));
    return {
      categories: new Set(rows.flatMap((row) => JSON.parse(row[CATEGORIES] || '[]'))),
      rows: rows.toSorted((one, other) => isOfKit(one) - isOfKit(other)).map((row) => ({ ...row, [CATEGORIES]: '' })),
    };
  };
  expect(catalogueIn(await exported(empty, 'products'))).toEqual(catalogueIn(csv));

  const shopper = new Shopper(demo);
  await shopper.add('limited-game-ball');
  await checkOut(shopper, { billing_first_name: '=Dana' });
  for (const what of ['orders', 'customers'])
    expect(await exported(demo, what)).toMatch(/"'=Dana Reyes".*12 Court Street/);
});

test("Shopify's addresses lead to the product", async () => {
  await shop.run('import', await saved('shopify.csv', 'Handle,Title,Variant Price', 'rain-cape,Cape,20'));
  for (const old of ['/products/rain-cape', '/collections/coats/products/rain-cape']) {
    const moved = await fetch(`${shop.url}${old}?utm_source=mail`);
    expect(moved.url).toBe(`${shop.url}/product/rain-cape/?utm_source=mail`);
  }
  await expect.poll(async () => (await new Shopper(shop).get('/product/rain-cape/')).status).toBe(200);
});
