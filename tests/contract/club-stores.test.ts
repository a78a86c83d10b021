import { expect, it } from 'vitest';
import { lacksPoppler, pagesOf, poppler } from '../../src/server/areas/papers/paper.fixture';
import { shopForFile } from '../support/contract';
import { Clerk } from '../support/office';

const shop = await shopForFile();
const owner = await Clerk.join(shop);
const [hawks] = (await owner.ask('club-stores/list', { search: 'river-hawks', state: 'open' })).rows;
const { entries } = await owner.ask('club-stores/copy', { id: hawks.id });
const { clubId } = entries;

async function proposed(name: string, forClub = clubId) {
  const { rows } = await owner.ask('club-stores/products', { search: name });
  const productId = rows.find((row) => row.name === name).id;
  return (await owner.ask('club-stores/propose', { clubId: forClub, productId })).item;
}

it('proposes each product in the club’s colour, with its name and crest, at the catalogue’s price', async () => {
  const lettered = { team_name: { text: 'River Hawks' }, crest: { crest: true } };
  const expected = { choices: { pa_color: 'navy' }, fixed: lettered, asked: ['player_name', 'player_number'] };
  expect(await proposed('Adult Basketball Jersey')).toMatchObject({ ...expected, price: 6495 });
  expect(await proposed('Basketball Kit')).toMatchObject({ ...expected, price: 8900 });
  expect((await proposed('Team Hoodie')).fixed).toEqual({
    crest: { crest: true },
    chest_text: { text: 'River Hawks' },
    twill: { option: 'white' },
  });

  // Its name is too long for the chest, so no twill is needed either.
  const club = { ...(await owner.ask('clubs/form', { id: clubId })).entries, id: null, crestId: null };
  const colors = { main: '#0000CC', second: '#ffffff' };
  const plain = await owner.ask('clubs/save', { ...club, name: 'Saint Bartholomew’s Academy', colors });
  expect(await proposed('Team Hoodie', plain)).toMatchObject({ choices: { pa_color: 'navy' }, asked: ['initials'] });
  expect((await proposed('Team Hoodie', plain)).fixed).toEqual({});
  expect((await proposed('Youth Basketball Jersey', plain)).choices).toEqual({ pa_color: 'royal' });
});

it('saves and publishes whatever it proposes, for every product of the demo', async () => {
  const { rows } = await owner.ask('club-stores/products');
  expect(rows.length).toBeGreaterThan(40);
  expect(rows.map(({ name }) => name)).not.toContain('Training Session');
  const items = [];
  for (const { id } of rows) items.push((await owner.ask('club-stores/propose', { clubId, productId: id })).item);
  const id = await owner.ask('club-stores/save', { ...entries, slug: 'all', title: 'Everything', items });
  await owner.ask('club-stores/publish', { id });
  const { rows: log } = await owner.ask('audit/list');
  expect(JSON.stringify(log.slice(0, 2))).toMatch(/Published the store “Everything”.*Added the store “Everything”/);
});

it('names the entry of each bad input', async () => {
  const item = (changes) => ({ items: [{ ...entries.items[0], ...changes }] });
  const mistakes = [
    [{ passcode: 'abc' }, 'passcode'],
    [{ title: ' ' }, 'title'],
    [{ closesAt: 1e18 }, 'closesAt'],
    [{ cutoff: { weekday: 1, time: '24:00' } }, 'cutoff.time'],
    [{ slug: 'River Hawks' }, 'slug'],
    [item({ price: 10.5 }), 'items.0.price'],
    [item({ share: { percent: '100.5' } }), 'items.0.share.percent'],
    [item({ share: { amount: -1 } }), 'items.0.share.amount'],
    [item({ fixed: { team_name: { text: '鷹' } } }), 'items.0.fixed.team_name'],
  ] as const;
  for (const [mistake, path] of mistakes) {
    const refused = await owner.send('club-stores/save', { ...entries, ...mistake });
    expect([refused.status, Object.keys((await refused.json()).fields)]).toEqual([422, [path]]);
  }
});

it('keeps stores, with their passcodes, from those who may not see sales', async () => {
  const maker = await Clerk.join(shop, 'production');
  for (const operation of ['club-stores/show', 'club-stores/form', 'club-stores/close', 'clubs/form']) {
    expect((await maker.send(operation, { id: hawks.id })).status).toBe(403);
  }
});

it.skipIf(lacksPoppler())(
  'fits the longest flyer on one page of either size, with its whole address and passcode',
  async () => {
    const [slug, passcode] = ['w'.repeat(60), 'W'.repeat(40)];
    const words = { slug, passcode, title: 'Wolverhampton '.repeat(7), welcome: 'Welcome back. '.repeat(70) };
    const id = await owner.ask('club-stores/save', {
      ...entries,
      ...words,
      items: [...entries.items, ...entries.items],
    });
    for (const [size, name] of [
      ['a4', '(A4)'],
      ['letter', '(letter)'],
    ]) {
      const file = await owner.get(
        `/admin/api/store-handouts/flyer?input=${encodeURIComponent(JSON.stringify({ id, size }))}`,
      );
      const pdf = new Uint8Array(await file.arrayBuffer());
      expect(poppler(pdf, 'pdfinfo', '-')).toContain(name);
      const pages = pagesOf(pdf).map((page) => page.replace(/\s/g, ''));
      expect(pages).toHaveLength(1);
      for (const text of [`/club/${slug}`, `Passcode:${passcode}`, '$59.00', 'And4moreitems'])
        expect(pages[0]).toContain(text);
    }
  },
);
