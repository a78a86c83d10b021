import type { Order, OrderGroup } from '../orders/order';
import { isInJob, type Unit } from '../orders/units';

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

export function lacksApproval({ approval }: Pick<Unit, 'approval'>): boolean {
  return approval === 'awaited' || approval === 'declined';
}

/** The garments that may not be made yet. */
export function unapproved(order: Goods): Unit[] {
  return order.units.filter((unit) => lacksApproval(unit) && isInJob(order, unit));
}

export function approvalPath({ id, accessKey }: Pick<Order, 'id' | 'accessKey'>): string {
  return `/checkout/order-proof/${id}/?key=${accessKey}`;
}
