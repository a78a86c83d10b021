import { verdictOf } from '~/core/roster/arrange';
import { mergeRoster, type Seen, seenOf } from '~/core/roster/merge';
import { isBlank, layoutOf, MAX_PLAYERS, type Player, type Roster, uploadsIn } from '~/core/roster/roster';
import type { RosterSource } from '~/core/roster/source';
import type { SavedReview } from '~/core/roster/team-list';
import { wordedFor } from '~/core/roster/wording';
import { rosterText } from '~/core/text/roster';
import { teamListText } from '~/core/text/team-list';
import { translator } from '~/core/text/wording';
import { replaceGroup, type Terms, withdrawGroup } from '../../areas/cart';
import * as lists from '../../areas/team-lists';
import { keepForTeamList } from '../../areas/uploads';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { fingerprint } from '../../platform/tokens';
import { type CheckedRoster, checkRoster } from './check-roster';
import { lockCartsOf } from './list-access';

export interface Review {
  terms: Terms;
  roster: Roster;
  source: RosterSource | null;
  /** What the sender knows a team list to hold. */
  seen?: Seen | undefined;
}

interface ListInReview {
  list: lists.TeamList;
  /** The design and the rows that are still to be ordered, as the list has them. */
  stored: Roster;
  merged: Roster;
  news: string[];
}

/** Locks the list under review, and puts the coach's roster together with it. Null for any other roster. */
export async function lockAndMerge(
  tx: Transaction,
  { terms, roster, source, seen = {} }: Review,
): Promise<ListInReview | null> {
  const list = source?.kind === 'list' ? await lists.lockList(tx, { coach: source.key }) : null;
  if (list?.productId !== terms.product.id) return null;
  const entries = await lists.entriesOf(tx, list.id);
  const stored = { choices: list.choices, answers: list.answers, players: entries.filter(({ orderId }) => !orderId) };

  const used = new Set<string | undefined>([undefined]);
  const salt = fingerprint(JSON.stringify(seen));
  const players = roster.players.map((player, index) => {
    // A form that is sent again gives its new rows the same ids, so they are added once.
    const entryId = used.has(player.entryId) ? fingerprint(JSON.stringify([salt, index, player])) : player.entryId;
    used.add(entryId);
    return { ...player, entryId };
  });
  // A row that is on an order has left the review, whether or not the coach saw it arrive.
  const ordered = seenOf(terms, { choices: {}, answers: {}, players: entries.filter(({ orderId }) => orderId) });
  const say = translator(teamListText, wordedFor(terms.form, tx.settings));
  return { list, stored, ...mergeRoster(terms, { ...seen, ...ordered }, { ...roster, players }, stored, say) };
}

export function listed(players: readonly Player[]): lists.ListedPlayer[] {
  return players.flatMap(({ entryId, ...player }) => (entryId ? [{ ...player, entryId }] : []));
}

/** Notes that the list is in a cart as this group, and which of its units each row is. */
export async function holdInCart(
  tx: Transaction,
  listId: number,
  groupId: number,
  { roster, entryOfUnit }: CheckedRoster,
): Promise<void> {
  const group = await lists.groupInCart(tx, groupId);
  if (group) await lists.placeInCart(tx, listId, group, entryOfUnit);
  await lists.markInCart(tx, listId, groupId, roster);
}

/** Saves a coach's corrections to the list, and to the cart that holds it. A row with a mistake waits until it is mended. */
export function saveReview(shop: Shop, visitorId: string, review: Review): Promise<SavedReview> {
  const { terms, source } = review;
  const say = translator(teamListText, wordedFor(terms.form, shop.settings));
  const layout = layoutOf(terms.product, terms.form);
  return shop.transaction(async (tx) => {
    if (source?.kind === 'list') await lockCartsOf(tx, source.key);
    const found = await lockAndMerge(tx, review);
    if (!found) throw new Refusal(say('goneText'));
    const { list, stored, merged, news } = found;
    if (merged.players.filter((player) => !isBlank(layout, player)).length > MAX_PLAYERS) {
      throw new Refusal(say('full', { count: MAX_PLAYERS }));
    }

    const { roster: clean, errors } = await checkRoster(tx, visitorId, terms, merged, stored);
    const faulty = new Set([...errors.players.keys()].map((index) => merged.players[index]?.entryId));
    const isDesignFaulty = Object.keys({ ...errors.choices, ...errors.answers }).length > 0;
    const players = clean.players.flatMap((player) =>
      faulty.has(player.entryId) ? stored.players.filter(({ entryId }) => entryId === player.entryId) : player,
    );
    const kept = { ...(isDesignFaulty ? stored : clean), players };
    const [before, seen] = [seenOf(terms, stored), seenOf(terms, kept)];
    if (Object.keys({ ...before, ...seen }).some((place) => before[place]?.[0] !== seen[place]?.[0])) {
      await lists.replaceWaiting(tx, list.id, listed(players));
      await lists.storeDesign(tx, list.id, kept);
      await keepForTeamList(tx, list.id, uploadsIn(kept));
      await updateCart(tx, visitorId, terms, list, kept);
    }
    return { roster: merged, seen, news, unsaved: faulty.size + Number(isDesignFaulty) };
  });
}

/** A team that can no longer be ordered leaves the cart, so that an outdated one is not paid for. */
async function updateCart(
  tx: Transaction,
  visitorId: string,
  terms: Terms,
  { id, groupId }: lists.TeamList,
  roster: Roster,
): Promise<void> {
  if (groupId === null) return;
  const checked = await checkRoster(tx, visitorId, terms, roster, roster);
  const isFaulty = verdictOf(checked.errors, translator(rosterText, tx.settings)) !== null;
  if (isFaulty || !(await lists.groupInCart(tx, groupId))) return withdrawGroup(tx, groupId);
  await replaceGroup(tx, groupId, checked.group);
  await holdInCart(tx, id, groupId, checked);
}
