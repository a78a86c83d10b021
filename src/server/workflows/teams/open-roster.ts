import type { Offer } from '~/core/catalog/offer';
import { productPath } from '~/core/catalog/paths';
import { enteredGroups, wantedGroups } from '~/core/kits/entered';
import type { Order } from '~/core/orders/order';
import { speaksOfTeam, takesRoster } from '~/core/roster/offered';
import { layoutOf, numbersOf, type Player, rosterOf } from '~/core/roster/roster';
import type { OpenedRoster, ReopenableTeam, RosterSource } from '~/core/roster/source';
import { loadCart, termsOf } from '../../areas/cart';
import { publishedProducts } from '../../areas/catalog';
import { orderByLink } from '../../areas/orders';
import { entriesOf, findList } from '../../areas/team-lists';
import type { Context } from '../../platform/context';

type Goods = Pick<Offer, 'product' | 'form'>;

interface Origin extends Omit<OpenedRoster, 'taken'> {
  /** The team's players who are on an order already. */
  ordered: Player[];
  /** The numbers that they have on it, where the source is that order. */
  orderedAs?: number[];
}

/** What a source holds of this product. Null when it is gone, or is not the visitor's to see. */
export async function originOf(
  ctx: Context,
  visitorId: string,
  { product, form }: Goods,
  source: RosterSource,
): Promise<Origin | null> {
  const layout = layoutOf(product, form);
  if (source.kind === 'cart') {
    const group = (await loadCart(ctx, visitorId)).groups.find(({ id }) => id === source.groupId);
    if (group?.productId !== product.id) return null;
    // A team that came from a list is edited as that list.
    const list = await findList(ctx, { group: group.id });
    if (list) return originOf(ctx, visitorId, { product, form }, { kind: 'list', key: list.coachKey });
    return { source, roster: rosterOf(layout, group), ordered: [], replaces: group.id };
  }
  if (source.kind === 'order') {
    const order = await orderByLink(ctx, source.orderId, source.key);
    const entered = order && enteredGroups(order).find(({ position }) => position === source.group);
    if (!order || entered?.productId !== product.id) return null;
    // Someone who has left the team has given up their number.
    const team = wantedGroups(order).find(({ position }) => position === source.group);
    const { players, ...design } = rosterOf(layout, (team ?? entered).group);
    const ordered = { ordered: team ? players : [], orderedAs: team?.numbers ?? [] };
    return { source, roster: { ...design, players: [] }, ...ordered, replaces: null };
  }
  const list = await findList(ctx, { coach: source.key });
  if (list?.productId !== product.id) return null;
  const entries = await entriesOf(ctx, list.id);
  return {
    source,
    roster: { choices: list.choices, answers: list.answers, players: entries.filter(({ orderId }) => !orderId) },
    replaces: (await loadCart(ctx, visitorId)).groups.find(({ id }) => id === list.groupId)?.id ?? null,
    ordered: entries.filter(({ orderId }) => orderId),
  };
}

export async function openRoster(
  ctx: Context,
  visitorId: string,
  goods: Goods,
  source: RosterSource,
): Promise<OpenedRoster | null> {
  const origin = await originOf(ctx, visitorId, goods, source);
  if (!origin) return null;
  const { ordered, orderedAs, ...opened } = origin;
  return { ...opened, taken: numbersOf(layoutOf(goods.product, goods.form), ordered) };
}

/** The groups of an order that are for several players, and whose product still takes a roster. */
export async function reopenableTeams(ctx: Context, order: Order): Promise<ReopenableTeam[]> {
  const teams: ReopenableTeam[] = [];
  for (const { position, productId, name, group } of order.fulfilment === 'cancelled' || order.store
    ? []
    : enteredGroups(order)) {
    if (group.lines.flatMap(({ units }) => units).length < 2) continue;
    const [product] = await publishedProducts(ctx, [productId]);
    const terms = product && (await termsOf(ctx, product));
    if (!terms || !takesRoster(terms)) continue;
    teams.push({
      name,
      path: productPath(terms.product),
      ofPlayers: speaksOfTeam(terms.form, ctx.settings),
      source: { kind: 'order', orderId: order.id, key: order.accessKey, group: position },
    });
  }
  return teams;
}
