import { expect, test } from 'vitest';
import { DAY } from '~/core/time/zone';
import { deleteProducts } from '../../areas/catalog';
import { storeById, storeBySlug } from '../../areas/clubs';
import { saveCoupon } from '../../areas/coupons';
import { EditConflict } from '../../platform/edit-guard';
import { clubForm } from '../../views/clubs/club-form';
import { listStores } from '../../views/clubs/list-stores';
import { copiedStoreForm, newStoreForm, proposal, storeForm } from '../../views/clubs/store-form';
import { warnings } from '../../views/dashboard/checks/store-items';
import { rowsOf } from '../checkout/place-order.fixture';
import { change } from '../settings/change.fixture';
import { tradingStore } from '../store-orders/store-orders.fixture';
import { clubShop } from './clubs.fixture';
import { deleteClub, editClub } from './edit-club';
import { editStore } from './edit-store';
import { closeStore, deleteStore, extendStore, publishStore, unpublishStore } from './run-store';

async function edit(shop, id: number, changed) {
  const { entries } = await storeForm(shop, id);
  return editStore(shop, { ...entries, ...changed(entries) });
}

async function editItsClub(shop, id: number, changed) {
  const { entries } = await clubForm(shop, id);
  await shop.transaction((tx) => editClub(tx, { ...entries, ...changed(entries) }));
  await shop.catchUp();
}

const fieldsOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => ({}),
    ({ fields }) => fields,
  );
const withJersey =
  (changes) =>
  ({ items }) => ({ items: items.with(0, { ...items[0], ...changes }) });

test('a new store is a draft at an address of its own, is added once, and is published only with an item', async () => {
  const { shop, club, ids } = await clubShop();
  const { entries } = await newStoreForm(shop, club.id);
  const presses = await Promise.allSettled([editStore(shop, entries), editStore(shop, entries)]);
  expect(presses.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  const { store } = await storeBySlug(shop, 'river-hawks');
  expect(store).toMatchObject({ isPublished: false, isListed: false });
  await expect(publishStore(shop, store.id)).rejects.toThrow('Add an item');

  const { item } = await proposal(shop, club.id, ids.adult);
  await edit(shop, store.id, () => ({ items: [item, { ...item, choices: { pa_color: 'navy' } }] }));
  await publishStore(shop, store.id);
  const published = await storeById(shop, store.id);
  expect(published.store.isPublished).toBe(true);
  expect(published.items.map(({ slug }) => slug)).toEqual(['jersey', 'jersey-2']);
  expect(await fieldsOf(edit(shop, store.id, () => ({ items: [] })))).toHaveProperty('items');
  expect((await newStoreForm(shop, club.id)).entries.slug).toMatch(/^river-hawks-\d{4}$/);
});

test('a club’s next store, new or copied, is proposed a title that none of its others has', async () => {
  const { shop, club, store } = await clubShop();
  await edit(shop, store.id, () => ({ title: 'River Hawks club store' }));
  const { entries } = await copiedStoreForm(shop, store.id);
  expect(entries.title).toMatch(/^River Hawks club store \d{4}$/);
  const copyId = await editStore(shop, entries);
  for (const form of [await newStoreForm(shop, club.id), await copiedStoreForm(shop, copyId)]) {
    expect(form.entries.title).toBe(`${entries.title} (2)`);
  }
});

test('each mistake is named at its entry, and a stale save is refused', async () => {
  const { shop, store, ids, ask, items } = await clubShop();
  const now = shop.now();
  const mistakes = [
    [withJersey({ share: { amount: 5901 } }), 'items.0.share.amount'],
    [withJersey({ choices: { pa_color: 'pink' } }), 'items.0.choices'],
    [withJersey({ fixed: { setup: { crest: true } } }), 'items.0.fixed.setup'],
    [withJersey({ fixed: { setup: { text: '' } } }), 'items.0.fixed.setup'],
    [withJersey({ asked: ['setup'] }), 'items.0.fixed.setup'],
    [withJersey({ asked: ['motto'] }), 'items.0.asked'],
    [withJersey({ productId: 9999 }), 'items.0.productId'],
    [() => ({ closesAt: null }), 'closesAt'],
    [() => ({ closesAt: now - 1000 }), 'closesAt'],
    [() => ({ opensAt: now + 20 * DAY }), 'closesAt'],
    [() => ({ slug: '!!' }), 'slug'],
  ] as const;
  for (const [mistake, path] of mistakes)
    expect(Object.keys(await fieldsOf(edit(shop, store.id, mistake)))).toEqual([path]);

  await ask([ids.adult], { id: 'fit', type: 'text', label: 'Fit', constraints: { required: true, maxLength: 4 } });
  expect(await fieldsOf(edit(shop, store.id, withJersey({ price: 6000 })))).toEqual({
    'items.0.fixed.fit': 'Jersey: “Fit” is required. Fix its answer, or ask the parent.',
  });
  expect(await fieldsOf(edit(shop, store.id, withJersey({ fixed: { fit: { text: 'Relaxed' } } })))).toHaveProperty([
    'items.0.fixed.fit',
  ]);

  const { entries } = await storeForm(shop, store.id);
  await edit(
    shop,
    store.id,
    withJersey({ name: 'Home jersey', share: { amount: 5900 }, fixed: { fit: { text: 'Slim' } } }),
  );
  expect((await storeById(shop, store.id)).items[0]).toMatchObject({
    id: items.jersey.id,
    slug: 'jersey',
    name: 'Home jersey',
  });
  await expect(editStore(shop, entries)).rejects.toThrow(EditConflict);
});

test('an old address still leads to its store, and passes to the club’s next only once that has closed', async () => {
  const { shop, store, items } = await clubShop();
  await edit(shop, store.id, () => ({ slug: 'Hawks Old' }));
  expect((await storeBySlug(shop, 'hawks')).store).toMatchObject({ id: store.id, slug: 'hawks-old' });

  const copy = { ...(await copiedStoreForm(shop, store.id)).entries, slug: 'hawks' };
  await expect(editStore(shop, copy)).rejects.toThrow('still leads to it');
  await closeStore(shop, store.id);
  const id = await editStore(shop, copy);
  const next = await storeBySlug(shop, 'hawks');
  expect(next.store).toMatchObject({ id, isPublished: false });
  expect(next.store.previewKey).not.toBe(store.previewKey);
  expect(next.items[0]).toEqual({ ...items.jersey, id: next.items[0].id, storeId: id });
  expect((await storeById(shop, store.id)).items).toHaveLength(3);
});

test('orders follow an extension and an early close, and keep their store, squad and club from being deleted', async () => {
  const { shop, store, club, paidOrder, order, states, mail, clock } = await tradingStore();
  const id = await paidOrder('Ava');
  const [waiting] = await states(id);
  const later = store.closesAt + 7 * DAY;
  await expect(extendStore(shop, store.id, store.closesAt - DAY, store.closesAt)).rejects.toThrow('later time');
  for (const _press of [1, 2]) await extendStore(shop, store.id, later, store.closesAt);
  expect(await mail('store-later')).toHaveLength(1);
  await expect(extendStore(shop, store.id, later + DAY, store.closesAt)).rejects.toThrow(EditConflict);

  await expect(unpublishStore(shop, store.id)).rejects.toThrow('has orders');
  await expect(deleteStore(shop, store.id)).rejects.toThrow('has orders');
  await expect(shop.transaction((tx) => deleteClub(tx, club.id))).rejects.toThrow('no stores');
  await expect(editItsClub(shop, club.id, ({ squads }) => ({ squads: squads.slice(1) }))).rejects.toThrow(
    'Under 12 has orders',
  );
  await editItsClub(shop, club.id, () => ({
    squads: [
      { key: '', name: 'U12' },
      { key: 'u12', name: 'Minis' },
    ],
  }));
  await editItsClub(shop, club.id, ({ squads }) => ({ squads: [squads[0], { key: '', name: 'Minis' }] }));
  expect((await storeById(shop, store.id)).club.squads).toEqual([
    { key: 'u12-2', name: 'U12' },
    { key: 'u12', name: 'Minis' },
  ]);
  expect((await clubForm(shop, club.id)).unsent).toBe(1);

  const closedAt = clock.now;
  await closeStore(shop, store.id);
  clock.now += 1000;
  await closeStore(shop, store.id);
  expect(await states(id)).not.toEqual([waiting]);
  expect((await order(id)).isGathering).toBeUndefined();
  const listed = (state) => listStores(shop, { search: 'hawks', state, page: 1 });
  expect((await listed('open')).total).toBe(0);
  expect((await listed('closed')).rows).toMatchObject([{ closesAt: closedAt, orders: 1, sales: [{ amount: 6328 }] }]);
});

test('a club’s address is held to the checkout’s rules, its printed crest stays, and what has no orders can go', async () => {
  const { shop, store, club, ids, ask } = await clubShop();
  const moved = ({ address }) => ({ address: { ...address, postcode: '937', line1: ' ' } });
  expect(Object.keys(await fieldsOf(editItsClub(shop, club.id, moved)))).toEqual(['address.line1', 'address.postcode']);
  await expect(editItsClub(shop, club.id, () => ({ id: null }))).rejects.toThrow('already a club');
  await expect(editItsClub(shop, club.id, () => ({ version: 'old' }))).rejects.toThrow(EditConflict);
  await ask([ids.adult], { id: 'crest', type: 'file', label: 'Crest' });
  await edit(shop, store.id, withJersey({ fixed: { crest: { crest: true } } }));
  await expect(editItsClub(shop, club.id, () => ({ crestId: null }))).rejects.toThrow('printed with the crest');

  await shop.transaction((tx) => saveCoupon(tx, { code: 'HAWKS', benefit: { kind: 'shipping' }, storeId: store.id }));
  await deleteStore(shop, store.id);
  await shop.transaction((tx) => deleteClub(tx, club.id));
  for (const table of ['coupons', 'store_items', 'stores', 'clubs']) expect(await rowsOf(shop, table)).toEqual([]);
});

test('the dashboard warns while a product has changed under an open store, which can still be edited', async () => {
  const { shop, store, ids, change: changeProduct } = await clubShop();
  const texts = async () => (await warnings(shop)).map(({ text }) => text);
  expect(await texts()).toEqual([]);
  await changeProduct(ids.shorts, () => ({ status: 'draft' }));
  expect(await texts()).toEqual([expect.stringMatching(/cannot sell Shorts and 1 more.*no longer on sale/)]);
  await edit(shop, store.id, () => ({ welcome: 'Hello' }));
  await changeProduct(ids.shorts, () => ({ status: 'published' }));
  expect(await texts()).toEqual([]);

  await changeProduct(ids.adult, ({ variations }) => ({
    variations: variations.filter(({ choices }) => choices.pa_color === 'red'),
  }));
  expect(await texts()).toEqual([expect.stringMatching(/cannot sell Jersey.*does not come in navy/)]);
  await shop.transaction((tx) => deleteProducts(tx, [ids.adult]));
  await shop.catchUp();
  expect(await texts()).toEqual([expect.stringMatching(/cannot sell Jersey.*no longer on sale/)]);
  await closeStore(shop, store.id);
  expect(await texts()).toEqual([]);
});

test('prices and shares keep their figures through a change of decimal places', async () => {
  const { shop, store } = await clubShop();
  await change(shop, { currency: 'JPY', currency_decimals: '0' });
  expect((await storeById(shop, store.id)).items).toMatchObject([
    { price: 59, share: { amount: 8 } },
    { price: 35, share: { percent: '10' } },
    { price: 85, share: { amount: 10 } },
  ]);
});
