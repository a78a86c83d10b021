import { addressLines } from '~/core/address/conventions';
import { type ClubStore, TO_CLUB } from '~/core/clubs/club';
import { nextClose } from '~/core/clubs/schedule';
import { leadDays } from '~/core/orders/dispatch';
import { type DispatchTerms, dispatchDayFrom } from '~/core/orders/dispatch-terms';
import type { Calculation, Sale } from '~/core/orders/totals';
import type { ShippingOption } from '~/core/shipping/options';
import { clubText } from '~/core/text/clubs';
import { translator } from '~/core/text/wording';
import type { Terms } from '../../areas/cart';
import type { Context } from '../../platform/context';
import { calculateSale } from './rules-in-force';

/** The totals of a store's sale. It goes to the club, free and taxed there, unless its shopper chose a delivery home. */
export async function calculateStoreSale(ctx: Context, { club, store }: ClubStore, sale: Sale): Promise<Calculation> {
  const toClub: ShippingOption = {
    ...{ id: TO_CLUB, pickup: false, cost: 0 },
    label: translator(clubText, ctx.settings)('toClub', { club: club.name }),
    description: addressLines({ ...club.address, firstName: '', lastName: '' }, '')
      .filter(Boolean)
      .join(', '),
  };
  const home = store.allowsHome ? await calculateSale(ctx, sale) : null;
  const deliveries = home?.shippingOptions.filter(({ pickup }) => !pickup) ?? [];
  const shippingOptions = [toClub, ...deliveries];
  if (home && deliveries.some(({ id }) => id === sale.shippingId)) return { ...home, shippingOptions };
  const there = await calculateSale(ctx, {
    ...sale,
    billTo: club.address,
    shipTo: club.address,
    agreedShipping: toClub,
  });
  return { ...there, shippingOptions, undeliverable: false, shortOfFreeShipping: null };
}

/** The day on which an order that is placed now leaves, counted from its store's next close. */
export function dayAfterClose(ctx: Context, store: ClubStore['store'], terms: DispatchTerms): string {
  return dispatchDayFrom(Math.max(ctx.now(), nextClose(store, ctx.now(), ctx.settings.time_zone)), terms, ctx.settings);
}

/** The same for a store's page, by the slowest of these items. */
export function storeDispatchDay(ctx: Context, store: ClubStore['store'], items: readonly Terms[]): string {
  const products = items.flatMap(({ product, form }) => [
    ...(form.kit?.parts.flatMap(({ goods }) => goods.map((each) => ({ ...each.product.meta, ...product.meta }))) ?? [
      product.meta,
    ]),
  ]);
  const days = products.map((meta) => leadDays(meta, [], ctx.settings.lead_days));
  const usualDays = days.length > 0 ? Math.max(...days) : ctx.settings.lead_days;
  return dayAfterClose(ctx, store, { usualDays, fewestDays: usualDays, leaveBy: null });
}
