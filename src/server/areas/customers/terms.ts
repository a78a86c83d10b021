import { dayAt } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { db } from './tables';

/** What the shop has granted a customer, as it holds today. */
export interface CustomerTerms {
  /** Null unless they may order on account. */
  payDays: number | null;
  taxExemption: string | null;
}

/** For whoever is signed in as this visitor. A guest has none, since anyone can type a customer's e-mail address. */
export async function termsOfVisitor(ctx: Context, visitorId: string): Promise<CustomerTerms> {
  const own = await db(ctx)
    .selectFrom('accounts')
    .innerJoin('customers', 'customers.account_id', 'accounts.id')
    .select('customers.id')
    .where('visitor_id', '=', visitorId)
    .executeTakeFirst();
  return termsOfCustomer(ctx, own?.id ?? null);
}

export async function termsOfCustomer(ctx: Context, id: number | null): Promise<CustomerTerms> {
  const own = db(ctx).selectFrom('customers').select(['pay_days', 'tax_exemption', 'tax_exempt_until']);
  const row = id === null ? undefined : await own.where('id', '=', id).executeTakeFirst();
  const hasLapsed = row?.tax_exempt_until && row.tax_exempt_until < dayAt(ctx.now(), ctx.settings.time_zone);
  return { payDays: row?.pay_days ?? null, taxExemption: hasLapsed ? null : (row?.tax_exemption ?? null) };
}
