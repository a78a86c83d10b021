import { nextClose, type StoreState, storeState } from '~/core/clubs/schedule';
import type { Currency, Money } from '~/core/money/money';
import type { Paged } from '~/core/office/paging';
import { storeFromRow } from '../../areas/clubs';
import type { Context } from '../../platform/context';
import { mentions, pageOf } from '../../platform/db/lists';
import { db } from '../db';

export interface StoreRow {
  id: number;
  title: string;
  club: string;
  crestKey: string | null;
  state: StoreState;
  /** Its next close or, once it has closed, its last. */
  closesAt: number;
  isWeekly: boolean;
  orders: number;
  /** What has been paid, less refunds. There is more than one only if the shop has changed its currency. */
  sales: { amount: Money; currency: Currency }[];
}

interface StoreQuery {
  search: string;
  state?: StoreState | undefined;
  page: number;
}

export async function listStores(ctx: Context, { search, state, page }: StoreQuery): Promise<Paged<StoreRow>> {
  const now = ctx.now();
  let query = db(ctx)
    .selectFrom('stores')
    .innerJoin('clubs', 'clubs.id', 'stores.club_id')
    .leftJoin('pictures', 'pictures.id', 'clubs.crest_id')
    .selectAll('stores')
    .select(['clubs.name as club', 'pictures.key as crestKey'])
    .orderBy('stores.id', 'desc');
  if (search) query = query.where(mentions(['stores.title', 'stores.slug', 'clubs.name'], search, ctx.dialect));
  if (state) query = query.where('published', '=', state === 'draft' ? 0 : 1);
  if (state === 'closed') query = query.where('closes_at', '<=', now);
  if (state === 'open' || state === 'upcoming') {
    query = query
      .where((row) => row.or([row('closes_at', 'is', null), row('closes_at', '>', now)]))
      .where('opens_at', state === 'open' ? '<=' : '>', now);
  }
  const paged = await pageOf(query, page);
  const sums = await db(ctx)
    .selectFrom('orders')
    .select(({ fn, eb }) => [
      'store_id',
      'currency',
      eb.cast<number>(fn.sum(eb('received', '-', eb.ref('refunded'))), 'bigint').as('amount'),
      fn.countAll<number>().filterWhere('cancelled_at', 'is', null).as('count'),
    ])
    .where('store_id', 'in', [0, ...paged.rows.map(({ id }) => id)])
    .groupBy(['store_id', 'currency'])
    .execute();

  const rows = paged.rows.map(({ club, crestKey, ...row }): StoreRow => {
    const store = storeFromRow(row);
    const own = sums.filter(({ store_id }) => store_id === store.id);
    return {
      ...{ id: store.id, title: store.title, club, crestKey, state: storeState(store, now) },
      closesAt: nextClose(store, now, ctx.settings.time_zone),
      isWeekly: store.cutoff !== null,
      orders: own.reduce((all, { count }) => all + count, 0),
      sales: own.map(({ amount, currency }) => ({ amount, currency: JSON.parse(currency) })),
    };
  });
  return { ...paged, rows };
}
