import type { Order, OrderGroup } from '../orders/order';
import { type Approval, countOf, isInJob, type Unit, unitState } from '../orders/units';
import type { ApprovalPhrase } from '../text/approvals';
import type { Say } from '../text/wording';

type Goods = Pick<Order, 'units' | 'cancelledAt'>;

/** Among a product's meta, so that it is imported and exported like any other. */
export const PROOF_APPROVAL = 'proof_approval';

export function asksApproval(meta: Readonly<Record<string, string>>): boolean {
  return /^(yes|true|1)$/i.test(meta[PROOF_APPROVAL]?.trim() ?? '');
}

/** Plain goods show the customer nothing that they could approve. */
export function hasProof({ answers, lines, lettering }: OrderGroup): boolean {
  const given = [...answers, ...lines.flatMap((line) => line.answers)];
  return lettering !== undefined || given.some(({ internal }) => !internal);
}

/** Whether its product's own rule makes a group wait for approval. */
export function needsApproval(group: OrderGroup): boolean {
  return group.needsApproval === true && hasProof(group);
}

/** A new order's units, with those marked whose proof must be approved: by their product's rule, or `all` by staff's. */
export function awaitingApproval(groups: readonly OrderGroup[], units: readonly Unit[], all: boolean): Unit[] {
  const asks = groups.map((group) => (all ? hasProof(group) : needsApproval(group)));
  return units.map((unit) => (asks[unit.group] ? { ...unit, approval: 'awaited' } : unit));
}

export function lacksApproval({ approval }: { approval?: Approval | undefined }): boolean {
  return approval === 'awaited' || approval === 'declined';
}

/** The garments that may not be made yet. */
export function unapproved(order: Goods): Unit[] {
  return order.units.filter((unit) => lacksApproval(unit) && isInJob(order, unit));
}

/** An order of which something is approved or begun stays in the queue, and only its reopened garments wait. */
export function awaitsApproval(order: Goods & Pick<Order, 'startedAt' | 'shipments'>): boolean {
  const isPartlyApproved = order.units.some((unit) => unit.approval === 'approved' && isInJob(order, unit));
  return order.startedAt === null && order.shipments.length === 0 && !isPartlyApproved && unapproved(order).length > 0;
}

/** The garments that staff can have approved: those with a proof, not made yet, for which nobody has been asked. */
export function unasked(order: Goods & Pick<Order, 'groups'>): Unit[] {
  const proofed = order.groups.map(hasProof);
  return order.units.filter((unit) => proofed[unit.group] && !unit.approval && unitState(order, unit) === 'to-make');
}

/** What to ask of the customer: the whole proof, or only the garments that are new since they approved it. */
export function approvalRequest(order: Goods, say: Say<ApprovalPhrase>): string | null {
  const waiting = unapproved(order);
  if (!waiting.some(({ approval }) => approval === 'awaited')) return null;
  const isAgain = order.units.some(({ approval, creditId }) => approval === 'approved' && creditId === null);
  return isAgain ? say('pleaseApproveAgain', { count: countOf(waiting) }) : say('pleaseApprove');
}

export function approvalPath({ id, accessKey }: Pick<Order, 'id' | 'accessKey'>): string {
  return `/checkout/order-proof/${id}/?key=${accessKey}`;
}
