import { expect, it } from 'vitest';
import { submit } from '../support/account';
import { shopForFile } from '../support/contract';
import { JERSEY } from '../support/custom-fields';
import { crestedRoster } from '../support/roster-form';
import { inputsIn, Shopper, textIn } from '../support/shopper';

const shop = await shopForFile();
const BO = { player_name_1: '<i>BO</i>', player_number_1: '00', attribute_pa_size: 'm' };

async function listWithBo() {
  const coach = new Shopper(shop);
  const fields = await crestedRoster(coach, []);
  const started = await coach.post(`/product/${JERSEY}/team/`, { ...fields, roster_intent: 'share' });
  const coachPage = started.headers.get('location').split('&notice=')[0];
  const [link] = /\/team\/\?key=\w+/.exec(await coach.html(coachPage));
  const bo = new Shopper(shop);
  expect((await submit(bo, link, BO)).status).toBe(303);
  const listed = async () => textIn(await coach.html(coachPage));
  return {
    coach,
    coachPage,
    link,
    bo,
    listed,
    row: inputsIn(await bo.html(link)).team_remove,
    crest: fields.crest.split('||')[0],
  };
}

it('keeps both pages private, and a name as text', async () => {
  const { coach, coachPage, bo, link, listed } = await listWithBo();
  for (const page of [await coach.get(coachPage), await bo.get(link)]) {
    expect(page.headers.get('cache-control')).toContain('no-store');
    const html = await page.text();
    expect(html).toContain('noindex');
    expect(html).not.toContain('<i>BO');
  }
  expect(await listed()).toContain('00 <i>BO</i> M');
});

it('shows a stranger nothing: no list, no crest, and no way to the coach’s page', async () => {
  const { coach, coachPage, link, crest } = await listWithBo();
  const stranger = new Shopper(shop);
  for (const path of ['/team/', `/team/?key=${'0'.repeat(32)}`, '/team/coach/?key=', `/uploads/${crest}/preview.png`]) {
    expect([path, (await stranger.get(path)).status]).toEqual([path, 404]);
  }
  expect(await stranger.html('/team/coach/')).not.toContain(coachPage);
  expect(await coach.html('/team/coach/')).toContain(coachPage);
  expect((await stranger.get(`/uploads/${crest}/preview.png?${link.split('?')[1]}`)).status).toBe(200);
});

it('lets another player neither see, change nor remove a row, nor act as the coach', async () => {
  const { coachPage, link, row, listed } = await listWithBo();
  const kim = new Shopper(shop);
  const page = await kim.html(`${link}&row=${row}`);
  for (const secret of ['BO<', 'BO\\u003', 'BO&lt;', coachPage.split('=')[1]]) expect(page).not.toContain(secret);

  expect((await submit(kim, link, { ...BO, player_name_1: 'JOKE', team_entry: row })).status).toBe(422);
  expect((await submit(kim, link, { team_remove: row })).status).toBe(422);
  const asCoach = link.replace('/team/', '/team/coach/');
  expect((await kim.post(asCoach, { _token: inputsIn(page)._token, team_intent: 'delete' })).status).toBe(422);
  expect(await listed()).toMatch(/Open.*1 player to order.*<i>BO<\/i>/);
});

it('needs the page’s token, and gives a refused row back as it was typed', async () => {
  const { bo, link, row, listed } = await listWithBo();
  expect((await bo.post(link, { team_remove: row })).status).toBe(422);
  const refused = await submit(new Shopper(shop), link, { player_name_1: 'KIM', player_number_1: '07' });
  const html = await refused.text();
  expect([refused.status, inputsIn(html)]).toMatchObject([422, { player_name_1: 'KIM', player_number_1: '07' }]);
  expect(textIn(html)).toContain('Choose the size.');
  expect(await listed()).toContain('1 player to order');

  await submit(bo, link, { team_remove: row });
  expect(await listed()).toContain('Nobody has joined yet.');
});

it('tells a player who saves after the list was closed that nothing was saved, and what they entered', async () => {
  const { coach, coachPage, link, listed } = await listWithBo();
  const kim = new Shopper(shop);
  const form = inputsIn(await kim.html(link));
  await submit(coach, coachPage, { team_intent: 'close' });
  const late = await kim.post(link, { ...form, player_name_1: 'KIM', player_number_1: '07', attribute_pa_size: 'l' });
  expect(textIn(await late.text())).toMatch(/your change was not saved.*Not saved 07 KIM L/);
  expect(await listed()).toContain('1 player to order');
});

it('ends both links when the coach deletes the list', async () => {
  const { coach, coachPage, bo, link } = await listWithBo();
  await submit(coach, coachPage, { team_intent: 'delete' });
  expect([(await bo.get(link)).status, (await coach.get(coachPage)).status]).toEqual([404, 404]);
});
