import { expect, test } from 'vitest';
import { checkOut } from '../support/checkout';
import { shopForFile } from '../support/contract';
import { Clerk } from '../support/office';
import { Shopper, textIn } from '../support/shopper';

const shop = await shopForFile();
const owner = await Clerk.join(shop);
const organiser = new Shopper(shop);
const STORE = '/club/river-hawks/';
const { rows } = await owner.ask('club-stores/list', {});
const storeId = rows.find((row) => JSON.stringify(row).includes('River Hawks')).id;
const file = () => owner.ask('organiser/show', { storeId });
const pathOf = async (page = '') => `/team/organiser/${page}?key=${(await file()).key}&store=${storeId}`;

test('the demo order earns the club $13.20, on a page and a statement that hold nothing of the parent', async () => {
  const parent = new Shopper(shop);
  const player = { club_player: '=Ada <b>Okafor', club_squad: 'u12', attribute_pa_size: 'm' };
  await parent.post(`${STORE}adult-basketball-jersey/`, { ...player, player_name_1: 'OKAFOR', player_number_1: '71' });
  await parent.post(`${STORE}team-hoodie/`, player);
  expect((await checkOut(parent, { payment_method: 'cod' })).status).toBe(303);

  const page = await organiser.get(await pathOf());
  const html = await page.text();
  expect(page.headers.get('cache-control')).toBe('private, no-store');
  expect(textIn(html)).toMatch(/Due to the club ?\$13\.20/);
  expect(html).toContain('=Ada &lt;b&gt;Okafor');
  expect(html).toContain('content="noindex"');
  const statement = await organiser.html(await pathOf('statement/'));
  const csv = await organiser.html(await pathOf('statement.csv'));
  expect(csv).toMatch(/"'=Ada <b>Okafor",Under 12,.*,1,8\.00,USD\r\n.*,1,5\.20,USD/);
  expect(html + statement + csv).not.toMatch(/Reyes|dana@|Court Street|555 0142|order-received/);
});

test('only the owner records a payout', async () => {
  const [{ key: currency, version, due: amount }] = (await file()).accounts;
  const payout = { storeId, currency, version, amount, reference: 'Check 104' };
  expect((await (await Clerk.join(shop, 'staff')).send('organiser/payOut', payout)).status).toBe(403);
  const { id } = await owner.ask('organiser/payOut', payout);
  expect((await owner.send('organiser/payOut', { ...payout, amount: 1 })).status).toBe(409);
  expect(textIn(await organiser.html(`${await pathOf('statement/')}&payout=${id}`))).toMatch(
    /\$13\.20 paid on .*Check 104/,
  );
});

test('a refused form keeps what was typed', async () => {
  const path = await pathOf();
  await organiser.post(path, { intent: 'paste', roster: 'Zed Young 88', squad: 'u12' });
  const { id, version } = (await file()).register.find(({ name }) => name === 'Zed Young');
  const typed = { name: 'Zed Younger', squad: 'u12', number: '71', size: 'XL' };
  const refused = await organiser.post(path, { intent: 'edit', player: id, version, ...typed });
  const html = await refused.text();
  expect([refused.status, html.includes('value="Zed Younger"')]).toEqual([422, true]);
  expect(textIn(html)).toContain('Number 71 is on another player’s order.');

  const long = await organiser.post(path, { intent: 'paste', roster: 'Kim Lee\n'.repeat(301), squad: 'u12' });
  expect([long.status, (await long.text()).includes('Kim Lee\nKim Lee')]).toEqual([422, true]);
});

test('a renewed link ends the old one everywhere, once', async () => {
  const { key } = await file();
  const paths = [await pathOf(), await pathOf('statement/'), await pathOf('statement.csv')];
  await owner.ask('organiser/renewLink', { storeId, key });
  const renewed = await pathOf();
  await owner.ask('organiser/renewLink', { storeId, key });
  for (const path of [...paths, '/team/organiser/', renewed.replace(/store=\d+/, 'store=999')]) {
    expect((await organiser.get(path)).status).toBe(404);
  }
  expect((await organiser.post(paths[0], { intent: 'paste', roster: 'Kim Lee', squad: 'u12' })).status).toBe(404);
  expect((await organiser.get(renewed)).status).toBe(200);
});
