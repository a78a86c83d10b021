import { wearerIn } from '~/core/clubs/players';
import { earnedShares } from '~/core/clubs/share';
import { allocate, sum, toDecimal } from '~/core/money/money';
import type { Order } from '~/core/orders/order';
import { storeById } from '../../areas/clubs';
import { creditsOf } from '../../areas/orders';
import type { Context } from '../../platform/context';

export const CLUB_COLUMNS: string[] = ['Club store', 'Player', 'Squad', 'Club’s share'];

/** `count` units of a group, from the number `first`. */
interface Run {
  group: number;
  first: number;
  count: number;
}

/** The cells of `CLUB_COLUMNS` for one of these orders, or for a run of its units. */
export type ClubCells = (order: Order, run?: Run) => string[];

export async function clubCells(ctx: Context, orders: readonly Order[]): Promise<ClubCells> {
  const own = orders.filter(({ store }) => store);
  const credits = own.length > 0 ? await creditsOf(ctx, ...own.map(({ id }) => id)) : [];
  const pending = new Set(credits.flatMap(({ id, creditedAt }) => (creditedAt === null ? id : [])));
  const sharesOf = new Map(own.map((order) => [order, earnedShares(order, pending)]));
  const storeIds = [...new Set(own.flatMap(({ store }) => store?.id ?? []))];
  const sales = await Promise.all(storeIds.map((id) => storeById(ctx, id)));

  return (order, run) => {
    const shares = sharesOf.get(order);
    if (!shares || !order.store) return CLUB_COLUMNS.map(() => '');
    const sale = sales[storeIds.indexOf(order.store.id)];
    const wearers = order.groups.filter((_, at) => !run || at === run.group).map(({ entered }) => wearerIn(entered));
    const listed = (texts: string[]) => [...new Set(texts.filter(Boolean))].join(', ');
    const inRun = order.units.map(({ group, number, count }, at) => {
      const share = shares[at] ?? 0;
      if (!run || group !== run.group) return run ? 0 : share;
      const upTo = (end: number) => {
        const within = Math.max(0, Math.min(count, end - number));
        return allocate(share, [within, count - within])[0] ?? 0;
      };
      return upTo(run.first + run.count) - upTo(run.first);
    });
    return [
      sale?.store.title ?? order.store.name,
      listed(wearers.map(({ name }) => name)),
      listed(wearers.map(({ squad }) => sale?.club.squads.find(({ key }) => key === squad)?.name ?? squad)),
      toDecimal(sum(inRun), order.currency.decimals),
    ];
  };
}
