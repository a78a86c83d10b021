import type { Account } from '~/core/accounts/account';
import { FULFILMENT_WORDS } from '~/core/office/order-words';
import { isInHouse } from '~/core/orders/states';
import { isInJob, unitKey } from '~/core/orders/units';
import type { Progress } from '~/core/production/progress';
import * as orders from '../../areas/orders';
import * as production from '../../areas/production';
import { EditConflict } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { type Job, jobOf, progressFor, refuseUnlessToMake } from '../../views/production/job';
import { refreshOrder } from '../fulfilment/refresh-order';

export interface Mark {
  id: number;
  garment: string;
  made: boolean;
  /** The revision of the order that was on the screen. */
  revision: number;
}

/** Ticks or unticks one garment. The first tick tells the others that the order is being made. */
export function markGarment(shop: Shop, { email }: Account, mark: Mark): Promise<Progress> {
  const { id, made } = mark;
  return shop.transaction(async (tx) => {
    const order = await orders.lockOrder(tx, id);
    refuseUnlessToMake(id, order.fulfilment);
    if (!isInHouse(order.fulfilment)) {
      throw new Refusal(`Order ${id} is ${FULFILMENT_WORDS[order.fulfilment].toLowerCase()}, so nothing was changed.`);
    }
    const unit = order.units.find((each) => unitKey(each) === mark.garment);
    if (!unit) throw new Refusal(`Order ${id} has no such item.`);
    if (!isInJob(order, unit)) {
      throw new EditConflict(
        `Item ${unit.number} has been ${unit.shipmentId === null ? `${unit.removed ? 'removed' : 'refunded'}. Do not make it` : 'shipped'}.`,
      );
    }
    if (unit.revision > mark.revision) {
      throw new EditConflict(`Item ${unit.number} has just been corrected. Check it before you tick it.`);
    }

    // A garment that is ticked already keeps the name of whoever made it.
    const tick = unit.made?.outdated === false ? unit.made : { at: tx.now(), actor: email, outdated: false };
    await orders.saveUnits(tx, id, [{ ...unit, made: made ? tick : null }]);
    if (made && order.startedAt === null) {
      await orders.setMoments(tx, id, { startedAt: tx.now() });
      await refreshOrder(tx, id, { actor: email });
    }
    return production.progressOf(tx, id);
  });
}

/** `revision` is the one on the paper, which an open page may have kept after a correction. */
export async function notePrinting(shop: Shop, account: Account, id: number, revision: number): Promise<Progress> {
  const progress = await progressFor(shop, account, id);
  if (revision > progress.revision) throw new Refusal(`Order ${id} has no revision ${revision}.`);
  await shop.transaction(async (tx) => {
    await orders.markHandedOut(tx, id);
    await production.recordPrinting(tx, id, revision, account.email);
  });
  return production.progressOf(shop, id);
}

/** The job for a file that garments are made from. The shopper is stopped before it is read, so no edit of theirs is missed. */
export async function handOutJob(shop: Shop, id: number, account?: Account): Promise<Job> {
  if (account) await progressFor(shop, account, id);
  await shop.transaction((tx) => orders.markHandedOut(tx, id));
  return jobOf(shop, id);
}
