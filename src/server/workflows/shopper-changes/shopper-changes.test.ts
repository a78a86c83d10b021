import { expect, it } from 'vitest';
import { entriesOf, findList } from '../../areas/team-lists';
import { eraseCustomer, exportCustomer } from '../accounts/personal-data';
import { remove, resize, rows, teamOrder, texts } from '../changes/changes.fixture';
import { remakeGarments } from '../changes/remake-garments';
import { rowsOf } from '../checkout/place-order.fixture';
import { releaseOrder } from '../fulfilment/manage-order';
import { markDelivered, shipOrder } from '../fulfilment/ship-order';
import { openRoster, rosterTerms, saveEntry, startTeamList, viewAsCoach } from '../teams';
import { changePage, saveChange, sendMessage, shopperForm, shopperOptions } from '.';

const actor = 'sam@shop.example';

it('tells the shopper of changes and remakes, without staff’s names and reasons', async () => {
  const { shop, id, order, change } = await teamOrder({ players: 3 });
  await change(rows(resize(1, '2xl')), { settle: 'waive', reason: 'A difficult customer' });
  await shipOrder(shop, id, { actor });
  const { revision } = await order();
  await remakeGarments(shop, id, {
    actor,
    key: 'once',
    revision,
    units: [{ key: '0.2', count: 1 }],
    reason: 'We scorched it',
  });

  const options = await shopperOptions(shop, await order());
  expect(options).toMatchObject({
    changePath: null,
    news: [
      { kind: 'byShop', difference: 0, entries: [{ was: 'M', now: '2XL' }] },
      { kind: 'remake', difference: 0, entries: [{ kind: 'remade' }] },
    ],
  });
  expect(JSON.stringify(options)).not.toMatch(/difficult|scorched|sam@/);
});

it('offers those who used the team link late to the order, and keeps each as one row', async () => {
  const { shop, id, jersey, order } = await teamOrder({ players: 3 });
  const source = { kind: 'order', orderId: id, key: (await order()).accessKey, group: 0 };
  const terms = await rosterTerms(shop, jersey);
  const { roster } = await openRoster(shop, 'coach', terms, source);
  const key = await startTeamList(shop, { visitorId: 'coach', address: '192.0.2.1' }, { terms, roster, source });
  const { shareKey } = await viewAsCoach(shop, key);
  for (const name of ['KIM', 'LEE'])
    await saveEntry(shop, { visitorId: name, address: '192.0.2.2', shareKey }, { size: 'l', answers: texts({ name }) });
  const joinable = async (visitorId) => (await viewAsCoach(shop, key, visitorId)).joinable;
  expect([await joinable('coach'), await joinable('assistant')]).toEqual([
    { orderId: id, path: expect.stringContaining(source.key) },
    { orderId: id, path: null },
  ]);

  const form = await shopperForm(shop, await order(), 0);
  const { rows: offered, review } = await changePage(shop, form);
  expect([offered.map(({ answers }) => answers.name.text), review.difference.total]).toEqual([
    ['KIM', 'LEE'],
    2 * 7595,
  ]);
  const typed = { revision: 1, agreed: 7595, rows: offered.slice(0, 1), address: null };
  expect(await saveChange(shop, form, typed, 'coach')).toBe('saved');
  const { entries } = await viewAsCoach(shop, key);
  expect(entries.slice(3).map(({ answers, orderId }) => [answers.name.text, orderId])).toEqual([
    ['KIM', id],
    ['LEE', null],
  ]);
  await releaseOrder(shop, id, { actor });
  await shipOrder(shop, id, { actor });
  expect(await joinable('coach')).toBeNull();
});

it('takes thirty changes to an order in a day', async () => {
  const { shop, order } = await teamOrder({ players: 3 });
  const outcomes = [];
  for (let count = 1; count <= 31; count++) {
    const form = await shopperForm(shop, await order(), null);
    const row = { position: 0, number: 1, choices: {}, answers: texts({ name: `TRY ${count}` }) };
    outcomes.push(
      await saveChange(shop, form, { revision: form.order.revision, agreed: 0, rows: [row], address: null }, 'coach'),
    );
  }
  expect(outcomes).toEqual([...Array(30).fill('saved'), 'tooOften']);
});

it('exports a message with its customer, and erases it with them', async () => {
  const { shop, id, order } = await teamOrder({ players: 3 });
  expect(await sendMessage(shop, id, 'Ring me on 555 0199', '127.0.0.1')).toBe('sent');
  const { customerId } = await order();
  expect(JSON.stringify(await exportCustomer(shop, customerId))).toContain('555 0199');

  await shipOrder(shop, id, { actor });
  await markDelivered(shop, id, { actor });
  await eraseCustomer(shop, customerId);
  expect(await sendMessage(shop, id, 'Or on 555 0199', '127.0.0.1')).toBe('tooLate');
  expect(JSON.stringify([await rowsOf(shop, 'order_history'), await rowsOf(shop, 'outbox')])).not.toContain('555 0199');
});

it('frees the number of a player who has left, and lists the others as the items that they are', async () => {
  const { shop, id, jersey, order, change } = await teamOrder({ players: 3 });
  await change(rows(remove(1)));
  const terms = await rosterTerms(shop, jersey);
  const source = { kind: 'order', orderId: id, key: (await order()).accessKey, group: 0 };
  const { taken, roster } = await openRoster(shop, 'coach', terms, source);
  expect(taken).toEqual(['2', '3']);

  const coach = await startTeamList(shop, { visitorId: 'coach', address: '127.0.0.1' }, { terms, roster, source });
  await change(rows({ number: 3, answers: texts({ name: 'THIRD' }) }));
  const entries = await entriesOf(shop, (await findList(shop, { coach })).id);
  expect(entries.map(({ answers, orderId }) => [answers.name.text, orderId])).toEqual([
    ['P2', id],
    ['THIRD', id],
  ]);
});
