import { fullName } from '~/core/accounts/account';
import { formatMoney, type Money } from '~/core/money/money';
import { balanceDue } from '~/core/orders/balance';
import { entryText } from '~/core/orders/change-words';
import type { Order } from '~/core/orders/order';
import { changeText } from '~/core/text/changes';
import { mailText } from '~/core/text/mail';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import type { Messages } from '../../platform/outbox';
import { firstOwner } from '../accounts';
import { changesOf } from '../orders';
import type { Block, Fact, Letter } from './letter';
import { orderBlocks } from './order-blocks';

export async function ownerAddress(ctx: Context): Promise<string> {
  return ctx.settings.owner_email || ((await firstOwner(ctx))?.email ?? '');
}

/** A new order, or one of which there is `news`. */
export async function orderForOwner(
  ctx: Context,
  order: Order,
  occasion: 'newOrder' | 'flagged' | 'disputeClosed',
  news?: string,
): Promise<Letter> {
  const say = translator(mailText, ctx.settings);
  const values = {
    number: order.id,
    name: fullName(order.billing),
    total: formatMoney(order.totals.total, order.currency),
  };
  return {
    to: await ownerAddress(ctx),
    replyTo: order.email,
    subject: say(`${occasion}Subject`, values),
    eyebrow: say('orderNumber', values),
    title: say(`${occasion}Title`),
    body: () => [
      { type: 'text', text: news ?? say('newOrder', values) },
      { type: 'button', text: say('openOrder'), href: `/admin/orders/${order.id}` },
      ...orderBlocks(ctx, order, 'owner'),
    ],
  };
}

/** A mail program cuts off a long letter. The order's history has the rest. */
const MOST_ENTRIES = 50;

export async function shopperChanged(ctx: Context, order: Order, changeId: number): Promise<Letter | null> {
  const change = (await changesOf(ctx, order.id)).find(({ id }) => id === changeId);
  if (!change) return null;
  const [say, sayChange] = [translator(mailText, ctx.settings), translator(changeText, ctx.settings)];
  const { entries, difference } = change;
  const amount = formatMoney(Math.abs(difference.total), order.currency);
  const price = difference.total === 0 ? 'shopperSame' : difference.total > 0 ? 'shopperMore' : 'shopperLess';
  const more = entries.length - MOST_ENTRIES;
  return fromShopper(ctx, order, 'shopperChanged', [
    {
      type: 'quote',
      text: entries
        .slice(0, MOST_ENTRIES)
        .map((entry) => entryText(entry, sayChange))
        .join('\n'),
    },
    ...(more > 0 ? [{ type: 'text', text: say('shopperRest', { count: more }) } as const] : []),
    { type: 'text', text: say(price, { amount }) },
    { type: 'note', text: say('shopperReprint') },
  ]);
}

export function shopperMessage(ctx: Context, order: Order, text: string): Promise<Letter> {
  return fromShopper(ctx, order, 'shopperMessage', [
    { type: 'quote', text },
    { type: 'note', text: translator(mailText, ctx.settings)('contactReply') },
  ]);
}

async function fromShopper(
  ctx: Context,
  order: Order,
  occasion: 'shopperChanged' | 'shopperMessage',
  blocks: Block[],
): Promise<Letter> {
  const say = translator(mailText, ctx.settings);
  const values = { number: order.id, name: fullName(order.billing) };
  return {
    to: await ownerAddress(ctx),
    replyTo: order.email,
    subject: say(`${occasion}Subject`, values),
    eyebrow: say('orderNumber', values),
    title: say(`${occasion}Title`),
    body: () => [...blocks, { type: 'button', text: say('openOrder'), href: `/admin/orders/${order.id}` }],
  };
}

export async function paidOnline(ctx: Context, order: Order, amount: Money): Promise<Letter> {
  const say = translator(mailText, ctx.settings);
  const due = balanceDue(order);
  const values = {
    number: order.id,
    name: fullName(order.billing),
    amount: formatMoney(amount, order.currency),
    due: formatMoney(due, order.currency),
  };
  return {
    ...(await orderForOwner(ctx, order, 'newOrder', say(due > 0 ? 'paidOnlinePart' : 'paidOnline', values))),
    subject: say('paidOnlineSubject', values),
    title: say('paidOnlineTitle'),
  };
}

export async function providerRefused(ctx: Context, detail: string): Promise<Letter> {
  const say = translator(mailText, ctx.settings);
  return {
    to: await ownerAddress(ctx),
    subject: say('refusedSubject', { shop: ctx.settings.shop_name }),
    title: say('refusedTitle'),
    body: () => [
      { type: 'quote', text: detail },
      { type: 'text', text: say('refusedAdvice') },
      { type: 'button', text: say('openPayments'), href: '/admin/settings/payments' },
    ],
  };
}

export async function contactMessage(ctx: Context, sent: Messages['contact-message']): Promise<Letter> {
  const say = translator(mailText, ctx.settings);
  const { name, email, subject, message } = sent;
  const facts: Fact[] = [[say('from'), `${name}\n${email}`]];
  if (subject) facts.push([say('subject'), subject]);
  return {
    to: await ownerAddress(ctx),
    replyTo: email,
    subject: say(subject ? 'contactSubjectAbout' : 'contactSubject', { name, subject }),
    title: say('contactTitle'),
    body: () => [
      { type: 'facts', facts },
      { type: 'quote', text: message },
      { type: 'note', text: say('contactReply') },
    ],
  };
}
