import type { CartView } from '~/core/cart/view';
import { uploadIds } from '~/core/fields/answers';
import { groupBy } from '~/core/lists/group-by';
import { sum } from '~/core/money/money';
import { cartText } from '~/core/text/cart';
import { translator } from '~/core/text/wording';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { keepForOrder, moveUploads } from '../uploads';
import { priceCart } from './price';
import type { PricedCart, PricedGroup } from './priced';
import { holdFreeNumbers, settleNumbers } from './squad-numbers';
import { deleteGroup, moveGroups, storeQuantity } from './store';
import { cartView, hasBoundQuantity } from './view';

const MAX_LINES = 200;
const MAX_PERSONALISED_UNITS = 2000;

/**
 * Ends a change: prices the cart as it now stands, and refuses, which rolls the change back, if a changed
 * group could not be ordered. So adds, edits and the checkout are all held to the same checks.
 */
export async function settleCart(tx: Transaction, cartId: string, changedGroupIds: number[]): Promise<CartView> {
  const { cart, mergedInto } = await mergeTwins(tx, cartId);
  if (changedGroupIds.length > 0) refuseIfOverfull(tx, cart);
  await settleNumbers(tx, cart.groups, changedGroupIds);
  const problem = changedGroupIds.map((id) => cart.problems.get(mergedInto.get(id) ?? id)).find(Boolean);
  if (problem) throw new Refusal(problem);
  return cartView(tx, cart);
}

/** Ends the return of an order's groups. They stay even if they cannot be ordered again, but they have to fit. */
export async function settleReturned(tx: Transaction, cartId: string): Promise<void> {
  const { cart } = await mergeTwins(tx, cartId);
  refuseIfOverfull(tx, cart);
  await holdFreeNumbers(tx, cart.groups);
}

function refuseIfOverfull({ settings }: Transaction, cart: PricedCart): void {
  const lines = [...cart.groups.map(({ stored }) => stored), ...cart.withdrawn].flatMap((group) => group.lines);
  if (lines.length > MAX_LINES || sum(lines.map(({ units }) => units.length)) > MAX_PERSONALISED_UNITS) {
    throw new Refusal(translator(cartText, settings)('full', { lines: MAX_LINES, units: MAX_PERSONALISED_UNITS }));
  }
}

/** Moves one cart, and its visitor's uploads, into another, as when a guest signs in. */
export async function moveCart(tx: Transaction, fromId: string, toId: string): Promise<void> {
  await moveGroups(tx, fromId, toId);
  await moveUploads(tx, fromId, toId);
  await mergeTwins(tx, toId);
}

/** Keeps the cart's uploads for good. */
export async function holdForOrder(tx: Transaction, cart: PricedCart, orderId: number): Promise<void> {
  await keepForOrder(
    tx,
    orderId,
    cart.groups.flatMap(({ quote }) => uploadIds(quote.group)),
  );
}

/** Groups with equal variations and answers become the earliest of them. Numbered units never merge. */
async function mergeTwins(tx: Transaction, cartId: string) {
  const cart = await priceCart(tx, cartId);
  const identity = ({ stored: { productId, storeItemId, answers, lines } }: PricedGroup) =>
    JSON.stringify([productId, storeItemId, answers, lines.map(({ variationId, choices }) => [variationId, choices])]);
  const mergeable = cart.groups.filter((group) => !hasBoundQuantity(group));

  const mergedInto = new Map<number, number>();
  for (const twins of groupBy(mergeable, identity).values()) {
    const [{ stored: kept }, ...later] = twins;
    if (later.length === 0) continue;
    for (const [index, { key }] of kept.lines.entries()) {
      await storeQuantity(tx, cartId, key, sum(twins.map(({ stored }) => stored.lines[index]?.quantity ?? 0)));
    }
    for (const { stored } of later) {
      await deleteGroup(tx, stored.id);
      mergedInto.set(stored.id, kept.id);
    }
  }
  return { cart: mergedInto.size > 0 ? await priceCart(tx, cartId) : cart, mergedInto };
}
