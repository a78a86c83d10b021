import { expect, it } from 'vitest';
import { playerByLink, registerOf } from '../../areas/club-players';
import { customerIdOf } from '../../areas/customers';
import { statementOf } from '../../views/organiser/accounts';
import { registerRow, viewOrganiser } from '../../views/organiser/organiser-page';
import { eraseCustomer, exportCustomer } from '../accounts/personal-data';
import { rowsOf } from '../checkout/place-order.fixture';
import { dropPlayer, editPlayer, pasteRoster } from './edit-register';
import { hawks } from './organiser.fixture';

async function organised() {
  const world = await hawks();
  const { shop, club } = world;
  const sale = { ...world, items: Object.values(world.items) };
  const register = () => registerOf(shop, club.id);
  const named = async (name: string) => (await register()).find((player) => player.name === name);
  return {
    ...{ ...world, sale, named },
    paste: (text: string) => pasteRoster(shop, sale, text, 'u12'),
    listed: async () => (await register()).map(({ name, number, size }) => `${name} ${number} ${size}`.trim()),
    edit: async (name: string, changes) => editPlayer(shop, sale, { ...registerRow(await named(name)), ...changes }),
    view: () => viewOrganiser(shop, new URL(`https://shop.example/team/organiser/?key=${club.organiserKey}`)),
  };
}

it('saves the clean lines of a roster once, gives back the doubtful, and says who has not ordered', async () => {
  const { paste, listed, buy, add, view } = await organised();
  await buy('cat', 'Cy Dunn', '3');
  const roster = 'Ava Cole 7 M\nBen Ruiz\nKai Lee 7\nMia Wong 3\nEli Park 5 or 6\nava cole';
  await paste(roster);
  const { count, doubted } = await paste(roster);
  expect([count, await listed()]).toEqual([2, ['Ava Cole 7 M', 'Ben Ruiz', 'Cy Dunn 3 M']]);
  expect(doubted.map(({ name, reasons }) => `${name}: ${reasons[0]}`)).toEqual([
    'Kai Lee: Number 7 belongs to Ava Cole.',
    'Mia Wong: Number 3 is on another player’s order.',
    expect.stringMatching(/^Eli Park: .*number/),
    expect.stringMatching(/^ava cole: .*twice/),
  ]);

  expect((await add('bob', 'Ben Ruiz', '7')).cart).toBeNull();
  await buy('ann', 'AVA  COLE', '7', { item: 'kit', size: 'l' });
  const page = await view();
  expect(page.counts).toEqual({ all: 3, ordered: 2, missing: 1 });
  expect(page.players[0]).toMatchObject({
    name: 'Ava Cole',
    size: 'L',
    items: [{ item: 'Kit', detail: 'Jersey L, Shorts L', number: '7' }],
  });
  expect(page.chat).toMatch(/order\.\n\nBen Ruiz: https:\/\/shop\.example\/club\/hawks\/\?player=\w{32}$/);
  expect(JSON.stringify(page)).not.toMatch(/Reyes|Court Street|@example\.com|order-received|bacs/);
});

it('swaps, frees and merges, and refuses an edit of a row that has changed', async () => {
  const { paste, listed, edit, buy, add, named, shop, sale, openStore, view, refund } = await organised();
  await paste('Ava Cole 7\nBenjamin Ruiz 8');
  await paste('Ava Cole 8\nBenjamin Ruiz 7');
  const seen = registerRow(await named('Ava Cole'));
  await expect(edit('Ava Cole', { number: '7' })).rejects.toMatchObject({ fields: { number: /Benjamin/ } });
  await edit('Ava Cole', { size: 'L' });
  await editPlayer(shop, sale, { ...seen, size: 'L' });
  await expect(editPlayer(shop, sale, { ...seen, size: 'S' })).rejects.toThrow('has changed');

  const id = await buy('bob', 'Ben Ruiz', '9');
  await edit('Ben Ruiz', { name: 'Benjamin Ruiz' });
  expect(await listed()).toEqual(['Ava Cole 8 L', 'Benjamin Ruiz 9 M']);
  const { items } = await openStore({ slug: 'autumn', isPublished: true });
  expect((await add('cat', 'Cy', '9', { items })).cart).toBeNull();
  await edit('Benjamin Ruiz', { number: '' });
  expect((await add('dan', 'Dov', '9')).cart).toBeNull();
  expect((await add('cat', 'Cy', '9', { items })).cart).not.toBeNull();

  const { id: playerId, linkKey } = await named('Benjamin Ruiz');
  await dropPlayer(shop, sale, playerId);
  await refund(id, { amount: 100 });
  expect([await listed(), await playerByLink(shop, sale.store, linkKey)]).toEqual([['Ava Cole 8 L'], null]);
  expect((await view()).stores).toHaveLength(2);
});

it('exports a parent’s players, and erases them with their numbers and links while the sums stay', async () => {
  const { paste, buy, add, shop, sale, named, listed, refund } = await organised();
  await paste('Ava Okafor 7\nBen Ruiz 8');
  const id = await buy('ann', 'Ava Okafor', '7');
  await add('ann', 'Amy Okafor', '5');
  const { linkKey } = await named('Ava Okafor');
  const parent = await customerIdOf(shop, 'ann@example.com');
  const held = await exportCustomer(shop, parent);
  expect(held.clubPlayers).toMatchObject([{ name: 'Ava Okafor', squad: 'u12', number: '7', size: 'M' }]);

  await eraseCustomer(shop, parent);
  expect(await statementOf(shop, sale, {})).toMatchObject({ due: 800, lines: [{ player: '' }] });
  // The order keeps its details until it is settled, and must not bring them back.
  await refund(id, { amount: 1689 });
  for (const table of ['club_players', 'player_items', 'number_holds', 'club_earnings']) {
    expect(JSON.stringify(await rowsOf(shop, table))).not.toMatch(/okafor/i);
  }
  expect([await listed(), await playerByLink(shop, sale.store, linkKey)]).toEqual([['Ben Ruiz 8'], null]);
  for (const number of ['5', '7']) expect((await add('cat', 'Cy', number)).cart).not.toBeNull();
  expect((await statementOf(shop, sale, {})).due).toBe(600);
});
