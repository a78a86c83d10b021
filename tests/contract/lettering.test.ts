import { decodeHTML } from 'entities';
import { describe, expect, it } from 'vitest';
import { submit } from '../support/account';
import { shopForFile, shopForTest } from '../support/contract';
import { JERSEY, RED_M } from '../support/custom-fields';
import { Clerk } from '../support/office';
import { crestedRoster } from '../support/roster-form';
import { Shopper, textIn } from '../support/shopper';
import { correct, teamOrder } from '../support/team-order';

const shop = await shopForFile();
const owner = await Clerk.join(shop);
const stranger = new Shopper(shop);
const id = Number(await stranger.productId(JERSEY));

const found = (html: string, pattern: RegExp) => [...html.matchAll(pattern)].map(([, part]) => decodeHTML(part));
const proofsIn = (html: string) =>
  found(/<figure[^>]*"Proof of.*?<\/figure>/s.exec(html)?.[0] ?? '', /role="img" aria-label="([^"]*)"/g);
const printsIn = (html: string) => found(html, /(<svg [^>]*stroke-linejoin="round"><path [^>]*paint-order.*?<\/svg>)/g);

/** What the editor would send after a change to its entries. */
async function changed(clerk: Clerk, productId: number, change) {
  const { entries, version } = await clerk.ask('lettering/edit', { id: productId });
  change(entries);
  return { ...entries, id: productId, version };
}

describe('the cart’s proof', () => {
  it('is plain pictures in the garment’s colour, and holds nothing that the font lacks', async () => {
    const shopper = new Shopper(shop);
    const white = { ...RED_M, attribute_pa_color: 'white' };
    const typed = { ...white, team_name: '<b>&', player_number_1: '00' };
    const refused = await shopper.add(JERSEY, { ...typed, player_name_1: '李 Lee' });
    expect(JSON.stringify(refused)).toContain('Our lettering has no 李, so “李 LEE” cannot be printed as it is.');
    await shopper.add(JERSEY, { ...typed, player_name_1: 'Иванов' });
    const html = await shopper.html('/cart/');
    expect(proofsIn(html)).toEqual(['Front: <B>&, 00', 'Back: ИВАНОВ, 00']);

    expect(printsIn(html)[0]).toMatch(/^<svg [^<]+><path d="[MLQZ\d .-]+" fill="#d9261c" [^<]+><\/svg>$/);
  });

  it('shows 500 players six at a time', async () => {
    const shopper = new Shopper(shop);
    const { entries } = await owner.ask('products/edit', { id });
    const variations = entries.variations.map((each) => ({ ...each, stock: { ...each.stock, quantity: 600 } }));
    await owner.ask('products/save', { ...entries, variations });
    const names = Array.from({ length: 500 }, (_, at) => [`player_name_${at + 1}`, `P${at + 1}`]);
    await shopper.add(JERSEY, { ...RED_M, quantity: 500, ...Object.fromEntries(names) });

    expect(proofsIn(await shopper.html('/cart/'))).toEqual([1, 2, 3, 4, 5, 6].map((n) => `Back: P${n}`));
    expect(proofsIn(await shopper.html('/cart/?proofs=999'))).toEqual(['Back: P499', 'Back: P500']);
  });
});

it('refuses a name that cannot be printed from a roster and from a team link', async () => {
  const coach = new Shopper(shop);
  const fields = await crestedRoster(coach, []);
  const started = await coach.post(`/product/${JERSEY}/team/`, { ...fields, roster_intent: 'share' });
  const [link] = /\/team\/\?key=\w+/.exec(await coach.html(started.headers.get('location')));
  const refusals = [
    await submit(new Shopper(shop), link, { player_name_1: '李', player_number_1: '8', attribute_pa_size: 'm' }),
    await coach.post(`/product/${JERSEY}/team/`, {
      ...(await crestedRoster(coach, [['李', '8', 'm']])),
      roster_intent: 'add',
    }),
  ];
  for (const refused of refusals) {
    expect([refused.status, textIn(await refused.text())]).toEqual([422, expect.stringContaining('has no 李')]);
  }
});

describe('an order’s proof', () => {
  it('leaves out a refunded garment, for the shopper and for staff', async () => {
    const orderId = await teamOrder(shop);
    await shop.run('orders', 'paid', `${orderId}`);
    await owner.ask('refunds/make', { id: orderId, units: [{ key: '0.1', count: 1 }], key: 'one', reason: '' });
    const { shopperPath, work } = await owner.ask('orders/show', { id: orderId });
    const proofs = proofsIn(await stranger.html(shopperPath));
    expect([proofs.length, proofs.join()]).toEqual([2, expect.not.stringContaining('NIEL')]);
    expect(work.groups[0].credited).toMatchObject([{ number: 1, count: 1 }]);
  });

  it('follows a correction, but no later change to the product', async () => {
    const orderId = await teamOrder(shop);
    const { shopperPath } = await owner.ask('orders/show', { id: orderId });
    const approved = printsIn(await stranger.html(shopperPath));
    const page = `/product/${JERSEY}/`;
    expect(await stranger.html(page)).not.toContain('varsity');

    await owner.ask(
      'lettering/save',
      await changed(owner, id, ({ sides }) => Object.assign(sides[1].areas[0], { font: 'varsity' })),
    );
    await expect.poll(() => stranger.html(page)).toContain('varsity');
    expect(printsIn(await stranger.html(shopperPath))).toEqual(approved);

    await correct(owner, orderId, 1, { player_name: "O'NEIL" });
    const html = await stranger.html(shopperPath);
    expect(proofsIn(html)[1]).toBe("Back: O'NEIL, 00");
    expect(printsIn(html).filter((print) => !approved.includes(print))).toHaveLength(1);
    expect(html).not.toContain('varsity');
  });

  it('opens its crest only with the order’s key', async () => {
    const { shopperPath } = await owner.ask('orders/show', { id: await teamOrder(shop) });
    const [crest] = found(await stranger.html(shopperPath), /<figure.*?src="(\/uploads\/[^"]*)"/gs);
    expect((await stranger.get(crest)).status).toBe(200);
    expect((await stranger.get(crest.split('?')[0])).status).toBe(404);
  });
});

describe('a print’s address', () => {
  const look = { text: 'BO', font: 'block', size: '300_60_0_0_2', fill: '#ffffff', outline: '#000000' };

  it('draws the text for a program that asks', async () => {
    const print = await stranger.get(`/lettering/print.svg?${new URLSearchParams(look)}`);
    expect(print.headers.get('content-type')).toBe('image/svg+xml');
    expect(print.headers.get('cache-control')).toMatch(/^private/);
    expect(await print.text()).toMatch(/^<svg [^<]+><path d="[MLQZ\d .-]+" fill="#ffffff" [^<]+><\/svg>$/);
  });

  it.each([
    [{ fill: '"/><script>' }, 'Give a colour'],
    [{ font: 'constructor' }, 'Choose a font'],
    [{ size: '0_60_0_0_0' }, 'real width'],
    [{ size: '300_x_0_0_2' }, 'real height'],
    [{ size: '10_60_0_0_5' }, 'no room'],
    [{ text: 'W'.repeat(201) }, 'over 200 characters'],
  ])('is refused for %j', async (change, reason) => {
    const response = await stranger.get(`/lettering/print.svg?${new URLSearchParams({ ...look, ...change })}`);
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining(reason)]);
  });

  it.each(['nothing/0.json', 'block/67.json', 'block/x', `own-${'0'.repeat(20)}/0.json`])(
    'has no font at %s',
    async (path) => {
      expect((await stranger.get(`/lettering/fonts/${path}`)).status).toBe(404);
    },
  );
});

describe('saving print areas', () => {
  it.each([
    ['sides.0.areas.0.fieldId', ({ sides }) => Object.assign(sides[0].areas[0], { fieldId: 'crest' })],
    ['sides.0.areas.0.heightMm', ({ sides }) => Object.assign(sides[0].areas[0], { heightMm: 0 })],
    ['sides.0.areas.0.ink.fill', ({ sides }) => Object.assign(sides[0].areas[0].ink, { fill: 'red' })],
    ['sides.1.name', ({ sides }) => Object.assign(sides[1], { name: 'Front' })],
  ])('is refused with an error at %s', async (path, change) => {
    const { fields } = await (await owner.send('lettering/save', await changed(owner, id, change))).json();
    expect(Object.keys(fields)).toEqual([path]);
  });

  it('is refused for a picture that has gone, and after someone else’s save', async () => {
    const lost = await changed(owner, id, ({ sides }) => Object.assign(sides[0], { pictureId: 999_999 }));
    await expect(owner.ask('lettering/save', lost)).rejects.toThrow('no longer in the library');
    const moved = await changed(owner, id, ({ sides }) => Object.assign(sides[0].areas[0], { y: 41 }));
    await owner.ask('lettering/save', moved);
    expect((await owner.send('lettering/save', moved)).status).toBe(409);
  });
});

it('goes with a duplicate, stays with an edited demo product, and outlasts its product on an order', async () => {
  const own = await shopForTest();
  const clerk = await Clerk.join(own);
  const orderId = await teamOrder(own);
  const areasOf = async (productId: number) => (await clerk.ask('lettering/edit', { id: productId })).entries;
  const hoodie = Number(await clerk.productId('team-hoodie'));

  const copy = await clerk.ask('products/duplicate', { id });
  expect(await areasOf(copy.id)).toEqual(await areasOf(id));
  await clerk.ask('products/remove', { ids: [copy.id] });

  await clerk.ask('lettering/save', await changed(clerk, hoodie, ({ sides }) => sides[0].areas.pop()));
  await clerk.ask('setup/removeDemo');
  await expect(areasOf(id)).rejects.toThrow('no such product');
  // A save finds each of its pictures in the library.
  await clerk.ask('lettering/save', await changed(clerk, hoodie, () => {}));
  expect((await areasOf(hoodie)).sides[0].areas).toHaveLength(2);

  const html = await clerk.html((await clerk.ask('orders/show', { id: orderId })).shopperPath);
  expect(proofsIn(html)[0]).toBe('Front: HAWKS, 00, hawks.png');
  const [blank] = found(html, /<figure.*?src="(\/media\/[^"]*)"/gs);
  expect((await clerk.get(blank)).status).toBe(200);
});
