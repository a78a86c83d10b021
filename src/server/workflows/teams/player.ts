import { isSamePlayer, mergePlayer, type Seen, seenOf, withChanges } from '~/core/roster/merge';
import { layoutOf, MAX_PLAYERS, numbersOf, type Player, uploadsIn } from '~/core/roster/roster';
import { playerName } from '~/core/roster/row-cells';
import type { Entry, PlayerView } from '~/core/roster/team-list';
import { wordedFor } from '~/core/roster/wording';
import { teamListText } from '~/core/text/team-list';
import { translator } from '~/core/text/wording';
import { HOUR } from '~/core/time/zone';
import * as lists from '../../areas/team-lists';
import { keepForTeamList } from '../../areas/uploads';
import type { Context } from '../../platform/context';
import { withinRate } from '../../platform/rate-limit';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { checkRoster, errorsByInput, rosterTerms } from './check-roster';
import { listOnOffer, lockedList } from './list-access';

/** A full roster on one clubhouse's network, with each player changing their mind several times. */
const CHANGES = { name: 'team entry', most: MAX_PLAYERS * 6, windowMs: HOUR };

interface Sender {
  visitorId: string;
  address: string;
  shareKey: string;
}

export async function viewAsPlayer(ctx: Context, shareKey: string, visitorId: string): Promise<PlayerView | null> {
  const found = await listOnOffer(ctx, { share: shareKey });
  if (!found) return null;
  const { list, view } = found;
  const own = await lists.entriesOf(ctx, list.id, visitorId);
  const others = (await lists.entriesOf(ctx, list.id)).filter(
    ({ entryId }) => !own.some((each) => each.entryId === entryId),
  );
  return { ...view, own, taken: numbersOf(layoutOf(view.offer.product, view.offer.form), others) };
}

/** Refuses a form that no longer fits its row. Sent again as `player` and `seen`, it is taken. */
export class OutdatedForm extends Refusal {
  readonly player: Player;
  readonly seen: Seen;

  constructor(message: string, player: Player, seen: Seen = {}) {
    super(message);
    this.player = player;
    this.seen = seen;
  }
}

/** Adds a row of the sender's own, or changes the cells of it that differ from what they saw. A repeat changes nothing. */
export function saveEntry(shop: Shop, sender: Sender, sent: Player, seen: Seen = {}): Promise<void> {
  const entryId = sent.entryId ?? randomToken();
  return changeOwn(shop, sender, entryId, async (tx, list, earlier) => {
    const terms = await rosterTerms(tx, list.productId);
    const say = translator(teamListText, wordedFor(terms.form, tx.settings));
    const layout = layoutOf(terms.product, terms.form);
    const stored = { ...list, players: earlier ? [earlier] : [] };
    const check = (player: Player) => checkRoster(tx, sender.visitorId, terms, { ...list, players: [player] }, stored);
    const [asSent = sent] = (await check(sent)).roster.players;
    if (earlier && isSamePlayer(layout, asSent, earlier)) return;
    refuseIfFixed(tx, list, earlier);

    const isNewForm = Object.keys(seen).length === 0;
    const anew = { ...sent, entryId: randomToken() };
    if (earlier && isNewForm)
      throw new OutdatedForm(say('savedAlready', { player: playerName(layout, earlier) }), anew);
    if (!earlier && (await lists.ownerOf(tx, list.id, entryId))) throw new OutdatedForm(say('rowGone'), anew);
    const { merged, news, clashed } = earlier
      ? mergePlayer(layout, seen, sent, earlier, say)
      : { merged: sent, news: [], clashed: false };
    if (earlier && clashed) {
      const now = seenOf(terms, { choices: {}, answers: {}, players: [earlier] });
      throw new OutdatedForm([...news, say('saveAgain')].join(' '), withChanges(layout, seen, sent, earlier), now);
    }

    const { roster, errors } = await check(merged);
    // What is wrong with the team's own answers is for the coach to put right.
    const own = errors.players.get(0);
    const [clean] = roster.players;
    if (own) throw new Refusal(own.size ?? Object.values(own.fields)[0] ?? '', errorsByInput(errors));
    if (!clean) throw new Refusal(say('blank'));
    if (!earlier && (await lists.entriesOf(tx, list.id)).filter(({ orderId }) => !orderId).length >= MAX_PLAYERS) {
      throw new Refusal(say('full', { count: MAX_PLAYERS }));
    }
    await keepForTeamList(tx, list.id, uploadsIn(roster));
    await lists.storeEntries(tx, list.id, [{ ...clean, entryId }], sender.visitorId);
  });
}

export function withdrawEntry(shop: Shop, sender: Sender, entryId: string): Promise<void> {
  return changeOwn(shop, sender, entryId, async (tx, list, entry) => {
    if (!entry) return;
    refuseIfFixed(tx, list, entry);
    await lists.removeEntries(tx, list.id, [entryId]);
  });
}

function refuseIfFixed({ settings }: Context, list: lists.TeamList, entry: Entry | undefined): void {
  if (!list.open) throw new Refusal(translator(teamListText, settings)('closedText'));
  if (entry?.orderId) throw new Refusal(translator(teamListText, settings)('notYours'));
}

/** Refuses a row that is someone else's. The row is undefined when it is new, or has been removed. */
async function changeOwn(
  shop: Shop,
  { visitorId, address, shareKey }: Sender,
  entryId: string,
  change: (tx: Transaction, list: lists.TeamList, entry: Entry | undefined) => Promise<void>,
): Promise<void> {
  const say = translator(teamListText, shop.settings);
  if (!(await withinRate(shop, CHANGES, address))) throw new Refusal(say('tooOften'));
  await shop.transaction(async (tx) => {
    const list = await lockedList(tx, { share: shareKey });
    const owner = await lists.ownerOf(tx, list.id, entryId);
    if (owner !== undefined && owner !== visitorId) throw new Refusal(say('notYours'));
    const entry = (await lists.entriesOf(tx, list.id, visitorId)).find((each) => each.entryId === entryId);
    await change(tx, list, entry);
  });
}
