import { expect, it } from 'vitest';
import { DAY } from '~/core/time/zone';
import { sharedJobs } from '../../all-jobs';
import { viewCart } from '../../areas/cart';
import { readUpload, uploadsById } from '../../areas/uploads';
import { Refusal } from '../../platform/refusal';
import { eraseAccount, exportAccount } from '../accounts/personal-data';
import { signIn } from '../accounts/sign-in';
import { guest, member, PASSWORD } from '../accounts/sign-in.fixture';
import { review, rowsOf } from '../checkout/place-order.fixture';
import { applyCancellation } from '../fulfilment/cancel-order';
import * as teams from '.';
import { club, names, player } from './club.fixture';

it('lets players change their own rows only, and shows them nothing of the others but their numbers', async () => {
  const { shop, shareKey, join, entries, sender, seenIn } = await club([player('CAPTAIN', '1')]);
  await join('bo', player('BO', '00'));
  await join('kim', player('KIM', '0'));
  const [captain, bo] = await entries();
  for (const { entryId } of [captain, bo]) {
    await expect(join('kim', player('JOKE', '', entryId))).rejects.toThrow('cannot be changed from this browser');
    await expect(teams.withdrawEntry(shop, sender('kim'), entryId)).rejects.toThrow('cannot be changed');
  }
  await join('bo', player('BOB', '00', bo.entryId), seenIn(bo));
  expect(names(await entries())).toEqual(['CAPTAIN', 'BOB', 'KIM']);

  const view = await teams.viewAsPlayer(shop, shareKey, 'kim');
  expect(view.taken).toEqual(['00', '1']);
  expect(JSON.stringify(view)).not.toMatch(/CAPTAIN|BOB|coachKey/);
});

it('gives the players’ key none of the coach’s powers', async () => {
  const { shop, shareKey, terms } = await club();
  expect(await teams.viewAsCoach(shop, shareKey)).toBeNull();
  expect(await teams.openRoster(shop, 'bo', terms, { kind: 'list', key: shareKey })).toBeNull();
  await expect(teams.changeTeamList(shop, shareKey, { kind: 'delete' })).rejects.toThrow('deleted or has expired');
});

it('refuses a bad row, a blank one, and any once the list is closed', async () => {
  const { join, change, entries } = await club();
  await expect(join('bo', player('BO', '123'))).rejects.toMatchObject({ fields: { number_1: expect.any(String) } });
  await expect(join('bo', player(''))).rejects.toThrow('Fill in your details');
  await change('close');
  await expect(join('bo', player('BO'))).rejects.toThrow('closed this list');
  expect(await entries()).toEqual([]);
});

it('takes a whole club from one address at once, and no more than a roster holds', async () => {
  const { join, entries } = await club(Array.from({ length: 380 }, () => player('EARLY')));
  const joined = await Promise.allSettled(Array.from({ length: 123 }, (_, at) => join(`p${at}`, player(`P${at}`))));
  expect(joined.flatMap(({ reason }) => reason?.message ?? [])).toEqual(Array(3).fill(expect.stringContaining('full')));
  expect(await entries()).toHaveLength(500);
}, 60_000);

it('does not add a list that a player joined after the coach opened it', async () => {
  const { shop, join, open, add } = await club([player('BO')]);
  const opened = await open();
  await join('kim', player('KIM'));
  await expect(add(opened)).rejects.toThrow('has changed since you opened it');
  expect((await viewCart(shop, 'coach')).count).toBe(0);
});

it('keeps the coach’s corrections, and has the list in one cart at most', async () => {
  const { shop, shareKey, join, open, add, entries, change } = await club([player('GONE')]);
  await join('bo', player('bo'));
  const opened = await open();
  opened.roster.players = [player('BO', '', opened.roster.players[1].entryId), player('NEW')];
  await add(opened);
  expect(names(await entries())).toEqual(['BO', 'NEW']);
  expect(await teams.viewAsPlayer(shop, shareKey, 'bo')).toMatchObject({
    open: false,
    own: [{ answers: { name: { text: 'BO' } } }],
  });

  expect((await add()).count).toBe(2);
  expect((await add(undefined, 'assistant')).count).toBe(2);
  expect((await viewCart(shop, 'coach')).count).toBe(0);
  await change('reopen');
  expect((await viewCart(shop, 'assistant')).count).toBe(0);
});

it('orders only the late players of a reopened list, and all of them if the order is cancelled', async () => {
  const { shop, join, open, add, entries, change } = await club();
  await join('bo', player('BO', '7'));
  await add();
  const order = await (await review(shop, 'coach')).place();
  await change('reopen');
  await expect(join('bo', player('BOB', '7', (await entries())[0].entryId))).rejects.toThrow('cannot be changed');
  await join('kim', player('KIM'));
  const late = await open();
  expect([names(late.roster.players), late.taken]).toEqual([['KIM'], ['7']]);

  await shop.transaction((tx) => applyCancellation(tx, order.id, { actor: 'shop' }, { mail: false }));
  expect((await add()).count).toBe(2);
  const second = await (await review(shop, 'coach')).place();
  expect((await entries()).map(({ orderId }) => orderId)).toEqual([second.id, second.id]);
});

it('does not add a list again from a review that was opened before it was paid for', async () => {
  const { shop, open, add, entries } = await club([player('BO')]);
  await add();
  const opened = await open();
  await (await review(shop, 'coach')).place();
  await expect(add(opened, 'assistant')).rejects.toThrow('has changed since you opened it');
  expect(names(await entries())).toEqual(['BO']);
});

it.each(['pay', 'reopen', 'close'])('keeps what was changed in the cart when the next step is to %s', async (next) => {
  const { shop, key, shareKey, open, join, add, entries, change } = await club();
  for (const name of ['bo', 'kim', 'lee']) await join(name, player(name, '7'));
  await add();
  const { groupId } = await teams.viewAsCoach(shop, key);
  const edited = await open({ kind: 'cart', groupId });
  const [, kim, lee] = edited.roster.players;
  edited.roster.players = [player('NEW', '7'), player('KIM', '8', kim.entryId), lee];
  await add(edited);
  const order = next === 'pay' ? await (await review(shop, 'coach')).place() : await change(next);

  const kept = await entries();
  expect(names(kept)).toEqual(['KIM', 'lee', 'NEW']);
  expect(kept.map(({ orderId }) => orderId)).toEqual(Array(3).fill(order?.id ?? null));
  const own = async (visitorId) => names((await teams.viewAsPlayer(shop, shareKey, visitorId)).own);
  expect([await own('bo'), await own('kim'), await own('lee')]).toEqual([[], ['KIM'], ['lee']]);
});

it('lets a list be reopened while it is being paid for, with one of the two coming first', async () => {
  const { shop, add, entries, change } = await club([player('BO')]);
  await add();
  const { place } = await review(shop, 'coach');
  const [placed, reopened] = await Promise.allSettled([place(), change('reopen')]);
  expect(reopened.status).toBe('fulfilled');
  if (placed.reason) expect(placed.reason).toBeInstanceOf(Refusal);
  expect((await entries())[0].orderId).toBe(placed.value?.id ?? null);
});

it('shows the crest to whoever has the link, and clears both away 90 days after the last change', async () => {
  const { shop, key, shareKey, crest, join } = await club();
  const seen = (orderKey) =>
    readUpload(shop, { visitorId: 'bo', accountId: null, orderKey, staff: false }, crest.id, 'preview');
  const after = async (days: number) => {
    shop.wait(days * DAY);
    for (const name of ['clear old team lists', 'expire unused uploads'])
      await sharedJobs.find((job) => job.name === name).run(shop);
  };
  await after(89);
  await join('bo', player('BO'));
  await after(89);
  expect([await seen(shareKey), await seen('other')]).toEqual([expect.objectContaining({ name: 'hawks.svg' }), null]);
  await after(2);
  expect([
    await teams.viewAsCoach(shop, key),
    await rowsOf(shop, 'team_entries'),
    await uploadsById(shop, [crest.id]),
  ]).toEqual([null, [], []]);
});

it.each([
  ['coach', ['BO', 'KIM'], []],
  ['bo', ['BO'], ['KIM']],
])('follows %s into an account, and into its export and erasure', async (visitorId, exported, left) => {
  const { shop, key, shareKey, join } = await club();
  await join('bo', player('BO'));
  await join('kim', player('KIM'));
  const account = await member(shop);
  await signIn(shop, guest(visitorId), account.email, PASSWORD);
  const text = JSON.stringify(await exportAccount(shop, account));
  expect(text.match(/\b(BO|KIM)\b/g)).toEqual(exported);
  for (const secret of [key, shareKey]) expect(text).not.toContain(secret);

  await eraseAccount(shop, account, PASSWORD, '');
  expect((await rowsOf(shop, 'team_entries')).map((row) => JSON.parse(row.answers).name.text)).toEqual(left);
});
