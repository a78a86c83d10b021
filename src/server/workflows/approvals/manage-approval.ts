import { unapproved, unasked } from '~/core/approvals/approval';
import type { GivenAnswer } from '~/core/approvals/proof-answer';
import { listUnits } from '~/core/orders/unit-names';
import * as orders from '../../areas/orders';
import { EditConflict } from '../../platform/edit-guard';
import * as outbox from '../../platform/outbox';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { lockOrderAsShown, type OrderAction } from '../fulfilment/order-version';
import { refreshOrder } from '../fulfilment/refresh-order';
import { answerProof } from './answer-proof';
import { isHandedOut, setApproval } from './set-approval';

/** Mails the customer the proofs that wait. If none does, it first holds every garment that has one and is not made yet. */
export function askForApproval(
  shop: Shop,
  orderId: number,
  { version, actor, detail = '' }: OrderAction,
): Promise<void> {
  return shop.transaction(async (tx) => {
    const order = await lockOrderAsShown(tx, orderId, version);
    const waiting = unapproved(order);
    const units = waiting.length > 0 ? waiting : unasked(order);
    if (units.length === 0) throw new Refusal(`Order ${orderId} has no personalised garment that is left to approve.`);
    if (!order.email) throw new Refusal(`Order ${orderId} has no e-mail address to send a proof to.`);
    // A sheet that is out would have them made, and a page that is open would approve them unseen.
    if (waiting.length === 0) await orders.raiseRevision(tx, orderId);
    await setApproval(tx, order, units, 'awaited', false);
    await orders.recordEvent(tx, orderId, { actor, kind: 'approval', value: 'asked', detail });
    await refreshOrder(tx, orderId, { actor });
    await outbox.add(tx, { kind: 'proof-ready', orderId, message: detail });
  });
}

/** For an approval that was given by phone, by mail or over the counter. */
export async function recordApproval(
  shop: Shop,
  orderId: number,
  actor: string,
  given: Omit<GivenAnswer, 'answer'>,
): Promise<void> {
  const outcome = await answerProof(shop, orderId, actor, { ...given, answer: 'approved' });
  if (outcome === 'stale') {
    throw new EditConflict(
      `Order ${orderId} changed after you opened it, so nothing was done. Check what was approved.`,
    );
  }
  if (outcome !== 'approved') throw new EditConflict(`No proof of order ${orderId} waits for approval any more.`);
}

/** Lets the garments be made unapproved, now and after any later change. */
export function dropApproval(shop: Shop, orderId: number, { version, actor }: OrderAction): Promise<void> {
  return shop.transaction(async (tx) => {
    const order = await lockOrderAsShown(tx, orderId, version);
    const waiting = unapproved(order);
    if (waiting.length === 0) throw new Refusal(`No proof of order ${orderId} waits for approval.`);
    await setApproval(
      tx,
      order,
      order.units.filter(({ approval }) => approval),
      null,
      false,
    );
    await setApproval(tx, order, waiting, null, isHandedOut(order));
    await orders.withdrawFlags(tx, orderId, ['proof-declined']);
    await orders.recordEvent(tx, orderId, {
      actor,
      kind: 'approval',
      value: 'dropped',
      detail: listUnits(order, waiting),
    });
    await refreshOrder(tx, orderId, { actor });
  });
}
