import type { Store } from '~/core/clubs/club';
import { storeState } from '~/core/clubs/schedule';
import { dropStore, lockStore, STORE_EDITS, saveStore, type WholeStore } from '../../areas/clubs';
import { deleteCoupon } from '../../areas/coupons';
import { lockExclusive } from '../../platform/db/locks';
import { EditConflict } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { requireStore } from '../../views/clubs/require';
import { shownItems } from '../../views/clubs/store-file';
import { hasOrders } from '../../views/clubs/store-use';
import { db } from '../../views/db';
import { followStore } from '../store-orders/close-rounds';
import { refuseFor } from './problems';

// Each of these gives the store's title, and changes nothing when it is repeated.

export function publishStore(shop: Shop, id: number): Promise<string> {
  return changeStore(shop, id, async (tx, whole) => {
    const { isPublished, closesAt } = whole.store;
    if (isPublished) return null;
    if (closesAt !== null && closesAt <= tx.now())
      throw new Refusal('Its closing time has passed. Give it a new one first.');
    const items = await shownItems(tx, whole);
    if (items.length === 0) throw new Refusal('Add an item before you publish the store.');
    const broken = items.find(({ problems }) => problems.length > 0);
    if (broken) throw new Refusal(`${broken.name}: ${broken.problems[0]}`);
    return { isPublished: true };
  });
}

export function unpublishStore(shop: Shop, id: number): Promise<string> {
  return changeStore(shop, id, async (tx, { store }) => {
    if (await hasOrders(tx, id)) throw new Refusal('The store has orders, so it can only be closed.');
    return store.isPublished ? { isPublished: false } : null;
  });
}

/** Also opens a closed store again. `shown` is the closing time that the person saw. */
export function extendStore(shop: Shop, id: number, closesAt: number, shown: number): Promise<string> {
  return changeStore(shop, id, async (tx, { store }) => {
    if (store.closesAt === closesAt && closesAt !== shown) return null;
    if (store.closesAt !== shown) throw new EditConflict('Someone else has changed the closing time.');
    if (closesAt <= Math.max(shown, tx.now())) refuseFor([['closesAt', 'Choose a later time.']]);
    return { closesAt };
  });
}

export function closeStore(shop: Shop, id: number): Promise<string> {
  return changeStore(shop, id, async (tx, { store }) => {
    const now = tx.now();
    const state = storeState(store, now);
    if (state === 'closed') return null;
    if (state !== 'open') throw new EditConflict('The store is not open.');
    return { closesAt: now };
  });
}

export function deleteStore(shop: Shop, id: number): Promise<string> {
  return shop.transaction(async (tx) => {
    const { store } = await lockedStore(tx, id);
    if (await hasOrders(tx, id)) throw new Refusal('The store has orders, so it cannot be deleted.');
    await lockExclusive(tx, 'coupons');
    const coupons = await db(tx).selectFrom('coupons').select('id').where('store_id', '=', id).execute();
    for (const coupon of coupons) await deleteCoupon(tx, coupon.id);
    await dropStore(tx, id);
    return store.title;
  });
}

/** The orders follow in transactions of their own, which must not read the store from before the change. */
export async function afterNewTimes(shop: Shop, id: number): Promise<void> {
  await shop.catchUp();
  await followStore(shop, id);
}

async function lockedStore(tx: Transaction, id: number): Promise<WholeStore> {
  await lockExclusive(tx, STORE_EDITS);
  await lockStore(tx, id);
  return requireStore(tx, id);
}

async function changeStore(
  shop: Shop,
  id: number,
  changeOf: (tx: Transaction, whole: WholeStore) => Promise<Partial<Store> | null>,
): Promise<string> {
  const title = await shop.transaction(async (tx) => {
    const whole = await lockedStore(tx, id);
    const change = await changeOf(tx, whole);
    if (change) await saveStore(tx, { ...whole.store, ...change });
    return whole.store.title;
  });
  await afterNewTimes(shop, id);
  return title;
}
