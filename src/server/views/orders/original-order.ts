import { addressLines } from '~/core/address/conventions';
import { forShopper } from '~/core/orders/order';
import type { OrderView } from '~/core/orders/views';
import { countryName } from '../../areas/geography';
import { firstSold, requireOrder } from '../../areas/orders';
import type { Context } from '../../platform/context';

/** An order as it was placed, before any change. */
export type OriginalOrder = Pick<OrderView, 'id' | 'placedAt' | 'currency' | 'groups' | 'totals' | 'shipping'>;

export async function originalOrder(ctx: Context, id: number): Promise<OriginalOrder> {
  const order = await requireOrder(ctx, id);
  const { placedAt, currency } = order;
  const { groups, totals, shipping } = (await firstSold(ctx, id)) ?? order;
  return {
    ...{ id, placedAt, currency, totals },
    groups: groups.map(forShopper),
    shipping: shipping && addressLines(shipping, countryName(shipping.country, ctx.settings.language)),
  };
}
