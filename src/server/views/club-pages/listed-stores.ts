import { storePath } from '~/core/clubs/club';
import type { StoreSign } from '~/core/clubs/store-front';
import { picturesById } from '../../areas/content';
import { withheldIds } from '../../areas/demo-data';
import type { Context } from '../../platform/context';
import { db } from '../db';

export interface ListedStores {
  stores: StoreSign[];
  /** When one of them next closes, or another opens. */
  changesAt: number;
}

/** The open stores that the owner has listed, by their clubs' names. No other store may be named to the public. */
export async function listedStores(ctx: Context): Promise<ListedStores> {
  const now = ctx.now();
  const rows = await db(ctx)
    .selectFrom('stores')
    .innerJoin('clubs', 'clubs.id', 'stores.club_id')
    .select(['slug', 'title', 'opens_at', 'closes_at', 'clubs.name', 'crest_id', 'colors'])
    .where('published', '=', 1)
    .where('listed', '=', 1)
    .where('stores.id', 'not in', [0, ...(await withheldIds(ctx, 'stores'))])
    .where((row) => row('closes_at', 'is', null).or('closes_at', '>', now))
    .orderBy('stores.id')
    .execute();
  const open = rows.filter(({ opens_at }) => opens_at <= now);
  const crests = await picturesById(ctx, [...new Set(open.flatMap(({ crest_id }) => crest_id ?? []))]);
  const stores = open.map((row) => ({
    ...{ path: storePath(row), title: row.title, clubName: row.name },
    crest: crests.get(row.crest_id ?? 0) ?? null,
    colors: JSON.parse(row.colors),
  }));
  const { compare } = new Intl.Collator(ctx.settings.language);
  return {
    stores: stores.sort((a, b) => compare(a.clubName, b.clubName)),
    changesAt: Math.min(
      ...rows.map(({ opens_at, closes_at }) => (opens_at > now ? opens_at : (closes_at ?? Infinity))),
    ),
  };
}
