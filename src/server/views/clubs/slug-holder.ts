import { storeState } from '~/core/clubs/schedule';
import { storeBySlug, type WholeStore } from '../../areas/clubs';
import type { Context } from '../../platform/context';

/** The other store that this address leads to, unless a club's closed store has given it up for the club's next. */
export async function slugHolder(
  ctx: Context,
  slug: string,
  { id, clubId }: { id: number | null; clubId: number },
): Promise<WholeStore | null> {
  const holder = await storeBySlug(ctx, slug);
  if (!holder || holder.store.id === id) return null;
  const { store } = holder;
  const isGivenUp = store.slug !== slug && store.clubId === clubId && storeState(store, ctx.now()) === 'closed';
  return isGivenUp ? null : holder;
}
