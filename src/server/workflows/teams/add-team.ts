import type { CartView } from '~/core/cart/view';
import { verdictOf } from '~/core/roster/arrange';
import { type Roster, uploadsIn } from '~/core/roster/roster';
import { wordedFor } from '~/core/roster/wording';
import { rosterText } from '~/core/text/roster';
import { teamListText } from '~/core/text/team-list';
import { translator } from '~/core/text/wording';
import { insertGroup, loadCart, lockCart, replaceGroup, settleCart, withdrawGroup } from '../../areas/cart';
import { claimReceipt } from '../../areas/receipts';
import { replaceWaiting } from '../../areas/team-lists';
import { keepForTeamList } from '../../areas/uploads';
import type { Attempt } from '../../platform/attempt';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import { checkRoster, errorsByInput } from './check-roster';
import { lockCartsOf } from './list-access';
import { originOf } from './open-roster';
import { holdInCart, listed, lockAndMerge, type Review } from './review-list';

export interface TeamRequest extends Review {
  attempt?: Attempt | null | undefined;
}

/** Adds every player as one group, or refuses and adds none. A team that is in the cart already is replaced. */
export function addTeam(
  shop: Shop,
  cartId: string,
  request: TeamRequest,
): Promise<{ cart: CartView; message: string }> {
  const { terms, source } = request;
  const say = translator(rosterText, wordedFor(terms.form, shop.settings));
  return shop.transaction(async (tx) => {
    await (source?.kind === 'list' ? lockCartsOf(tx, source.key, cartId) : lockCart(tx, cartId));
    const origin = source && (await originOf(tx, cartId, terms, source));
    const { list, roster } = await asReviewed(tx, { ...request, source: origin?.source ?? null });
    const checked = await checkRoster(tx, cartId, terms, roster, origin?.roster);
    const verdict = verdictOf(checked.errors, say);
    if (verdict) throw new Refusal(verdict, errorsByInput(checked.errors));

    // A coach who saw no answer may mend a row before trying again. With the same design it is still the same team.
    const design = JSON.stringify([terms.product.id, checked.roster.choices, designTexts(checked.roster)]);
    const attempt = request.attempt && !list ? { ...request.attempt, content: design } : null;
    const receipt = await claimReceipt<number>(tx, { kind: 'team', visitorId: cartId, attempt });
    // A team that has meanwhile left the cart is no reason to lose the roster: it is then simply added.
    const replaces = list ? list.groupId : (origin?.replaces ?? receipt.earlier);
    const earlier = replaces && (await loadCart(tx, cartId)).groups.find(({ id }) => id === replaces);
    if (earlier) await replaceGroup(tx, earlier.id, checked.group);
    const groupId = earlier ? earlier.id : await insertGroup(tx, cartId, terms.product, checked.group);
    await receipt.keep(groupId);
    if (list) {
      // Another coach with the same link may have it in their cart, and it must not be paid for twice.
      if (list.groupId !== null && !earlier) await withdrawGroup(tx, list.groupId);
      await replaceWaiting(tx, list.id, listed(checked.roster.players));
      await keepForTeamList(tx, list.id, uploadsIn(checked.roster));
      await holdInCart(tx, list.id, groupId, checked);
    }
    const message =
      earlier && earlier.id !== receipt.earlier
        ? say('updated')
        : say('added', { count: checked.roster.players.length });
    return { cart: await settleCart(tx, cartId, [groupId]), message };
  });
}

/** Nobody pays for a row that they have not seen, or leaves out a player who joined meanwhile. */
async function asReviewed(tx: Transaction, request: TeamRequest) {
  const found = await lockAndMerge(tx, request);
  if (found?.news.length)
    throw new Refusal(translator(teamListText, wordedFor(request.terms.form, tx.settings))('changed'));
  return { list: found?.list, roster: found?.merged ?? request.roster };
}

/** A plain form that is sent again uploads its files again, so their names stand for them. */
function designTexts({ answers }: Roster): unknown[] {
  return Object.entries(answers).map(([id, answer]) => [id, answer.files?.map(({ name }) => name) ?? answer]);
}
