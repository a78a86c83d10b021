import type { Account } from '~/core/accounts/account';
import { lacksApproval } from '~/core/approvals/approval';
import { FULFILMENT_WORDS } from '~/core/office/order-words';
import { isInHouse } from '~/core/orders/states';
import { isInJob, unitKey } from '~/core/orders/units';
import { isChosen } from '~/core/production/cutter';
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
    if (made && lacksApproval(unit)) {
      throw new EditConflict(`The proof of item ${unit.number} has not been approved. Do not make it yet.`);
    }
    if (unit.revision > mark.revision) {
      throw new EditConflict(`Item ${unit.number} has just been corrected. Check it before you tick it.`);
    }

    // A garment that is ticked already keeps the name of whoever made it.
    const tick = unit.made?.outdated === false ? unit.made : { at: tx.now(), actor: email, outdated: false };
    await orders.saveUnits(tx, id, [{ ...unit, made: made ? tick : null, ...(made && { inProduction: true }) }]);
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
    const order = await orders.lockOrder(tx, id);
    await orders.putInProduction(
      tx,
      order,
      order.units.filter((unit) => unit.revision <= revision),
    );
    await production.recordPrinting(tx, id, revision, account.email);
  });
  return production.progressOf(shop, id);
}

/**
 * The job for a file that garments are made from: all of them, or those that a cut file is `only` for. It is read under
 * the lock that stops their shopper, so the file holds every edit that was let through.
 */
export async function handOutJob(shop: Shop, id: number, account?: Account, only = ''): Promise<Job> {
  if (account) await progressFor(shop, account, id);
  return shop.transaction(async (tx) => {
    const order = await orders.lockOrder(tx, id);
    const wanted = order.units.filter((unit) => isChosen(only, unitKey(unit), unit.revision));
    await orders.putInProduction(tx, order, wanted);
    return jobOf(tx, id);
  });
}
