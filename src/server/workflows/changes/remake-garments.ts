import { openDraft } from '~/core/changes/draft';
import { type Remake, remakeUnits } from '~/core/changes/remake';
import { MAX_AMOUNT } from '~/core/money/money';
import type { Change, ChangePreview } from '~/core/orders/change';
import type { Order } from '~/core/orders/order';
import { changeText } from '~/core/text/changes';
import { translator } from '~/core/text/wording';
import * as orders from '../../areas/orders';
import type { Context } from '../../platform/context';
import { EditConflict } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { refuseUnlessToMake } from '../../views/production/job';
import { ChangeRefused } from './editor';
import { finishPlan, type Planned } from './plan-change';
import { previewOf } from './preview-change';
import { earlierChange, saveChange } from './save-change';

export interface RemakeRequest extends Remake {
  actor: string;
  /** Names the request. Sent again, it makes nothing more. */
  key: string;
  /** The order's, as it was seen. */
  revision: number;
  reason: string;
  /** Without it, the customer is told if a garment had left, or they are to pay. */
  mail?: boolean | undefined;
}

export function remakeGarments(
  shop: Shop,
  orderId: number,
  request: RemakeRequest,
): Promise<{ order: Order; change: Change }> {
  const { actor, key, units, charge = 0, restock = false } = request;
  const reason = request.reason.trim();
  return shop.transaction(async (tx) => {
    const order = await orders.lockOrder(tx, orderId);
    const earlier = await earlierChange(tx, orderId, key, ['remake', units, charge, restock]);
    if (earlier) return { order, change: earlier };
    if (request.revision !== order.revision) throw new EditConflict(translator(changeText, tx.settings)('stale'));
    if (reason === '') throw new Refusal('Say why it is made again.', { reason: 'Say why it is made again.' });

    const { draft, plan } = await planRemake(tx, order, request);
    if (!plan) throw new ChangeRefused(draft.problems);
    const hadLeft = orders.resolvePicks(order, units).taken.some(({ shipmentId }) => shipmentId !== null);
    const { mail = hadLeft || charge > 0 } = request;
    return saveChange(tx, plan, { kind: 'remake', key, actor, reason, settlement: charge > 0 ? 'ask' : null, mail });
  });
}

/** What a remake would do. It stores nothing. */
export async function previewRemake(ctx: Context, orderId: number, remake: Remake): Promise<ChangePreview> {
  const preview = previewOf(ctx, await planRemake(ctx, await orders.requireOrder(ctx, orderId), remake));
  return { ...preview, settlements: preview.settlements.filter((way) => way === 'ask') };
}

async function planRemake(ctx: Context, order: Order, remake: Remake): Promise<Planned> {
  const { units, charge = 0 } = remake;
  refuseUnlessToMake(order.id, order.fulfilment);
  if (order.email === '' && order.billing.firstName === '') {
    throw new Refusal(`The customer has been erased from order ${order.id}, and with them what was printed.`);
  }
  const { taken } = orders.resolvePicks(order, units);
  if (taken.length === 0) throw new Refusal('Choose at least one item to make again.');
  const refunded = taken.find(({ creditId }) => creditId !== null);
  if (refunded)
    throw new Refusal(
      `Item ${refunded.number} has been ${refunded.removed ? 'removed' : 'refunded'}, so it cannot be made again.`,
    );
  if (!Number.isInteger(charge) || charge < 0 || charge > MAX_AMOUNT) {
    throw new Refusal('The charge must be an amount of zero or more.', { charge: 'Enter an amount of zero or more.' });
  }

  const draft = openDraft(order);
  remakeUnits(draft, remake, translator(changeText, ctx.settings));
  return { draft, plan: await finishPlan(ctx, draft, { address: null, isStaff: true, isDiscounted: false }) };
}
