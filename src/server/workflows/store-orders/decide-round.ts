import { lockStore, roundsOf, saveStore, setOutcome, storeById } from '../../areas/clubs';
import { gatheredIn } from '../../areas/orders';
import { EditConflict } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { extendRound, followStore } from './close-rounds';

export interface Decision {
  storeId: number;
  roundId: number;
  outcome: 'made' | 'extended' | 'refunded';
  /** The new closing time of a store that has closed for good, which extending it needs. */
  closesAt?: number | null | undefined;
}

/** The owner's word on a round that missed its minimum. The same word again changes nothing. */
export async function decideRound(shop: Shop, { storeId, roundId, outcome, closesAt }: Decision): Promise<void> {
  await shop.transaction(async (tx) => {
    await lockStore(tx, storeId);
    const store = (await storeById(tx, storeId))?.store;
    const round = (await roundsOf(tx, storeId)).find(({ id }) => id === roundId);
    if (!store || !round) throw new Refusal('This store no longer exists.');
    if (round.outcome === outcome) return;
    if (round.outcome !== 'missed')
      throw new EditConflict('These orders have been decided on meanwhile, so nothing was done.');
    if (outcome === 'refunded' && (await gatheredIn(tx, storeId, roundId)).units >= store.minimumUnits) {
      throw new EditConflict('A payment has just come, and the minimum is met. Nothing was refunded.');
    }
    if (outcome !== 'extended') return setOutcome(tx, roundId, outcome);

    if (store.closesAt !== null && store.closesAt <= tx.now()) {
      const problem = 'Choose a closing time that has still to come.';
      if (!closesAt || closesAt <= tx.now()) throw new Refusal(problem, { closesAt: problem });
      await saveStore(tx, { ...store, closesAt });
    }
    await extendRound(tx, round);
  });
  await followStore(shop, storeId);
}
