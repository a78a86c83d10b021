import type { ClubStore, Store } from '~/core/clubs/club';
import {
  type Account,
  currencyFromKey,
  currencyKey,
  type Earning,
  type Payout,
  type Statement,
} from '~/core/clubs/statement';
import { groupBy } from '~/core/lists/group-by';
import { type Money, sum } from '~/core/money/money';
import { countOf } from '~/core/orders/units';
import { currencyOf } from '~/core/settings/currency';
import { openEarnings, paidEarnings, payoutsOf } from '../../areas/club-earnings';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import { sumOf } from '../../platform/db/sums';
import { versionOf } from '../../platform/edit-guard';
import { db } from '../db';

/** What a store's next payout would settle. */
interface Unpaid {
  earnings: Earning[];
  /** The club's last payout that stands. */
  last: Payout | undefined;
  broughtForward: Money;
  due: Money;
  version: string;
}

const totalOf = (all: readonly { amount: Money }[]) => sum(all.map(({ amount }) => amount));

export function unpaidIn(store: Store, currency: string, open: readonly Earning[], payouts: readonly Payout[]): Unpaid {
  const earnings = open.filter((each) => each.currency === currency);
  const last = payouts.findLast((each) => each.currency === currency && each.undoneAt === null);
  const broughtForward = last?.carriedForward ?? 0;
  const version = versionOf([store.id, currency, payouts.length, last?.id, earnings.map(({ id }) => id)]);
  return { earnings, last, broughtForward, due: broughtForward + totalOf(earnings), version };
}

/** One for the shop's currency, and one for each that it had when the club sold something. */
export async function accountsOf(ctx: Context, store: Store): Promise<Account[]> {
  const [open, payouts] = [await openEarnings(ctx, store), await payoutsOf(ctx, store.clubId)];
  const sums = await db(ctx)
    .selectFrom('club_earnings')
    .select((row) => ['currency', sumOf(row.ref('amount')).as('earned')])
    .where('store_id', '=', store.id)
    .groupBy('currency')
    .execute();
  const present = currencyOf(ctx.settings);
  const keys = new Set([currencyKey(present), ...[...sums, ...open].map(({ currency }) => currency)]);
  return [...keys].map((key) => {
    const { due, version, last } = unpaidIn(store, key, open, payouts);
    const own = payouts.filter((each) => each.storeId === store.id && each.currency === key && each.undoneAt === null);
    const earned = sums.find(({ currency }) => currency === key)?.earned ?? 0;
    const paidOut = totalOf(own);
    return {
      ...{ key, currency: currencyFromKey(key, present), earned, paidOut, due, version },
      fromOthers: due - earned + paidOut,
      payouts: own
        .toReversed()
        .map(({ id, amount, reference, paidAt }) => ({ id, amount, reference, paidAt, isLast: id === last?.id })),
    };
  });
}

/** That of one of the store's payouts, or else what is still open in a currency. Null if there is no such payout. */
export async function statementOf(
  ctx: Context,
  sale: ClubStore,
  wanted: { payout?: number | undefined; currency?: string | undefined },
): Promise<Statement | null> {
  const { store } = sale;
  const present = currencyOf(ctx.settings);
  const payouts = await payoutsOf(ctx, store.clubId);
  const paid = payouts.find(
    ({ id, storeId, undoneAt }) => id === wanted.payout && storeId === store.id && undoneAt === null,
  );
  const key = paid?.currency ?? wanted.currency ?? currencyKey(present);
  if ((wanted.payout !== undefined && !paid) || !/^\w{1,10}-\d$/.test(key)) return null;
  const { earnings, broughtForward } = paid
    ? { ...paid, earnings: await paidEarnings(ctx, store.clubId, paid.id) }
    : unpaidIn(store, key, await openEarnings(ctx, store), payouts);
  const { id = 0, amount = 0, carriedForward = 0, reference = '', paidAt = 0 } = paid ?? {};
  return {
    ...{ currency: currencyFromKey(key, present), broughtForward, due: broughtForward + totalOf(earnings) },
    lines: await linesOf(ctx, sale, earnings),
    byItem: [...groupBy(earnings, ({ item }) => item)].map(([item, own]) => ({
      item,
      count: countOf(own),
      amount: totalOf(own),
    })),
    payout: paid ? { id, amount, carriedForward, reference, paidAt } : null,
  };
}

/** The ledger holds no names, so that it can outlive their erasure. */
async function linesOf(
  ctx: Context,
  { club, store }: ClubStore,
  earnings: readonly Earning[],
): Promise<Statement['lines']> {
  const wearers = new Map<string, { name: string; squad: string }>();
  for (const ids of batches([...new Set(earnings.map(({ orderId }) => orderId))])) {
    const items = db(ctx).selectFrom('player_items').select(['order_id', 'position', 'name', 'squad']);
    for (const item of await items.where('order_id', 'in', ids).orderBy('id').execute()) {
      wearers.set(`${item.order_id} ${item.position}`, item);
    }
  }
  const stores = await db(ctx).selectFrom('stores').select(['id', 'title']).where('club_id', '=', club.id).execute();
  return earnings.map(({ storeId, position, currency: _, ...earning }) => {
    const { name = '', squad = '' } = wearers.get(`${earning.orderId} ${position}`) ?? {};
    return {
      ...{ ...earning, player: name, squad: club.squads.find(({ key }) => key === squad)?.name ?? squad },
      from: storeId === store.id ? null : (stores.find(({ id }) => id === storeId)?.title ?? null),
    };
  });
}
