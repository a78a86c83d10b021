import { expect, it } from 'vitest';
import { DAY, HOUR } from '~/core/time/zone';
import { sharedJobs } from '../../all-jobs';
import { loadCart, viewCart } from '../../areas/cart';
import { receiveMessage } from '../../areas/content';
import { withNotice } from '../../areas/notices';
import { closeReceipts } from '../../areas/receipts';
import { keepForDraft, receiveUpload, uploadsById } from '../../areas/uploads';
import { stillShop } from '../accounts/sign-in.fixture';
import { configure, review, rowsOf, sell } from '../checkout/place-order.fixture';
import { precheckReview, submitReview } from '../reviews/submit-review';
import * as teams from '../teams';
import { club, player } from '../teams/club.fixture';
import { addToCart } from './add-to-cart';
import { removeLine } from './change-cart';
import { orderAgain } from './order-again';

const KEYED = { key: 'k'.repeat(32), content: 'form' };
const PLAIN = { key: null, content: 'form' };

async function balls(stock?: number) {
  const shop = await stillShop();
  const itemId = await sell(shop, 1000, stock);
  const request = {
    itemId,
    variationId: null,
    choices: {},
    quantity: '1',
    answersFor: () => ({ answers: {}, units: [] }),
  };
  const add = async (attempt, cartId = 'ann') => (await addToCart(shop, cartId, request, attempt)).cart?.count;
  return { shop, itemId, add };
}

it.each([KEYED, PLAIN])(
  'adds the last ball once for the key $key, and answers each try as the first',
  async (attempt) => {
    const { add } = await balls(1);
    expect(await Promise.all([add(attempt), add(attempt), add(attempt)])).toEqual([1, 1, 1]);
  },
);

it('adds again for a program without a key, another key, another form or another visitor', async () => {
  const { add } = await balls();
  const counts = [];
  for (const attempt of [null, null, KEYED, KEYED, { ...KEYED, key: 'other' }, { ...KEYED, content: 'other' }]) {
    counts.push(await add(attempt));
  }
  expect([...counts, await add(KEYED, 'bob')]).toEqual([1, 2, 3, 3, 4, 5, 1]);
});

it('never says “added” of goods that have left the cart', async () => {
  const { shop, add } = await balls();
  await add(KEYED);
  await removeLine(shop, 'ann', (await loadCart(shop, 'ann')).groups[0].lines[0].key);
  expect(await add(KEYED)).toBe(1);
});

it('takes a plain form as new once its outcome was shown, and not for an older notice', async () => {
  const { shop, add } = await balls();
  const notice = async () => (await withNotice(shop, 'ann', '/', { tone: 'success', message: '' })).split('=')[1];
  const older = await notice();
  shop.wait(1000);
  await add(PLAIN);
  await closeReceipts(shop, 'ann', older);
  expect(await add(PLAIN)).toBe(1);
  await closeReceipts(shop, 'ann', await notice());
  expect(await add(PLAIN)).toBe(2);
  shop.wait(HOUR);
  expect(await add(PLAIN)).toBe(3);
});

it.each([KEYED, PLAIN])(
  'adds a team once for the key $key, even if a row was mended between the tries',
  async (attempt) => {
    const { shop, terms } = await club();
    const add = (players, answers = {}) =>
      teams.addTeam(shop, 'coach', { terms, roster: { choices: {}, answers, players }, source: null, attempt });
    await Promise.all([add([player('BO'), player('KIM')]), add([player('BO'), player('KIM')])]);
    const { message } = await add([player('BO'), player('KYM')]);
    const { groups } = await viewCart(shop, 'coach');
    expect([message, groups.map(({ lines }) => lines[0].answers.map(({ text }) => text))]).toEqual([
      'Your team of 2 is in your cart.',
      [['BO', 'KYM']],
    ]);
  },
);

it('orders again once', async () => {
  const { shop, add } = await balls();
  await add(null);
  const order = await (await review(shop, 'ann')).place();
  await Promise.all([orderAgain(shop, 'ann', order, PLAIN), orderAgain(shop, 'ann', order, PLAIN)]);
  expect((await viewCart(shop, 'ann')).count).toBe(1);
});

it('makes one team link, for a guest whose cookie was lost with the first answer too', async () => {
  const { shop, terms } = await club();
  const request = {
    terms,
    roster: { choices: {}, answers: {}, players: [player('BO')] },
    source: null,
    attempt: KEYED,
  };
  const start = (visitorId: string) => teams.startTeamList(shop, { visitorId, address: '' }, request);
  const [first, second] = await Promise.all([start('lost'), start('lost')]);
  expect([second, await start('kept')]).toEqual([first, first]);
  expect(await teams.listsOf(shop, 'kept')).toMatchObject([{ coachKey: first, count: 1 }]);
  expect(await teams.listsOf(shop, 'lost')).toEqual([]);
});

it.each([KEYED, PLAIN])('takes a review once for the key $key, and thanks its writer each time', async (attempt) => {
  const { shop, itemId } = await balls();
  await configure(shop, { restrict_number_of_reviews: true, reviews_per_person: 1 });
  const entries = {
    rating: '5',
    comment: 'Holds its air well.',
    author: 'Ann',
    email: 'ann@example.com',
    consent: true,
    captions: [],
  };
  const submission = { productId: itemId, entries, files: [], heldId: '', inviteKey: '' };
  const sender = (visitorId: string) => ({ visitorId, address: '', attempt });
  const { id } = await submitReview(shop, sender('lost'), submission);
  expect(await precheckReview(shop, sender('kept'), submission)).toBe('');
  expect((await submitReview(shop, sender('kept'), submission)).id).toBe(id);
  expect(await rowsOf(shop, 'reviews')).toHaveLength(1);
});

it.each([KEYED, PLAIN])('stores and mails a message once for the key $key', async (attempt) => {
  const shop = await stillShop();
  const form = new FormData();
  for (const [name, value] of Object.entries({ name: 'Ann', email: 'ann@example.com', message: 'Do you sell socks?' }))
    form.set(name, value);
  for (let tries = 0; tries < 7; tries++) {
    expect((await receiveMessage(shop, form, '', { visitorId: `guest ${tries}`, attempt })).status).toBe('sent');
  }
  expect([await rowsOf(shop, 'contact_messages'), await rowsOf(shop, 'outbox')].map((rows) => rows.length)).toEqual([
    1, 1,
  ]);
});

it('keeps a draft’s crest for as long as the draft, and says when it is gone or someone else’s', async () => {
  const { shop, terms } = await club();
  const file = new File(['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'], 'crest.svg');
  const { id } = await receiveUpload(shop, { visitorId: 'ann', address: '' }, terms.form.fields[0], file);
  const isThereAfter = async (days: number) => {
    shop.wait(days * DAY);
    await sharedJobs.find(({ name }) => name === 'expire unused uploads').run(shop);
    return (await uploadsById(shop, [id])).length > 0;
  };
  expect([await keepForDraft(shop, 'bob', [id]), await keepForDraft(shop, 'ann', [id])]).toEqual([[id], []]);
  expect(await isThereAfter(30)).toBe(true);
  await keepForDraft(shop, 'ann', [id]);
  expect([await isThereAfter(30), await isThereAfter(2)]).toEqual([true, false]);
  expect(await keepForDraft(shop, 'ann', [id])).toEqual([id]);
});
