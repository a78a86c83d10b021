import { formatMoney, type Money } from '~/core/money/money';
import type { Change } from '~/core/orders/change';
import { entryText } from '~/core/orders/change-words';
import type { Order } from '~/core/orders/order';
import { awaitsPayment } from '~/core/payments/pay-page';
import { changeText } from '~/core/text/changes';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { changesOf } from '../orders';
import type { Block, Letter } from './letter';
import { nextSteps, orderBlocks } from './order-blocks';
import { letter, orderButton } from './shopper-letters';

declare module '../../platform/outbox' {
  interface Messages {
    'order-link': { orderId: number };
  }
}

/** What changed, what that does to the money, and the order as it now stands. Staff's reason stays with staff. */
export async function orderChanged(ctx: Context, order: Order, changeId: number): Promise<Letter | null> {
  const change = (await changesOf(ctx, order.id)).find(({ id }) => id === changeId);
  if (!change) return null;
  const say = translator(changeText, ctx.settings);
  return letter(ctx, order, change.kind === 'remake' ? 'remade' : 'amended', (): Block[] => [
    ...change.entries.map((entry): Block => ({ type: 'quote', text: entryText(entry, say) })),
    { type: 'text', text: moneyText(ctx, order, change) },
    ...nextSteps(ctx, { ...order, groups: order.groups.map((group) => ({ ...group, purchaseNote: '' })) }),
    orderButton(ctx, order, awaitsPayment(order) ? 'pay' : 'viewOrder'),
    ...orderBlocks(ctx, order, 'shopper'),
  ]);
}

/** For an address that staff have corrected, which has had no mail about the order. */
export function orderLink(ctx: Context, order: Order): Letter {
  const say = translator(changeText, ctx.settings);
  const values = { number: order.id, shop: ctx.settings.shop_name };
  return {
    to: order.email,
    subject: say('linkSubject', values),
    title: say('linkSubject', values),
    body: () => [
      { type: 'text', text: say('linkText') },
      ...nextSteps(ctx, order),
      orderButton(ctx, order, awaitsPayment(order) ? 'pay' : 'viewOrder'),
      ...orderBlocks(ctx, order, 'shopper'),
    ],
  };
}

function moneyText({ settings }: Context, order: Order, { difference, refund, settlement }: Change): string {
  const say = translator(changeText, settings);
  const sum = (amount: Money) => ({ amount: formatMoney(Math.abs(amount), order.currency) });
  const { total } = difference;
  const isHeld = total > 0 && order.units.some(({ awaitsPayment }) => awaitsPayment);
  return [
    total === 0 ? say('costsSame') : say(total > 0 ? 'costsMore' : 'costsLess', sum(total)),
    refund > 0 ? say('refunding', sum(refund)) : settlement === 'owe' ? say('owing') : '',
    isHeld ? say('waitsForPayment') : '',
  ]
    .filter(Boolean)
    .join(' ');
}
