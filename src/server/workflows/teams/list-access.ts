import { takesRoster } from '~/core/roster/offered';
import type { ListView } from '~/core/roster/team-list';
import { teamListText } from '~/core/text/team-list';
import { translator } from '~/core/text/wording';
import { cartHolding, lockCart } from '../../areas/cart';
import { publishedProducts } from '../../areas/catalog';
import { findList, type ListKey, lockList, type TeamList } from '../../areas/team-lists';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { offerProduct } from '../../views/products/offer-product';

/** Null when there is no such list, or its product can no longer be ordered for a team. */
export async function listOnOffer(ctx: Context, key: ListKey): Promise<{ list: TeamList; view: ListView } | null> {
  const list = await findList(ctx, key);
  const [product] = list ? await publishedProducts(ctx, [list.productId]) : [];
  const offer = product && (await offerProduct(ctx, product));
  if (!list || !offer || !takesRoster(offer)) return null;
  return { list, view: { offer, choices: list.choices, answers: list.answers, open: list.open } };
}

export async function lockedList(tx: Transaction, key: ListKey): Promise<TeamList> {
  const list = await lockList(tx, key);
  if (!list) throw new Refusal(translator(teamListText, tx.settings)('goneText'));
  return list;
}

/**
 * Locks the cart that a list is in, if any, along with `own`. A checkout locks its cart before
 * the list, so whoever needs both does the same, or PostgreSQL would deadlock.
 */
export async function lockCartsOf(tx: Transaction, coachKey: string, ...own: string[]): Promise<void> {
  const groupId = (await findList(tx, { coach: coachKey }))?.groupId;
  const holder = groupId ? await cartHolding(tx, groupId) : null;
  for (const id of [...own, holder ?? []].flat().sort()) await lockCart(tx, id);
}
