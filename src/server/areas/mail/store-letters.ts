import { nextClose } from '~/core/clubs/schedule';
import type { Order } from '~/core/orders/order';
import { clubText } from '~/core/text/clubs';
import { translator } from '~/core/text/wording';
import { formatWallClock } from '~/core/time/format';
import { wallClock } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { storeById } from '../clubs';
import type { Letter } from './letter';
import { orderButton } from './shopper-letters';

declare module '../../platform/outbox' {
  interface Messages {
    /** The store was extended, and `day` is the order's new day of dispatch. */
    'store-later': { orderId: number; day: string };
    'store-missed': { orderId: number };
  }
}

function storeLetter(ctx: Context, order: Order, occasion: 'later' | 'nextCutoff' | 'missed', dates = {}): Letter {
  const say = translator(clubText, ctx.settings);
  const values = { number: order.id, shop: ctx.settings.shop_name, club: order.store?.name ?? '', ...dates };
  return {
    to: order.email,
    subject: say(`${occasion}Subject`, values),
    title: say(`${occasion}Title`),
    body: () => [{ type: 'text', text: say(occasion, values) }, orderButton(ctx, order)],
  };
}

export async function storeLater(ctx: Context, order: Order, day: string): Promise<Letter | null> {
  const found = order.store && (await storeById(ctx, order.store.id));
  if (!found) return null;
  const { time_zone, date_format, language } = ctx.settings;
  const written = (wall: Date) => formatWallClock(wall, date_format, language);
  const closesAt = nextClose(found.store, ctx.now(), time_zone);
  const closes = wallClock(closesAt - 1, time_zone);
  const occasion = closesAt === found.store.closesAt ? 'later' : 'nextCutoff';
  return storeLetter(ctx, order, occasion, { closes: written(closes), date: written(new Date(day)) });
}

export function storeMissed(ctx: Context, order: Order): Letter {
  return storeLetter(ctx, order, 'missed');
}
