import type { CustomerRecord } from '~/core/accounts/customer-record';
import type { Address } from '~/core/address/address';
import { addressLines } from '~/core/address/conventions';
import type { Paged } from '~/core/office/paging';
import { storedRecord, termsOfCustomer } from '../../areas/customers';
import { countryName } from '../../areas/geography';
import * as orders from '../../areas/orders';
import type { Context } from '../../platform/context';
import { type OrderRow, searchOrders } from '../orders/search-orders';
import { requireCustomer } from './customer-record';
import type { Customer } from './customers';
import { ordersAwaitingErasure, type WaitingOrder } from './unsettled-orders';

export interface CustomerFile {
  customer: Customer;
  orders: Paged<OrderRow>;
  /** Once they are erased, the orders that still hold their details. */
  waiting: WaitingOrder[];
  /** Null until staff have saved it. */
  record: (CustomerRecord & { address: string[]; isExempt: boolean }) | null;
  /** From their latest order. */
  contact: { phone: string; billing: string[]; shipping: string[] | null } | null;
}

export async function customerFile(ctx: Context, id: number, page: number): Promise<CustomerFile> {
  const customer = await requireCustomer(ctx, id);
  const record = await storedRecord(ctx, id);
  const { taxExemption } = await termsOfCustomer(ctx, id);
  const last = customer.lastOrder && orders.describeOrder(ctx, await orders.requireOrder(ctx, customer.lastOrder.id));
  return {
    customer,
    record: record && { ...record, address: linesOf(ctx, record.billing), isExempt: taxExemption !== null },
    waiting: await ordersAwaitingErasure(ctx, id),
    orders: await searchOrders(ctx, { customerId: id }, page),
    contact: last && { phone: last.phone, billing: last.billing, shipping: last.shipping },
  };
}

/** A name and a country alone are no address. */
function linesOf({ settings }: Context, address: Address): string[] {
  return address.line1 || address.city ? addressLines(address, countryName(address.country, settings.language)) : [];
}
