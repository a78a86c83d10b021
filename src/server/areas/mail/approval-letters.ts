import type { ProofAnswer } from '~/core/approvals/proof-answer';
import type { Order } from '~/core/orders/order';
import { approvalText } from '~/core/text/approvals';
import { mailText } from '~/core/text/mail';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { proofAnswersOf } from '../approvals';
import { approvalBlocks } from './approval-blocks';
import type { Block, Letter } from './letter';
import { nextSteps, orderBlocks } from './order-blocks';
import { ownerAddress } from './owner-letters';
import { orderButton } from './shopper-letters';

declare module '../../platform/outbox' {
  interface Messages {
    /** `message` is what staff wrote to go with it. */
    'proof-ready': { orderId: number; message: string };
    'proof-approved': { orderId: number; answerId: number };
    /** To the owner. */
    'proof-answered': { orderId: number; answerId: number };
  }
}

const quoted = (text: string): Block[] => (text ? [{ type: 'quote', text }] : []);

async function answerOf(ctx: Context, order: Order, answerId: number): Promise<ProofAnswer | undefined> {
  return (await proofAnswersOf(ctx, order.id)).find(({ id }) => id === answerId);
}

export function proofReady(ctx: Context, order: Order, message: string): Letter {
  const say = translator(approvalText, ctx.settings);
  const values = { number: order.id, shop: ctx.settings.shop_name };
  return {
    to: order.email,
    subject: say('readySubject', values),
    eyebrow: say('orderNumber', values),
    title: say('title'),
    body: () => [...quoted(message), ...approvalBlocks(ctx, order)],
  };
}

/** Whoever holds the order's link can approve, so its customer is told who did. */
export async function proofApproved(ctx: Context, order: Order, answerId: number): Promise<Letter | null> {
  const answer = await answerOf(ctx, order, answerId);
  if (!answer) return null;
  const say = translator(approvalText, ctx.settings);
  const { name, revision, count } = answer;
  const values = { number: order.id, shop: ctx.settings.shop_name, name, revision, count };
  return {
    to: order.email,
    subject: say('approvedSubject', values),
    eyebrow: say('orderNumber', values),
    title: say('approvedTitle'),
    body: () => [
      { type: 'text', text: say('approvedMail', values) },
      ...nextSteps(ctx, { ...order, groups: order.groups.map((group) => ({ ...group, purchaseNote: '' })) }),
      orderButton(ctx, order),
      ...orderBlocks(ctx, order, 'shopper'),
    ],
  };
}

export async function proofAnswered(ctx: Context, order: Order, answerId: number): Promise<Letter | null> {
  const given = await answerOf(ctx, order, answerId);
  if (!given) return null;
  const say = translator(approvalText, ctx.settings);
  const { name, revision, count, answer, note } = given;
  const values = { number: order.id, name, revision, count };
  const isApproved = answer === 'approved';
  return {
    to: await ownerAddress(ctx),
    replyTo: order.email,
    subject: say(isApproved ? 'ownerApprovedSubject' : 'ownerDeclinedSubject', values),
    eyebrow: say('orderNumber', values),
    title: say(isApproved ? 'newsApproved' : 'newsDeclined', values),
    body: () => [
      ...(isApproved ? [{ type: 'text', text: say('approvedMail', values) } as const] : quoted(note)),
      { type: 'button', text: translator(mailText, ctx.settings)('openOrder'), href: `/admin/orders/${order.id}` },
    ],
  };
}
