import { fullName } from '~/core/accounts/account';
import { formatMoney, type Money } from '~/core/money/money';
import { balanceDue } from '~/core/orders/balance';
import type { Order } from '~/core/orders/order';
import { mailText } from '~/core/text/mail';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import type { Messages } from '../../platform/outbox';
import { firstOwner } from '../accounts';
import type { Fact, Letter } from './letter';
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
