import type { RoundsFile } from '~/core/clubs/round';
import { nextClose } from '~/core/clubs/schedule';
import { roundsOf, storeById } from '../../areas/clubs';
import { gatheredIn, gatheringOrderIds } from '../../areas/orders';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';

/** A store with a weekly cut-off has a round each week, and the order list finds the older ones' orders. */
const LATEST = 8;

export async function roundsFile(ctx: Context, storeId: number): Promise<RoundsFile> {
  const store = (await storeById(ctx, storeId))?.store;
  if (!store) throw new Refusal('This store no longer exists.');
  const closesAt = nextClose(store, ctx.now(), ctx.settings.time_zone);
  const kept = (await roundsOf(ctx, storeId)).filter(({ outcome }) => outcome !== 'extended').reverse();
  const rounds: RoundsFile['rounds'] = [];
  for (const round of kept.filter(({ outcome }, at) => at < LATEST || outcome === 'missed')) {
    const unsettled = (await gatheringOrderIds(ctx, storeId, round.id)).length;
    rounds.push({ ...round, ...(await gatheredIn(ctx, storeId, round.id)), unsettled });
  }
  return {
    ...{ minimumUnits: store.minimumUnits, rounds },
    current: closesAt > ctx.now() ? { ...(await gatheredIn(ctx, storeId, null)), closesAt } : null,
  };
}
