import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { extract } from 'tar';
import { expect, test } from 'vitest';
import { IN_HOUSE } from '~/core/orders/states';
import { bestSellers } from '~/server/views/reports/best-sellers';
import { signIn, visitorView } from '../support/account';
import { query } from '../support/books';
import { checkOut } from '../support/checkout';
import { JERSEY, RED_M } from '../support/custom-fields';
import { emptyPlace, processFor, scratchFolder, succeed } from '../support/deployed';
import { TEAM } from '../support/roster-form';
import { Shopper, textIn } from '../support/shopper';

// A stored shop is what some owner has on disk. When this fails, mend the migration, never the stored shop.

const FOLDER = fileURLToPath(new URL('../stored-shops/', import.meta.url));
const versions = (await readdir(FOLDER)).flatMap((name) => /^(.*)\.tar\.gz$/.exec(name)?.[1] ?? []);

/** Where the rows of a table that is gone have gone. */
const SUCCESSORS = {
  garment_ticks: (db) => db.selectFrom('order_units').where('made_at', 'is not', null),
  garment_revisions: (db) => db.selectFrom('order_units').where('revision', '>', 1),
  order_stock: (db) => db.selectFrom('stock_movements').where('reason', '=', 'sold').where('slot', 'is', null),
  order_slots: (db) => db.selectFrom('stock_movements').where('reason', '=', 'sold').where('slot', 'is not', null),
};

/** Every stored file is there byte for byte, and no table has lost a row. */
async function expectNothingDropped(archive: string, env) {
  const cwd = await scratchFolder();
  await extract({ file: archive, cwd });
  for (const file of await readdir(join(cwd, 'files'), { recursive: true, withFileTypes: true })) {
    const path = join(file.parentPath, file.name);
    if (file.isFile())
      expect((await readFile(path.replace(cwd, env.DATA_DIR))).equals(await readFile(path))).toBe(true);
  }

  const counts = new Map<string, number>();
  for (const name of await readdir(join(cwd, 'data'))) {
    const { table, rows } = JSON.parse(await readFile(join(cwd, 'data', name), 'utf8'));
    if (table) counts.set(table, (counts.get(table) ?? 0) + rows.length);
  }
  expect(counts.get('orders')).toBeGreaterThan(1);
  for (const [table, count] of counts) {
    const rows = await query({ env }, (db) => (SUCCESSORS[table]?.(db) ?? db.selectFrom(table)).selectAll());
    expect(rows.length, table).toBeGreaterThanOrEqual(count);
  }
}

/** Its orders are of no kit, so each product counts as itself. */
async function expectSoldWithoutKits(shop) {
  const groups = await query(shop, (db) => db.selectFrom('order_groups').select('kit_product_id').distinct());
  expect(groups).toEqual([{ kit_product_id: null }]);
  const settings = { currency: 'USD', currency_decimals: '2' };
  const best = await query(shop, (db) => ({
    execute: () => bestSellers({ db, settings }, { from: 0, to: Date.now() }, 1),
  }));
  expect(best).toMatchObject([{ name: 'Adult Basketball Jersey', units: TEAM.length }]);
}

/** Their cut files may be at the cutter, so no shopper may rename a garment. */
async function expectOpenOrdersHandedOut(shop) {
  const open = await query(shop, (db) =>
    db
      .selectFrom('orders')
      .innerJoin('order_units', 'order_id', 'orders.id')
      .select('in_production')
      .where('fulfilment', 'in', IN_HOUSE),
  );
  expect(open.length).toBeGreaterThan(1);
  expect(open).not.toContainEqual({ in_production: 0 });
}

test.each(versions)('opens the shop that %s stored, whole', async (version) => {
  const archive = join(FOLDER, `${version}.tar.gz`);
  const facts = JSON.parse(await readFile(join(FOLDER, `${version}.json`), 'utf8'));
  const shop = processFor(await emptyPlace());
  await succeed(shop.env, 'restore', archive);
  await expectNothingDropped(archive, shop.env);
  await expectSoldWithoutKits(shop);
  // A list that nobody touches expires, however well it was kept.
  await query(shop, (db) => db.updateTable('team_lists').set({ updated_at: Date.now() }));
  await shop.serve();

  const coach = new Shopper(shop);
  await signIn(coach, 'dana@example.com');
  expect(textIn(await coach.html('/my-account/orders/'))).toContain('$1,289.10');
  const receipt = textIn(await coach.html(facts.receipt));
  for (const part of ['RIVER HAWKS', 'hawks.png', ...TEAM.map(([name]) => name)]) expect(receipt).toContain(part);
  const crest = await coach.get(`/uploads/${facts.crest}/preview.png`);
  expect((await sharp(await crest.arrayBuffer()).stats()).channels[0].mean).toBe(0xd9);
  expect(textIn(await coach.html(facts.teamList))).toContain('07 BO M');
  expect(textIn(await new Shopper(shop).html(facts.guestReceipt))).toMatch(/Limited Game Ball.*\$298\.00/);
  await expectOpenOrdersHandedOut(shop);

  const owner = new Shopper(shop);
  await signIn(owner, facts.owner);
  const { token } = await visitorView(owner);
  const ask = async (operation) =>
    (await owner.post(`/admin/api/${operation}`, { input: `{"id":${facts.order}}` }, { 'x-wp-nonce': token })).json();
  expect((await ask('orders/show')).attribution).toMatchObject({ utm_source: 'newsletter' });
  await expect
    .poll(async () => JSON.stringify(await ask('orders/show')))
    .toMatch(/Low resolution: “hawks.png” is \d+ pixels/);
  expect(Object.keys((await ask('production/progress')).ticks)).toEqual(['0.1']);

  // Its catalogue, stock, fields, prices and print areas go on selling.
  const shopper = new Shopper(shop);
  expect(await shopper.html('/?s=jersey')).toContain(`/product/${JERSEY}/`);
  expect(textIn(await shopper.html('/product/limited-game-ball/'))).toContain('Only 3 left');
  const answers = { team_name: 'RIVER HAWKS', player_name_1: "O'NEIL", player_number_1: '00' };
  const { view } = await shopper.add(JERSEY, { ...RED_M, ...answers });
  expect(view.groups).toMatchObject([{ total: 7995, lettering: expect.any(Object) }]);
  expect(JSON.stringify(view.groups[0].lettering)).toContain('player_number');
  expect(textIn(await shopper.html((await checkOut(shopper)).headers.get('location')))).toContain('$87.90');
  expect(shop.log).not.toContain('"level":50');
});
