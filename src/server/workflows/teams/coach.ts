import { changePath } from '~/core/orders/shopper-change';
import { awaitsPayment } from '~/core/payments/pay-page';
import { verdictOf } from '~/core/roster/arrange';
import { type Player, uploadsIn } from '~/core/roster/roster';
import type { CoachView } from '~/core/roster/team-list';
import { wordedFor } from '~/core/roster/wording';
import { rosterText } from '~/core/text/roster';
import { teamListText } from '~/core/text/team-list';
import { translator } from '~/core/text/wording';
import { HOUR } from '~/core/time/zone';
import { isOnQuotation, withdrawGroup } from '../../areas/cart';
import { requireOrder, wasPlacedFrom } from '../../areas/orders';
import { claimReceipt } from '../../areas/receipts';
import * as lists from '../../areas/team-lists';
import { keepForTeamList } from '../../areas/uploads';
import type { Context } from '../../platform/context';
import { withinRate } from '../../platform/rate-limit';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { shopperForm } from '../../views/orders/shopper-form';
import type { TeamRequest } from './add-team';
import { checkRoster, errorsByInput } from './check-roster';
import { listOnOffer, lockCartsOf, lockedList } from './list-access';
import { originOf } from './open-roster';

/** A large club starts a list for each of its teams and kits in one evening. */
const NEW_LISTS = { name: 'team list', most: 100, windowMs: HOUR };

export type ListChange = { kind: 'close' | 'reopen' | 'delete' } | { kind: 'remove'; entryId: string };

/** Starts a list from a roster, which may have no players yet. Gives the coach's key. */
export async function startTeamList(
  shop: Shop,
  coach: { visitorId: string; address: string },
  { terms, roster, source, attempt }: TeamRequest,
): Promise<string> {
  if (!(await withinRate(shop, NEW_LISTS, coach.address))) {
    throw new Refusal(translator(teamListText, shop.settings)('tooOften'));
  }
  return shop.transaction(async (tx) => {
    const receipt = await claimReceipt<number>(tx, { kind: 'team link', visitorId: coach.visitorId, attempt });
    const earlier = receipt.earlier && (await lists.findList(tx, { id: receipt.earlier }));
    if (earlier) {
      await lists.giveList(tx, earlier.id, coach.visitorId);
      return earlier.coachKey;
    }

    const origin = source && (await originOf(tx, coach.visitorId, terms, source));
    const checked = await checkRoster(tx, coach.visitorId, terms, roster, origin?.roster);
    const { players } = checked.roster;
    const errors = players.length > 0 ? checked.errors : { ...checked.errors, whole: undefined };
    const verdict = verdictOf(errors, translator(rosterText, wordedFor(terms.form, tx.settings)));
    if (verdict) throw new Refusal(verdict, errorsByInput(errors));

    const { id, coachKey } = await lists.insertList(tx, coach.visitorId, terms.product, checked.roster);
    const withId = (player: Player) => ({ ...player, entryId: randomToken() });
    const ordered = source?.kind === 'order' ? (origin?.ordered ?? []).map(withId) : [];
    await lists.storeEntries(tx, id, [...ordered, ...players.map(withId)]);
    if (source?.kind === 'order')
      await lists.placeOnOrder(
        tx,
        id,
        source,
        ordered.map(({ entryId }) => entryId),
        origin?.orderedAs,
      );
    await keepForTeamList(tx, id, uploadsIn(checked.roster));
    await receipt.keep(id);
    return coachKey;
  });
}

export async function viewAsCoach(ctx: Context, coachKey: string, visitorId?: string): Promise<CoachView | null> {
  const found = await listOnOffer(ctx, { coach: coachKey });
  if (!found) return null;
  const { id, shareKey } = found.list;
  const groupId = (await lists.groupInCart(ctx, found.list.groupId))?.id ?? null;
  const joinable = groupId === null ? await orderToJoin(ctx, id, visitorId) : null;
  const isQuoted = groupId !== null && (await isOnQuotation(ctx, groupId));
  return { ...found.view, shareKey, groupId, isQuoted, joinable, entries: await lists.entriesOf(ctx, id) };
}

async function orderToJoin(ctx: Context, listId: number, visitorId?: string): Promise<CoachView['joinable']> {
  const last = await lists.lastOrderOfList(ctx, listId);
  if (!last || (await lists.waitingPlayers(ctx, last.orderId, last.group)).length === 0) return null;
  const order = await requireOrder(ctx, last.orderId);
  if (awaitsPayment(order) || !(await shopperForm(ctx, order, last.group)).isOpen) return null;
  const isOwn = await wasPlacedFrom(ctx, order.id, visitorId);
  return { orderId: order.id, path: isOwn ? changePath(order, last.group) : null };
}

export function changeTeamList(shop: Shop, coachKey: string, change: ListChange): Promise<void> {
  return shop.transaction(async (tx) => {
    await lockCartsOf(tx, coachKey);
    const { id, groupId } = await lockedList(tx, { coach: coachKey });
    if (change.kind === 'delete') return lists.deleteList(tx, id);
    if (change.kind === 'remove') {
      // The page may be old: a row that has gone or been ordered since is left alone, and so is the cart.
      const entry = (await lists.entriesOf(tx, id)).find(({ entryId }) => entryId === change.entryId);
      if (entry?.orderId) throw new Refusal(translator(teamListText, tx.settings)('orderedSince'));
      if (!entry) return;
    }
    // Otherwise the coach could pay for the team as it was before the change.
    if (change.kind !== 'close' && groupId !== null) await withdrawGroup(tx, groupId);
    if (change.kind === 'remove') return lists.removeEntries(tx, id, [change.entryId]);
    return lists.setOpen(tx, id, change.kind === 'reopen');
  });
}
