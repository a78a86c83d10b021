import { formatMoney, type Money } from '~/core/money/money';
import { balanceDue } from '~/core/orders/balance';
import { type Order, orderPath } from '~/core/orders/order';
import { isOnline } from '~/core/orders/payment-methods';
import { amountAsked } from '~/core/payments/terms';
import { mailText } from '~/core/text/mail';
import { termsText } from '~/core/text/terms';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import type { Shop } from '../../platform/shop';
import { holdsMoney, ledgerOf, paymentsOf, refundsOf } from '../payments';
import { inviteReview } from '../reviews';
import type { Block, Item, Letter } from './letter';
import { nextSteps, orderBlocks, thumbnail } from './order-blocks';
import { refundBlocks } from './refund-blocks';

type Occasion =
  | 'received'
  | 'paid'
  | 'partPaid'
  | 'due'
  | 'transferDue'
  | `${'shipped' | 'collectable'}${'' | 'Part' | 'Rest'}`
  | 'tracking'
  | 'notShipped'
  | 'notCollectable'
  | 'refunded'
  | 'refunding'
  | 'credited'
  | 'amended'
  | 'remade'
  | 'cancelled'
  | 'review';

/** Their `{total}` is the sum that has come, or is asked for. */
const ABOUT_PAYING: Occasion[] = ['paid', 'due', 'transferDue'];

/** The heading and first paragraph for an occasion, and then `rest`. */
export function letter(
  ctx: Context,
  order: Order,
  occasion: Occasion,
  rest: Letter['body'],
  amount: Money = 0,
): Letter {
  const say = translator(mailText, ctx.settings);
  const values = {
    shop: ctx.settings.shop_name,
    number: order.id,
    name: order.billing.firstName,
    total: formatMoney((ABOUT_PAYING.includes(occasion) && amount) || order.totals.total, order.currency),
    due: formatMoney(leftToPay(order), order.currency),
    amount: formatMoney(amount, order.currency),
  };
  return {
    to: order.email,
    subject: say(`${occasion}Subject`, values),
    eyebrow: say('orderNumber', values),
    title: say(`${occasion}Title`, values),
    async body() {
      const blocks = await rest();
      return blocks.length > 0 ? [{ type: 'text', text: say(occasion, values) }, ...blocks] : [];
    },
  };
}

export function orderButton(ctx: Context, order: Order, phrase: 'viewOrder' | 'pay' = 'viewOrder'): Block {
  return { type: 'button', text: translator(mailText, ctx.settings)(phrase), href: orderPath(order) };
}

function openOrder(ctx: Context, order: Order, phrase?: 'pay'): Block[] {
  return [orderButton(ctx, order, phrase), ...orderBlocks(ctx, order, 'shopper')];
}

export function orderConfirmed(ctx: Context, order: Order, occasion: 'received' | 'transferDue'): Letter {
  return letter(ctx, order, occasion, () => [...nextSteps(ctx, order), ...openOrder(ctx, order)], leftToPay(order));
}

export function paymentReceived(
  ctx: Context,
  order: Order,
  occasion: 'paid' | 'partPaid',
  amount: Money = Math.min(order.received, order.totals.total),
): Letter {
  const rest = () => [...nextSteps(ctx, order, occasion === 'partPaid'), ...openOrder(ctx, order)];
  return letter(ctx, order, occasion, rest, amount);
}

function leftToPay(order: Order): Money {
  return Math.max(0, balanceDue(order));
}

/** Asks for a deposit or a balance, or says that it is late. */
export function paymentAsked(ctx: Context, order: Order, occasion: 'asked' | 'overdue', message = ''): Letter {
  const say = translator(termsText, ctx.settings);
  const amount = formatMoney(Math.max(0, amountAsked(order)), order.currency);
  const values = { number: order.id, name: order.billing.firstName, amount };
  const unnoted = { ...order, groups: order.groups.map((group) => ({ ...group, purchaseNote: '' })) };
  return {
    to: order.email,
    subject: say(`${occasion}Subject`, values),
    eyebrow: translator(mailText, ctx.settings)('orderNumber', values),
    title: say(`${occasion}Title`),
    body: () => [
      { type: 'text', text: say(occasion === 'asked' ? 'asked' : 'overdueLetter', values) },
      ...(message ? [{ type: 'quote', text: message } as const] : []),
      ...nextSteps(ctx, unnoted),
      ...openOrder(ctx, order),
    ],
  };
}

export function paymentDue(ctx: Context, order: Order): Letter {
  return letter(ctx, order, 'due', () => openOrder(ctx, order, 'pay'), Math.max(0, amountAsked(order)));
}

export async function orderRefunded(
  ctx: Context,
  order: Order,
  amount: Money,
  creditId?: number | null,
): Promise<Letter> {
  const rest = async () => [...(await refundBlocks(ctx, order, amount, creditId)), ...openOrder(ctx, order)];
  if (amount === 0) return letter(ctx, order, 'credited', rest);
  return letter(
    ctx,
    order,
    (await isPaidBackByHand(ctx, order, amount, creditId)) ? 'refunding' : 'refunded',
    rest,
    amount,
  );
}

/** The shop only records a refund of a transfer or of cash, and cannot know whether the owner has sent it. */
async function isPaidBackByHand(
  ctx: Context,
  { id }: Order,
  amount: Money,
  creditId?: number | null,
): Promise<boolean> {
  const byHand = (await paymentsOf(ctx, id)).filter(({ method }) => !isOnline(method));
  return (await refundsOf(ctx, id))
    .filter((refund) => (creditId ? refund.creditId === creditId : refund.amount === amount))
    .some(({ paymentId }) => byHand.some((payment) => payment.id === paymentId));
}

/** Staff's reason is for the history, and may not be fit for the shopper. */
export async function orderCancelled(ctx: Context, order: Order, lapsed: boolean): Promise<Letter> {
  const say = translator(mailText, ctx.settings);
  const phrase = holdsMoney(await ledgerOf(ctx, order))
    ? 'cancelledPaid'
    : lapsed
      ? 'cancelledLapsed'
      : 'cancelledSettled';
  return letter(ctx, order, 'cancelled', () => [{ type: 'text', text: say(phrase) }, ...openOrder(ctx, order)]);
}

/** One link for each product that can still be reviewed. A kit is one product. */
export function reviewRequest(shop: Shop, order: Order): Letter | null {
  if (shop.settings.review_request_days === 0) return null;
  const text = translator(mailText, shop.settings)('writeReview');
  return letter(shop, order, 'review', async () => {
    const items: Item[] = [];
    const bought = order.groups.flatMap(({ kit, ...group }) => {
      if (!kit) return group;
      return kit.leads ? { ...group, productId: kit.productId, name: kit.name } : [];
    });
    for (const { productId, name, lines } of new Map(bought.map((group) => [group.productId, group])).values()) {
      const href = await shop.transaction((tx) => inviteReview(tx, order, productId));
      if (href)
        items.push({ name, picture: thumbnail(lines[0]), amount: '', about: [], answers: [], links: [{ text, href }] });
    }
    return items.length > 0 ? [{ type: 'items', items }] : [];
  });
}
