import { setImmediate } from 'node:timers/promises';
import { isSameAddress } from '~/core/address/address';
import { boxAddress } from '~/core/clubs/club-address';
import * as orders from '../../areas/orders';
import type { Shop, Transaction } from '../../platform/shop';
import { requireClub } from '../../views/clubs/require';
import { unsentToClub } from '../../views/clubs/store-use';
import { applyChange } from '../changes/change-order';
import type { Editor } from '../changes/editor';
import { planChange } from '../changes/plan-change';

/**
 * Sends what is still to go in a club's box to the address that the club has now. Each order has a transaction of its
 * own, so that the shop keeps selling meanwhile, and a second run moves only what the first did not reach.
 */
export async function followClubAddress(shop: Shop, clubId: number, editor: Editor): Promise<void> {
  const address = boxAddress(await requireClub(shop, clubId));
  for (const id of await unsentToClub(shop, clubId)) {
    const { shipping } = await orders.requireOrder(shop, id);
    if (!shipping || !isSameAddress(shipping, address))
      await shop.transaction((tx) => moveOrder(tx, id, clubId, editor));
    await setImmediate();
  }
}

async function moveOrder(tx: Transaction, id: number, clubId: number, editor: Editor): Promise<void> {
  const order = await orders.lockOrder(tx, id);
  const edit = { address: boxAddress(await requireClub(tx, clubId)) };
  const { draft, plan } = await planChange(tx, order, { editor, edit });
  if (!plan) {
    const detail = `The club has moved, and this order still has its old address. ${draft.problems[0]?.message} Save the club again when that is settled.`;
    await orders.flagOrderOnce(tx, id, { reason: 'club-moved', detail });
    return;
  }
  await orders.withdrawFlags(tx, id, ['club-moved']);
  if (draft.entries.length === 0) return;
  // The move was not the parent's doing, so they pay no more for it.
  const settle = plan.settlements.find((way) => way === 'waive' || way === 'owe');
  const { revision } = order;
  const request = { editor, edit, revision, settle, key: `club-address-${revision}`, mail: false };
  await applyChange(tx, id, { ...request, reason: 'The club’s address changed.' });
}
