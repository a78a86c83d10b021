import type { Order } from '~/core/orders/order';
import type { Approval, Unit } from '~/core/orders/units';
import * as orders from '../../areas/orders';
import type { Transaction } from '../../platform/shop';

/**
 * Stores where these garments' proofs now stand. With `isNews`, a sheet or a file that is out lacks them, so those that
 * have never been on one get a new revision.
 */
export async function setApproval(
  tx: Transaction,
  { id }: Order,
  units: readonly Unit[],
  approval: Approval | null,
  isNews: boolean,
): Promise<void> {
  const revision = isNews ? await orders.raiseRevision(tx, id) : null;
  const changed = units.map(({ approval: _, ...unit }) => ({
    ...unit,
    ...(approval && { approval }),
    revision: unit.inProduction ? unit.revision : (revision ?? unit.revision),
  }));
  await orders.saveUnits(tx, id, changed);
}

/** Whether a sheet or a file is out, which lacks the garments that were held. */
export function isHandedOut({ units }: Order): boolean {
  return units.some(({ inProduction }) => inProduction);
}
