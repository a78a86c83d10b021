import { expect, test } from 'vitest';
import { playerAddress } from '~/core/content/video';
import { HOUR } from '~/core/time/zone';
import { emptyShop } from '../../shop.fixture';
import { viewFrame } from '../../views/content/frame';
import { viewPage } from '../../views/content/page';
import { saveCategory } from '../catalog';
import { eraseMessagesFrom, latestMessages, pageBySlug, receiveMessage, saveMenu, savePage } from '.';

const pageOf = (...blocks: object[]) => ({ slug: 'club', title: 'Club', blocks });
const text = (more: object) => ({ id: 'a', type: 'text', ...more });
const linkTo = (href: string) => pageOf(text({ buttons: [{ label: 'Go', href }] }));

function letter(email = 'Dana@example.com') {
  const form = new FormData();
  for (const [name, value] of Object.entries({ name: 'Dana\r\nReyes', email, message: 'Hello' })) form.set(name, value);
  return form;
}

test('refuses a bad page by naming the place, and keeps the stored one', async () => {
  const shop = await emptyShop();
  const save = (page: unknown) => shop.transaction((tx) => savePage(tx, page));
  await save(pageOf(text({ title: 'First' })));
  const refusals: [unknown, string][] = [
    [{ ...pageOf(), slug: 'cart' }, "slug must not be one of the shop's own addresses."],
    [{ ...pageOf(), slug: 'Our Club' }, 'slug must be lower-case words joined by hyphens.'],
    [{ slug: 'club', blocks: [] }, 'title is missing.'],
    [pageOf(text({ titel: 'x' })), 'blocks.0.titel is not a known property.'],
    [pageOf(text({ type: 'marquee' })), 'blocks.0.type must be ("hero" |'],
    [pageOf(text({}), text({})), 'blocks must each have an id of their own.'],
    [pageOf(text({ anchor: 'main' })), 'blocks must each have an anchor of their own'],
    [linkTo('javascript:alert(1)'), 'blocks.0.buttons.0.href must start with'],
    [linkTo('//example.com'), 'blocks.0.buttons.0.href must start with'],
    [pageOf({ id: 'a', type: 'picture', pictureId: 9 }), 'There is no picture with the id 9.'],
    [pageOf({ id: 'a', type: 'video', title: 'V', url: 'https://example.com/v' }), 'YouTube or Vimeo'],
    [pageOf(...Array.from({ length: 61 }, (_, n) => text({ id: `b${n}` }))), 'blocks must hold at most 60 items.'],
  ];
  for (const [page, problem] of refusals) await expect(save(page)).rejects.toThrow(problem);
  expect((await pageBySlug(shop, 'club'))?.blocks).toMatchObject([{ title: 'First' }]);
});

test('sanitises all rich text, and keeps links that open a panel', async () => {
  const shop = await emptyShop();
  const html = '<h1 onclick="x()">Hi</h1><script>x()</script><a href="#p" data-open="#p" style="top:0">Open</a>';
  const clean = '<h2>Hi</h2><a href="#p" data-open="#p">Open</a>';
  const page = pageOf(text({ html }), { id: 'b', type: 'accordion', items: [{ title: 'Q', html }] });
  await shop.transaction((tx) => savePage(tx, page));
  expect((await pageBySlug(shop, 'club'))?.blocks).toMatchObject([{ html: clean }, { items: [{ html: clean }] }]);
});

test('leaves out blocks that have nothing to show', async () => {
  const shop = await emptyShop();
  const empty = [
    { id: 'b', type: 'products', title: 'New' },
    { id: 'c', type: 'categories', paths: ['gone'] },
    { id: 'd', type: 'menu', name: 'gone' },
  ];
  await shop.transaction((tx) => savePage(tx, pageOf(text({ html: '<p>Kit</p>' }), text({ id: 'blank' }), ...empty)));
  expect((await viewPage(shop, 'club'))?.blocks.map(({ id }) => id)).toEqual(['a']);
});

test('makes the menu from categories until one is stored, with those that do not fit under More', async () => {
  const shop = await emptyShop();
  const outline = async () =>
    (await viewFrame(shop)).mainMenu.map(({ label, children = [] }) =>
      [label, ...children.flatMap((c) => (c.needs ? [] : c.label))].join(),
    );
  await shop.transaction(async (tx) => {
    await saveCategory(tx, ['A', 'Balls']);
    for (const name of 'BCDEF') await saveCategory(tx, [name]);
  });
  expect(await outline()).toEqual(['Shop all', 'A,Balls', 'B', 'C', 'D', 'More,E,F']);

  const items = ['gone', 'a'].map((path) => ({ type: 'category', path }));
  await shop.transaction((tx) => saveMenu(tx, { name: 'main', items }));
  expect(await outline()).toEqual(['A,Balls']);
});

test('stores a message with its mail, and erases it by address in any letter case', async () => {
  const shop = await emptyShop();
  await receiveMessage(shop, letter(), 'here');
  await receiveMessage(shop, letter('sam@example.com'), 'here');
  const [mail] = await shop.db.selectFrom('outbox').select(['kind', 'payload']).orderBy('id').execute();
  expect(mail?.kind).toBe('contact-message');
  expect(JSON.parse(mail?.payload ?? '')).toMatchObject({ name: 'Dana Reyes', message: 'Hello' });

  await shop.transaction((tx) => eraseMessagesFrom(tx, 'dana@EXAMPLE.com'));
  expect(await latestMessages(shop, 10)).toMatchObject([{ email: 'sam@example.com' }]);
});

test('takes five messages an hour from a sender, and thirty from a network address', async () => {
  let now = Date.now();
  const shop = await emptyShop(() => now);
  const send = async (email?: string) => (await receiveMessage(shop, letter(email), 'here')).status;
  for (let n = 0; n < 5; n += 1) expect(await send()).toBe('sent');
  expect(await send()).toBe('failed');
  now += HOUR + 1;
  expect(await send()).toBe('sent');
  for (let n = 1; n < 30; n += 1) expect(await send(`p${n}@example.com`)).toBe('sent');
  expect(await send('last@example.com')).toBe('failed');
});

test.each([
  ['https://www.youtube.com/watch?t=4&v=abcDEF123_-', 'youtube-nocookie.com/embed/abcDEF123_-?'],
  ['https://youtu.be/abcDEF123_-?si=x', 'youtube-nocookie.com/embed/abcDEF123_-?'],
  ['https://vimeo.com/12345', 'player.vimeo.com/video/12345?'],
  ['https://vimeo.com/12345/0a1b2c3d4e?share=copy', 'video/12345?autoplay=1&dnt=1&h=0a1b2c3d4e'],
  ['https://player.vimeo.com/video/12345?h=0a1b2c3d4e', 'video/12345?autoplay=1&dnt=1&h=0a1b2c3d4e'],
])('finds the player of %s', (address, player) => {
  expect(playerAddress(address)).toContain(player);
});
