import type { CustomerRecord } from '~/core/accounts/customer-record';
import { blankAddress, type Territory } from '~/core/address/address';
import { accountByEmail } from '../../areas/accounts';
import { type CustomerTerms, storedRecord, termsOfCustomer } from '../../areas/customers';
import { homeCountry, sellingCountries } from '../../areas/geography';
import { orderById } from '../../areas/orders';
import type { Context } from '../../platform/context';
import { versionOf } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import { type Customer, customersById, listCustomers } from './customers';

export const NO_CUSTOMER = 'There is no such customer.';

const MOST_FOUND = 8;

function blankRecord({ settings }: Context): CustomerRecord {
  const billing = blankAddress(homeCountry(settings));
  return { email: '', phone: '', billing, notes: '', payDays: null, taxExemption: '', taxExemptUntil: '' };
}

/** What staff have saved. Until they do, it is what the customer's latest order or their account says. */
async function customerRecord(ctx: Context, { id, email, lastOrder }: Customer): Promise<CustomerRecord> {
  const stored = await storedRecord(ctx, id);
  if (stored) return stored;
  const blank = { ...blankRecord(ctx), email };
  const order = lastOrder && (await orderById(ctx, lastOrder.id));
  if (order) return { ...blank, phone: order.phone, billing: order.billing };
  const { firstName = '', lastName = '', addresses } = (await accountByEmail(ctx, email)) ?? {};
  const { phone = '', billing = { ...blank.billing, firstName, lastName } } = addresses ?? {};
  return { ...blank, phone, billing };
}

/** What a new order or quote for a customer starts with. Its terms are those that hold today. */
export type CustomerPrefill = Pick<Customer, 'id' | 'name'> &
  Pick<CustomerRecord, 'email' | 'phone' | 'billing' | 'notes'> &
  CustomerTerms;

export async function customerPrefill(ctx: Context, id: number): Promise<CustomerPrefill> {
  return prefillOf(ctx, await requireCustomer(ctx, id));
}

/** The first few whose name, organisation or e-mail address holds the text. */
export async function findCustomers(ctx: Context, search: string): Promise<CustomerPrefill[]> {
  const { rows } = await listCustomers(ctx, { search, page: 1 });
  return Promise.all(rows.slice(0, MOST_FOUND).map((customer) => prefillOf(ctx, customer)));
}

async function prefillOf(ctx: Context, customer: Customer): Promise<CustomerPrefill> {
  const { id, name } = customer;
  const { email, phone, billing, notes } = await customerRecord(ctx, customer);
  return { id, name, email, phone, billing, notes, ...(await termsOfCustomer(ctx, id)) };
}

export async function requireCustomer(ctx: Context, id: number): Promise<Customer> {
  const [customer] = await customersById(ctx, [id]);
  if (!customer) throw new Refusal(NO_CUSTOMER);
  return customer;
}

/** Orders and accounts go by the address, so it can be corrected only until there is one of them. */
export function isEmailFixed({ orders, joinedAt }: Customer): boolean {
  return orders > 0 || joinedAt !== null;
}

export interface CustomerForm {
  /** Its id is null for a new customer. */
  entries: CustomerRecord & { id: number | null; version: string };
  name: string;
  isEmailFixed: boolean;
  countries: Territory[];
}

export async function customerForm(ctx: Context, id: number | null): Promise<CustomerForm> {
  const countries = sellingCountries(ctx.settings);
  if (id === null)
    return { entries: { ...blankRecord(ctx), id, version: '' }, name: '', isEmailFixed: false, countries };
  const version = versionOf(await storedRecord(ctx, id));
  const customer = await requireCustomer(ctx, id);
  const entries = { ...(await customerRecord(ctx, customer)), id, version };
  return { entries, name: customer.name, isEmailFixed: isEmailFixed(customer), countries };
}
