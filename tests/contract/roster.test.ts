import { afterAll, expect, it } from 'vitest';
import { register, submit } from '../support/account';
import { checkOut } from '../support/checkout';
import { shopForFile } from '../support/contract';
import { cartOf, JERSEY } from '../support/custom-fields';
import { Mailbox } from '../support/mailbox';
import { crestedRoster, manyPlayers, PASTED_TEAM, playersIn, rosterFields, TEAM } from '../support/roster-form';
import { inputsIn, Shopper, textIn } from '../support/shopper';

const mailbox = await new Mailbox().open();
afterAll(() => mailbox.close());
const shop = await shopForFile({ env: { SMTP_URL: mailbox.url } });
const ROSTER = `/product/${JERSEY}/team/`;
const jerseyId = await new Shopper(shop).productId(JERSEY);

const crestIn = (html: string) => /name="crest" value="([^"]+)"/.exec(html)[1];

async function coachWithTeam(coach = new Shopper(shop)) {
  const { view } = await coach.call('add_team_to_cart', await crestedRoster(coach));
  return { coach, group: view.groups[0] };
}

it('serves the roster as a shared page, and only for a product with per-unit fields', async () => {
  const page = await new Shopper(shop).get(ROSTER);
  expect([page.headers.get('cache-control'), page.headers.get('set-cookie')]).toEqual([
    expect.stringContaining('public'),
    null,
  ]);
  expect((await new Shopper(shop).get('/product/team-water-bottle/team/')).status).toBe(404);
  expect(await new Shopper(shop).html('/product/team-water-bottle/')).not.toContain('Order for a team');
});

it('offers a template of the product’s own columns', async () => {
  const template = await new Shopper(shop).html(`/?wc-ajax=roster_template&product_id=${jerseyId}`);
  expect(template).toBe('Player name,Player number,Size\r\n');
});

it('adds a team as one group, with a line for each size and one crest fee', async () => {
  const { group } = await coachWithTeam();
  expect(group).toMatchObject({ total: 128_910, fees: [{ amount: 2000 }] });
  expect(group.lines.map(({ quantity }) => quantity)).toEqual([3, 5, 5, 3, 2]);
  expect(playersIn(group).sort()).toEqual([...TEAM].sort());
});

it('takes a paste and an add as plain forms', async () => {
  const coach = new Shopper(shop);
  const pasted = { ...rosterFields(jerseyId, []), roster_paste: PASTED_TEAM, roster_intent: 'add' };
  const table = await (await coach.post(ROSTER, pasted)).text();
  expect(textIn(table)).toMatch(/18 players added\..*18 players \$1,269\.10/);
  expect(inputsIn(table)).toMatchObject({ player_name_1: "O'NEIL", player_number_1: '00', roster_rows: '18' });
  expect((await cartOf(coach)).count).toBe(0);

  const shorter = await coach.post(ROSTER, { ...rosterFields(jerseyId, TEAM), roster_remove: 1 });
  expect(inputsIn(await shorter.text())).toMatchObject({ player_name_1: 'OKAFOR', roster_rows: '17' });
  const added = await coach.post(ROSTER, { ...rosterFields(jerseyId, TEAM), roster_intent: 'add' });
  expect(textIn(await coach.html(added.headers.get('location')))).toContain('Your team of 18 is in your cart.');
});

it.each([
  ['a number too long', { player_number_18: '444' }, 'Row 18 needs a look first.'],
  ['an unknown size', { roster_size_2: '9xl' }, 'Row 2 needs a look first.'],
  ['a doubt that nobody has settled', { roster_doubt_3: 'No size was found.' }, 'Row 3 needs a look first.'],
  ['no colour', { attribute_pa_color: '' }, 'Choose the colo'],
  ['a crest that is not the shopper’s', { add_crest: 'yes', crest: `${'0'.repeat(32)}||x.png` }, 'x.png'],
  ['more players than a roster holds', rosterFields(jerseyId, manyPlayers(501)), 'at most 500 players'],
  ['more than is in stock', rosterFields(jerseyId, Array(201).fill(['BO', '1', 'M'])), 'left in stock'],
])('adds nobody for %s', async (_, change, message) => {
  const coach = new Shopper(shop);
  const answer = await coach.call('add_team_to_cart', { ...rosterFields(jerseyId, TEAM), ...change });
  expect(answer).toMatchObject({ error: true, view: { message: expect.stringContaining(message) } });
  expect((await cartOf(coach)).count).toBe(0);
});

it('replaces a team from the cart, for its own shopper only, and removes and restores it whole', async () => {
  const { coach, group } = await coachWithTeam();
  const roster_source = `?edit=${group.id}`;
  const crest = crestIn(await coach.html(ROSTER + roster_source));
  const fields = { ...rosterFields(jerseyId, [TEAM[0], ['NEW', '1', '2XL']]), roster_source };

  const stranger = new Shopper(shop);
  expect((await stranger.get(ROSTER + roster_source)).headers.get('location')).toMatch(/^\/cart\//);
  await stranger.call('add_team_to_cart', fields);
  expect((await cartOf(coach)).count).toBe(18);

  const { view } = await coach.call('add_team_to_cart', { ...fields, add_crest: 'yes', crest });
  expect(view.groups).toMatchObject([{ id: group.id, total: 7995 + 8495 + 2000 }]);
  const whole = { cart_item_key: `group_${group.id}` };
  expect((await stranger.call('remove_from_cart', whole)).error).toBe(true);
  expect((await coach.call('remove_from_cart', whole)).view.count).toBe(0);
  expect((await coach.call('restore_cart_item', whole)).view.groups).toEqual(view.groups);
});

it('orders a team again, and once it has left reopens it for a late player in another browser', async () => {
  const coach = await register(new Shopper(shop), mailbox, 'coach@example.com');
  const { _token } = inputsIn(await coach.html('/my-account/edit-account/'));
  const post = coach.post.bind(coach);
  coach.post = (path, fields, headers) => post(path, fields, { ...headers, 'x-wp-nonce': _token });
  await coachWithTeam(coach);
  const received = (await checkOut(coach)).headers.get('location');
  await submit(coach, `/my-account/view-order/${/\d+/.exec(received)[0]}/`);
  const [again] = (await cartOf(coach)).groups;
  expect([again.total, playersIn(again).sort()]).toEqual([128_910, [...TEAM].sort()]);

  const helper = new Shopper(shop);
  for (const step of ['paid', 'ship']) await shop.run('orders', step, /\d+/.exec(received)[0]);
  const late = /href="(\/product\/[^"]+\/team\/[^"]+)"/.exec(await helper.html(received))[1].replaceAll('&amp;', '&');
  expect((await helper.get(late.replace('key=', 'key=0'))).status).toBe(404);
  const reopened = await helper.html(late);
  const { roster_source, team_name } = inputsIn(reopened);
  const crest = crestIn(reopened);
  const fields = { ...rosterFields(jerseyId, [['LATE', '99', 'M']]), team_name, add_crest: 'yes', crest };
  expect((await helper.call('add_team_to_cart', fields)).error).toBe(true);
  expect((await helper.call('add_team_to_cart', { ...fields, roster_source })).view.subtotal).toBe(7995 + 2000);
});

it('lists all of 500 players on the order and in a mail short enough to be shown whole, as text', async () => {
  const coach = new Shopper(shop);
  const players = manyPlayers(500).with(0, ['<b>=1+1</b>', '00', 'S']);
  await coach.call('add_team_to_cart', { ...rosterFields(jerseyId, players), attribute_pa_color: 'navy' });
  const placed = await checkOut(coach, { billing_email: 'club@example.com' });
  const page = await coach.html(placed.headers.get('location'));
  const mail = await mailbox.take('club@example.com');
  for (const html of [page, mail.html]) {
    expect(html).not.toContain('<b>=1+1');
    expect(textIn(html)).toMatch(/<b>=1\+1<\/b> (· )?00.*PLAYER 500 (· )?99/);
  }
  expect(mail.text.match(/PLAYER \d+/g)).toHaveLength(499);
  expect(Buffer.byteLength(mail.html)).toBeLessThan(100_000);
});
