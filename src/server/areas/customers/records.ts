import { fullName } from '~/core/accounts/account';
import type { CustomerRecord } from '~/core/accounts/customer-record';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** Null until staff have saved one. */
export async function storedRecord(ctx: Context, id: number): Promise<CustomerRecord | null> {
  const row = await db(ctx).selectFrom('customers').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row?.details) return null;
  return {
    ...JSON.parse(row.details),
    email: row.email,
    payDays: row.pay_days,
    taxExemption: row.tax_exemption ?? '',
    taxExemptUntil: row.tax_exempt_until ?? '',
  };
}

/** Null if a customer has that address already. */
export async function addCustomer(tx: Transaction, email: string): Promise<number | null> {
  const row = await db(tx)
    .insertInto('customers')
    .values({ email, name: '', active_at: tx.now() })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  return row?.id ?? null;
}

export async function saveRecord(tx: Transaction, id: number, record: CustomerRecord): Promise<void> {
  const { email, phone, billing, notes, payDays, taxExemption, taxExemptUntil } = record;
  await db(tx)
    .updateTable('customers')
    .set({
      email,
      details: JSON.stringify({ phone, billing, notes }),
      known_as: `${fullName(billing)} ${billing.company}`,
    })
    .set({ pay_days: payDays, tax_exemption: taxExemption || null, tax_exempt_until: taxExemptUntil || null })
    .where('id', '=', id)
    .execute();
}

export async function eraseRecord(tx: Transaction, id: number): Promise<void> {
  await db(tx)
    .updateTable('customers')
    .set({ details: null, known_as: null, pay_days: null, tax_exemption: null, tax_exempt_until: null })
    .where('id', '=', id)
    .execute();
}
