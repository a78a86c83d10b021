import type { Territory } from '~/core/address/address';
import { sum } from '~/core/money/money';
import type { Change, ChangeableOrder } from '~/core/orders/change';
import { blankEntries } from '~/core/orders/entries';
import { sellingCountries } from '../../areas/geography';
import { type Contact, changesOf, requireOrder } from '../../areas/orders';
import type { Context } from '../../platform/context';
import { addressRules } from '../checkout/rules-in-force';
import { changeableOrder } from './changeable';
import { orderVersion } from './order-record';

/** What staff need to change an order. */
export interface ChangeForm extends ChangeableOrder {
  /** By an item's position: the number that its next row will get. */
  nextNumbers: number[];
  countries: Territory[];
  /** To say what others did while the form was open. */
  changes: Change[];
}

export async function changeForm(ctx: Context, id: number): Promise<ChangeForm> {
  const order = await requireOrder(ctx, id);
  return {
    ...(await changeableOrder(ctx, order, 'staff')),
    nextNumbers: order.groups.map((group) => sum((group.kit ?? group).lines.map(({ quantity }) => quantity)) + 1),
    countries: sellingCountries(ctx.settings),
    changes: await changesOf(ctx, id),
  };
}

export async function contactForm(
  ctx: Context,
  id: number,
): Promise<Contact & { id: number; version: number; countries: Territory[] }> {
  const version = await orderVersion(ctx, id);
  const { email, phone, billing } = await requireOrder(ctx, id);
  return { id, version, email, phone, billing, countries: sellingCountries(ctx.settings) };
}

/** Empty where the checkout asks for no region from a list. */
export async function regionsToChoose(ctx: Context, country: string): Promise<Territory[]> {
  return (await addressRules(ctx, blankEntries(country))).regions.shipping;
}
