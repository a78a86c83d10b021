import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { registerOf, savePlayer } from '~/server/areas/club-players';
import { openShop } from '~/server/open-shop';
import { checkOut } from '../support/checkout';
import { copyDemoStore } from '../support/club-copies';
import { shopForFile } from '../support/contract';
import { Clerk } from '../support/office';
import { inputsIn, Shopper, textIn } from '../support/shopper';

const shop = await shopForFile();
const owner = await Clerk.join(shop);
const STORE = '/club/river-hawks/';
const [JERSEY, HOODIE] = ['adult-basketball-jersey/', 'team-hoodie/'];
const ADA = { club_player: 'Ada Okafor', club_squad: 'u12', attribute_pa_size: 'm' };
const SHARED = 'public, max-age=0, s-maxage=2';
const PRIVATE = 'private, no-store';

const parent = () => new Shopper(shop);
const cartOf = async (who: Shopper) => (await (await who.get('/?wc-ajax=visitor')).json()).cart;
const cachingOf = async (who: Shopper, path: string) => (await who.get(path)).headers.get('cache-control');
const textAt = async (path: string, who = parent()) => textIn(await who.html(path));
const previewOf = async (id: number) => `?preview=${(await owner.ask('club-stores/show', { id })).store.previewKey}`;
const nextPage = (who: Shopper, answer: Response) => who.html(answer.headers.get('location') ?? '');

describe('an item’s form', () => {
  test('adds with a bare post, at the store’s price, and leads back to the store', async () => {
    const who = parent();
    const lettered = { attribute_pa_size: '2xl', player_name_1: 'OKAFOR', player_number_1: '71' };
    const added = await who.post(STORE + JERSEY, { ...ADA, ...lettered, team_name: 'OWLS', rush: 'yes' });
    expect(added.headers.get('location')).toMatch(/^\/club\/river-hawks\/\?notice=/);
    expect(textIn(await nextPage(who, added))).toMatch(/for Ada Okafor is in your cart\. 1 item · \$69\.00 .*Checkout/);
    await who.post(STORE + HOODIE, ADA);
    await who.post(`${STORE}basketball-kit/`, { ...ADA, part_socks_1: 'yes' });
    const { groups } = await cartOf(who);
    expect(groups.map(({ total }) => total)).toEqual([6900, 5200, 9700]);
    expect(JSON.stringify(groups)).not.toContain('OWLS');
  });

  test.each([
    ['no player', { club_player: ' ' }],
    ['an unknown squad', { club_squad: 'u99' }],
    ['no size', { attribute_pa_size: '' }],
    ['another colour', { attribute_pa_color: 'red' }],
    ['a quantity that is no number', { quantity: 'x' }],
  ])('refuses %s, and keeps what was typed', async (_, wrong) => {
    const who = parent();
    const refused = await who.post(STORE + JERSEY, { ...ADA, player_name_1: '<b>OKA', ...wrong });
    expect(refused.status).toBe(422);
    const page = await refused.text();
    expect(page).toContain('role="alert"');
    expect(inputsIn(page).attribute_pa_color).toBe('navy');
    if (!('quantity' in wrong)) expect(inputsIn(page).player_name_1).toBe('<b>OKA');
    expect((await cartOf(who)).count).toBe(0);
  });

  test('shows a taken number at its field, with free ones', async () => {
    await parent().post(STORE + JERSEY, { ...ADA, player_number_1: '81' });
    const refused = await parent().post(STORE + JERSEY, { ...ADA, club_player: 'Cy Lund', player_number_1: '81' });
    const page = await refused.text();
    expect(textIn(/data-field="player_number_1" data-invalid.*?<\/p>/s.exec(page)?.[0] ?? '')).toMatch(/81.*80.*82/);
    expect(page).not.toContain('Okafor');
  });

  test('adds once when a browser sends it twice', async () => {
    const who = parent();
    await who.post(STORE + JERSEY, ADA);
    const send = () => who.post(STORE + HOODIE, ADA, { 'upgrade-insecure-requests': '1' });
    await Promise.all([send(), send()]);
    expect((await cartOf(who)).count).toBe(2);
  });
});

describe('the cache', () => {
  test('serves strangers one page, and a family its own, which names nobody to anyone else', async () => {
    const [family, stranger] = [parent(), parent()];
    for (const path of [STORE, STORE + HOODIE, `${STORE}_.data`]) expect(await cachingOf(stranger, path)).toBe(SHARED);
    await family.post(STORE + JERSEY, ADA);
    await family.post(STORE + JERSEY, { ...ADA, club_player: 'Ben Okafor', club_squad: 'u14' });

    expect(await cachingOf(family, STORE + HOODIE)).toBe(PRIVATE);
    const playerAt = async (query: string) => inputsIn(await family.html(STORE + HOODIE + query)).club_player;
    expect([await playerAt(''), await playerAt('?for=0'), await playerAt('?for=new')]).toEqual([
      'Ben Okafor',
      'Ada Okafor',
      '',
    ]);
    expect(await family.html(STORE + HOODIE)).toMatch(/<option value="u14" selected/);
    expect(await family.html(`${STORE + HOODIE}_.data`)).toContain('Okafor');
    for (const path of ['', '?for=0', '_.data'])
      expect(await stranger.html(STORE + HOODIE + path)).not.toContain('Okafor');
  });

  test('follows a new price and an early close', async () => {
    const { id, path, change } = await copyDemoStore(owner, 'repriced');
    expect(await textAt(path)).toMatch(/Closes .*\(UTC\+7\).*Sent by .*\$52\.00/);
    await change(({ items }) => ({ items: items.map((item) => ({ ...item, price: 4321 })) }));
    expect(await textAt(path)).toContain('$43.21');
    expect(await textAt(path + HOODIE)).toContain('Add to cart');
    await owner.ask('club-stores/close', { id });
    await cartOf(owner);
    for (const page of [path, path + HOODIE]) expect(await textAt(page)).toContain('This store has closed');
    expect(await textAt(path + HOODIE)).not.toContain('Add to cart');
    expect((await parent().post(path + HOODIE, ADA)).status).toBe(422);
  });

  test('sends a store’s earlier address on to its new one', async () => {
    const { path, change } = await copyDemoStore(owner, 'before');
    await parent().get(path + HOODIE);
    await change(() => ({ slug: 'after' }));
    expect((await parent().get(`${path + HOODIE}?for=0`)).headers.get('location')).toBe(`/club/after/${HOODIE}?for=0`);
  });

  test('opens and closes by the clock, with no write', async () => {
    const { path, change } = await copyDemoStore(owner, 'timed', { isListed: true });
    await change(() => ({ opensAt: Date.now() + 2000, closesAt: Date.now() + 4000 }));
    expect(await textAt(path)).toContain('Not open yet');
    expect(await textAt('/club/')).not.toContain('Store timed');
    const soon = { timeout: 5000 };
    await expect.poll(() => textAt(path), soon).not.toMatch(/Not open yet|has closed/);
    expect(await textAt('/club/')).toContain('Store timed');
    await expect.poll(() => textAt(path), soon).toContain('This store has closed');
    expect(await textAt('/club/')).not.toContain('Store timed');
  });
});

describe('a passcode', () => {
  test('guards documents, data and adds, also once they were cached or shown to another', async () => {
    const { path, change } = await copyDemoStore(owner, 'guarded');
    const pages = [path, path + HOODIE];
    const all = [...pages, ...pages.map((page) => `${page}_.data`), `${path}_.data?_routes=routes/club-store`];
    const [family, stranger] = [parent(), parent()];
    for (const page of all) expect(await stranger.html(page)).toContain('Team Hoodie');
    await change(() => ({ passcode: 'Go Hawks' }));

    const wrong = await family.post(path, { store_passcode: 'go owls' });
    expect([wrong.status, textIn(await wrong.text())]).toEqual([403, expect.stringContaining('not the passcode')]);
    const right = await family.post(path + HOODIE, { store_passcode: ' gohawks' });
    expect(right.headers.get('location')).toBe(path + HOODIE);
    for (const page of all) {
      expect(await family.html(page)).toContain('Team Hoodie');
      expect(await cachingOf(family, page)).toBe(PRIVATE);
      for (const keyed of [page, `${page}${page.includes('?') ? '&' : '?'}preview=&player=`])
        expect(await stranger.html(keyed)).not.toMatch(/Team Hoodie|go ?hawks/i);
    }
    expect((await stranger.get(`${path}no-such-item/`)).status).toBe(200);
    for (const page of [path + HOODIE, `${path + HOODIE}_.data`]) await stranger.post(page, ADA);
    expect((await cartOf(stranger)).count).toBe(0);
    expect((await family.post(path + HOODIE, ADA)).status).toBe(303);
  });

  test('that changes ends admissions, and a form that meets the gate loses nothing', async () => {
    const { path, change } = await copyDemoStore(owner, 'changed', { passcode: 'first' });
    const who = parent();
    await who.post(path, { store_passcode: 'first' });
    await change(() => ({ passcode: 'second' }));
    const gate = await who.post(path + HOODIE, ADA);
    expect(gate.status).toBe(403);
    const admitted = await who.post(path + HOODIE, {
      ...inputsIn(/<main.*<\/main>/s.exec(await gate.text())?.[0] ?? ''),
      store_passcode: 'second',
    });
    expect(inputsIn(await nextPage(who, admitted)).club_player).toBe('Ada Okafor');
  });
});

test('a private link fills in its player past the passcode, for nobody else, and a sibling takes over', async () => {
  const { id, path } = await copyDemoStore(owner, 'linked', { passcode: 'hidden' });
  const { clubId } = (await owner.ask('club-stores/form', { id })).entries;
  const location = { dataDir: shop.env.DATA_DIR, databaseUrl: shop.env.DATABASE_URL || undefined };
  const direct = await openShop(location, pino({ level: 'silent' }));
  onTestFinished(() => direct.close());
  const zoe = { name: 'Zoë Park', squad: 'u14', number: '00', size: 'Large' };
  await direct.transaction((tx) => savePlayer(tx, clubId, zoe, undefined));
  const link = `?player=${(await registerOf(direct, clubId)).find(({ name }) => name === zoe.name).linkKey}`;

  const who = parent();
  expect(await who.html(path + link)).toContain(`href="${path + JERSEY + link}"`);
  const page = await who.html(path + JERSEY + link);
  expect(inputsIn(page)).toMatchObject({ club_player: zoe.name, player_number_1: '00' });
  expect(page).toMatch(/<option value="u14" selected.*checked="" value="l"/s);
  expect(await cachingOf(who, STORE + JERSEY + link)).toBe(PRIVATE);
  expect(await parent().html(STORE + JERSEY)).not.toContain('Park');
  expect(await textAt(`${STORE}?player=${'0'.repeat(32)}`)).toContain('no longer works');

  const own = await who.post(path + HOODIE + link, { ...ADA, club_player: zoe.name });
  expect(own.headers.get('location')).toContain(link);
  const siblings = await who.post(path + HOODIE + link, { ...ADA, club_player: 'Max Park' });
  expect(await nextPage(who, siblings)).toContain(`href="${path + JERSEY}"`);
  expect(inputsIn(await who.html(path + JERSEY))).toMatchObject({ club_player: 'Max Park', player_number_1: '' });
});

test('a preview opens a draft, is never cached, and sells nothing', async () => {
  const { id, path } = await copyDemoStore(owner, 'draft', { isDraft: true, passcode: 'hidden' });
  const preview = await previewOf(id);
  const who = parent();
  for (const page of [path, path + HOODIE, `${path}?preview=wrong`]) expect((await who.get(page)).status).toBe(404);
  expect(await who.html(path + preview)).toContain(`href="${path + HOODIE + preview}"`);
  expect(await cachingOf(who, path + HOODIE + preview)).toBe(PRIVATE);
  await owner.ask('club-stores/publish', { id });
  expect((await who.post(path + HOODIE + preview, ADA)).status).toBe(422);
  expect((await cartOf(who)).count).toBe(0);
});

test('says so when an item is sold out, and when a store has nothing', async () => {
  const { id, path, change } = await copyDemoStore(owner, 'balls');
  const { clubId } = (await owner.ask('club-stores/form', { id })).entries;
  const productId = Number(await parent().productId('limited-game-ball'));
  const { item } = await owner.ask('club-stores/propose', { clubId, productId });
  await change(() => ({ items: [item] }));
  const ball = `${path}limited-game-ball/`;
  expect(await textAt(path)).not.toContain('Sold out');
  expect(await textAt(ball)).toContain('Add to cart');
  const buyer = parent();
  await buyer.add('limited-game-ball', { quantity: 5 });
  expect(await nextPage(buyer, await checkOut(buyer))).toContain('Limited Game Ball');
  expect(await textAt(path)).toContain('Everything in this store has gone');
  expect(await textAt(ball)).toMatch(/^(?!.*Add to cart).*Sold out/);

  await owner.ask('club-stores/unpublish', { id });
  await change(() => ({ items: [] }));
  const preview = await previewOf(id);
  expect(await textAt(path + preview)).toContain('There is nothing in this store yet');
});

test('only a listed store is in the index, the sitemap and the menu’s targets, and no page holds a secret', async () => {
  const { path } = await copyDemoStore(owner, 'listed', { isListed: true });
  const who = parent();
  const targets = JSON.stringify(await owner.ask('menus/edit', { name: 'main' }));
  for (const list of [await who.html('/club/'), await who.html('/sitemap.xml'), targets]) {
    expect(list).toContain(path);
    expect(list).not.toContain(STORE);
  }
  expect(await who.html(path)).not.toContain('noindex');
  for (const page of [STORE, STORE + JERSEY]) {
    const html = await who.html(page);
    expect(html).toContain('<meta name="robots" content="noindex"');
    expect(html).not.toMatch(/previewKey|organiserKey|riverhawks\.example|\\"share\\"/);
  }
});
