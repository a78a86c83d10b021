import { isDeepStrictEqual } from 'node:util';
import { addressSlug } from '~/core/catalog/address-slug';
import type { Club, StoreItem } from '~/core/clubs/club';
import { type Goods, type ItemEntries, itemEntries, type StoreEntries, storeEntries } from '~/core/clubs/entries';
import { itemProblems } from '~/core/clubs/item-problems';
import { letteringsOf } from '~/core/clubs/item-questions';
import { lockStore, STORE_EDITS, saveStore, saveStoreItems, type WholeStore } from '../../areas/clubs';
import { unprintableErrors } from '../../areas/lettering';
import { holdCurrency } from '../../platform/currency-lock';
import { lockExclusive } from '../../platform/db/locks';
import { guardEdit } from '../../platform/edit-guard';
import type { Shop, Transaction } from '../../platform/shop';
import { goodsById } from '../../views/clubs/goods';
import { requireClub, requireStore } from '../../views/clubs/require';
import { slugHolder } from '../../views/clubs/slug-holder';
import { hasOrders } from '../../views/clubs/store-use';
import { type Problem, refuseFor } from './problems';
import { afterNewTimes } from './run-store';
import { unusedName } from './unused-name';

type Entries = StoreEntries & { id: number | null; clubId: number; version: string };

/** A new store is a draft until it is published. Gives its id. */
export async function editStore(shop: Shop, entries: Entries): Promise<number> {
  const id = await shop.transaction((tx) => saveEntries(tx, entries));
  await afterNewTimes(shop, id);
  return id;
}

async function saveEntries(tx: Transaction, { id, clubId, version, items, ...entries }: Entries): Promise<number> {
  await holdCurrency(tx);
  await lockExclusive(tx, STORE_EDITS);
  if (id !== null) await lockStore(tx, id);
  const old = id === null ? null : await requireStore(tx, id);
  if (old) await guardEdit(tx, STORE_EDITS, version, async () => storeEntries(old));
  const club = old?.club ?? (await requireClub(tx, clubId));
  const slug = addressSlug(entries.slug, entries.title, tx.settings.language);
  const goods = await goodsById(
    tx,
    items.map(({ productId }) => productId),
  );
  const earlier = storedItems(items, old?.items ?? []);

  refuseFor([
    ...(await slugProblems(tx, slug, id, club)),
    ...(await timeProblems(tx, entries, old)),
    ...(old?.store.isPublished && items.length === 0
      ? [['items', 'A published store needs an item.'] satisfies Problem]
      : []),
    ...items.flatMap((item, at) => {
      // A product that has changed under one item must not stop the rest of the store from being saved.
      const isUntouched = earlier[at] && isDeepStrictEqual(itemEntries(earlier[at]), item);
      const problems = isUntouched ? [] : problemsOf(tx, goods.get(item.productId), item, club);
      return problems.map(([path, message]): Problem => [`items.${at}.${path}`, `${item.name}: ${message}`]);
    }),
  ]);

  const isPublished = old?.store.isPublished ?? false;
  const storeId = await saveStore(tx, { ...entries, id: old?.store.id, clubId: club.id, slug, isPublished });
  // An item's address never changes, so links to it that are going round stay good.
  const slugs = earlier.flatMap((item) => item?.slug ?? []);
  const drafts = items.map((item, at) => {
    const own = earlier[at]?.slug ?? unusedName(goods.get(item.productId)?.product.slug ?? 'item', slugs);
    slugs.push(own);
    return { ...item, id: earlier[at]?.id, slug: own };
  });
  await saveStoreItems(tx, storeId, drafts);
  return storeId;
}

/** For each entry, the store's item that it stands for. An id from elsewhere, or one used twice, makes a new item. */
function storedItems(entries: readonly ItemEntries[], stored: readonly StoreItem[]): (StoreItem | undefined)[] {
  const found = entries.map(({ id, productId }) =>
    stored.find((item) => item.id === id && item.productId === productId),
  );
  return found.map((item, at) => (found.indexOf(item) === at ? item : undefined));
}

/** This also stops a save that is repeated from adding the store twice. */
async function slugProblems(tx: Transaction, slug: string, id: number | null, club: Club): Promise<Problem[]> {
  if (slug === '') return [['slug', 'The web address needs a letter or a digit.']];
  const holder = (await slugHolder(tx, slug, { id, clubId: club.id }))?.store;
  if (!holder) return [];
  const holds = holder.slug === slug ? 'already has this web address' : 'had this web address, which still leads to it';
  return [['slug', `${holder.title} ${holds}.`]];
}

async function timeProblems(
  tx: Transaction,
  { opensAt, closesAt, cutoff }: Omit<StoreEntries, 'items'>,
  old: WholeStore | null,
): Promise<Problem[]> {
  if (old && opensAt !== old.store.opensAt && opensAt > tx.now() && (await hasOrders(tx, old.store.id))) {
    return [['opensAt', 'The store has orders, so it has opened already.']];
  }
  if (closesAt === null) return cutoff ? [] : [['closesAt', 'Give a closing time, or a weekly cut-off.']];
  if (closesAt < opensAt) return [['closesAt', 'The store would close before it opens.']];
  // A slip in the year would otherwise send every order to be made.
  return closesAt !== old?.store.closesAt && closesAt <= tx.now()
    ? [['closesAt', 'That closing time has passed.']]
    : [];
}

function problemsOf(tx: Transaction, goods: Goods | undefined, item: ItemEntries, club: Club): Problem[] {
  const problems = itemProblems(goods, item, club.crest !== null, tx.settings);
  if ('amount' in item.share && item.share.amount > item.price) {
    problems.push(['share.amount', 'The club’s share cannot be more than the price.']);
  }
  const texts = Object.entries(item.fixed).flatMap(([fieldId, answer]) =>
    'text' in answer ? { fieldId, unit: null, text: answer.text } : [],
  );
  for (const lettering of goods ? letteringsOf(goods) : []) {
    for (const [id, message] of Object.entries(unprintableErrors(tx, lettering, texts)))
      problems.push([`fixed.${id}`, message]);
  }
  return problems;
}
