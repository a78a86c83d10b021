import type { Store } from '~/core/clubs/club';
import type { Round } from '~/core/clubs/round';
import { nextClose } from '~/core/clubs/schedule';
import { addRound, lockStore, roundsOf, setOutcome, storeById } from '../../areas/clubs';
import * as orders from '../../areas/orders';
import type { Shop, Transaction } from '../../platform/shop';
import { followDispatchDays, settleRounds } from './settle-rounds';

/** Brings a store's orders into line with its times. Call it after those change. Whatever it leaves undone, the job finishes. */
export async function followStore(shop: Shop, storeId: number): Promise<void> {
  await shop.transaction((tx) => closeDueRounds(tx, storeId));
  await settleRounds(shop, storeId);
  await followDispatchDays(shop, storeId);
}

/** Looks no further at a store that is only waiting for its close. */
export async function closeStores(shop: Shop, stopping?: AbortSignal): Promise<void> {
  for (const { id, since, hasRound } of await orders.gatheringStores(shop)) {
    if (stopping?.aborted) return;
    const found = await storeById(shop, id);
    const isDue = found && since !== null && nextClose(found.store, since, shop.settings.time_zone) <= shop.now();
    if (!isDue && !hasRound) continue;
    await shop.transaction((tx) => closeDueRounds(tx, id));
    await settleRounds(shop, id);
  }
}

async function closeDueRounds(tx: Transaction, storeId: number): Promise<void> {
  await lockStore(tx, storeId);
  const store = (await storeById(tx, storeId))?.store;
  if (!store) return;
  const rounds = await roundsOf(tx, storeId);
  for (const round of rounds.filter(({ outcome }) => outcome === 'missed')) {
    const isReopened = !store.cutoff && (store.closesAt ?? 0) > tx.now();
    // A payment that was begun before the close counts once it has come.
    if (!(await makeIfEnough(tx, store, round.id)) && isReopened) await extendRound(tx, round);
  }

  // An order that a round has passed on waits for the close after that.
  const from = Math.max(0, ...(await roundsOf(tx, storeId)).map(({ closedAt }) => closedAt));
  for (
    let since = await orders.gatheringSince(tx, storeId);
    since !== null;
    since = await orders.gatheringSince(tx, storeId)
  ) {
    const closedAt = nextClose(store, Math.max(since, from), tx.settings.time_zone);
    if (closedAt > tx.now()) return;
    const roundId = await addRound(tx, storeId, closedAt);
    // The last close takes every order, since an owner can set it to a time that has passed.
    await orders.joinRound(tx, storeId, roundId, closedAt === store.closesAt ? Number.MAX_SAFE_INTEGER : closedAt - 1);
    await makeIfEnough(tx, store, roundId);
  }
}

/** A round of which every order fell through has nothing to decide. */
async function makeIfEnough(tx: Transaction, store: Store, roundId: number): Promise<boolean> {
  const gathered = await orders.gatheredIn(tx, store.id, roundId);
  const isEnough = gathered.units >= store.minimumUnits || gathered.orders === 0;
  if (isEnough) await setOutcome(tx, roundId, 'made');
  return isEnough;
}

/** The caller holds the store's lock. */
export async function extendRound(tx: Transaction, { id, storeId }: Round): Promise<void> {
  await orders.leaveRound(tx, storeId, id);
  await setOutcome(tx, id, 'extended', tx.now());
}
