import { approvalPath, approvalRequest } from '~/core/approvals/approval';
import type { Order } from '~/core/orders/order';
import { approvalText } from '~/core/text/approvals';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import type { Block } from './letter';

/** Asks for the approval that an order waits for. One that the customer has asked to have changed waits for the shop. */
export function approvalBlocks({ settings }: Context, order: Order): Block[] {
  const say = translator(approvalText, settings);
  const text = approvalRequest(order, say);
  if (text === null) return [];
  return [
    { type: 'text', text },
    { type: 'button', text: say('checkProof'), href: approvalPath(order) },
  ];
}
