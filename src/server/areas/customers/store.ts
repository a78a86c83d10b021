import { sql } from 'kysely';
import { type Account, canonicalEmail } from '~/core/accounts/account';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/**
 * Finds or makes the customer who is placing an order, and gives their id. Someone who is signed in is their account's
 * customer, whatever address they give. It is one statement, so that two first orders at once make one customer.
 */
export async function recordCustomer(
  tx: Transaction,
  { accountId, email, name }: { accountId: number | null; email: string; name: string },
): Promise<number> {
  const account = db(tx).selectFrom('accounts').where('id', '=', accountId);
  const latest = { name, active_at: tx.now() };
  const { id } = await db(tx)
    .insertInto('customers')
    .values({ ...latest, email: sql`coalesce(${account.select('email')}, ${canonicalEmail(email)})` })
    .onConflict((conflict) => conflict.column('email').doUpdateSet(latest))
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Gives the id of an account's customer. A guest who joins stays the same customer. */
export async function linkAccount(tx: Transaction, { id, email, createdAt }: Account): Promise<number> {
  const customer = await db(tx)
    .insertInto('customers')
    .values({ email, account_id: id, name: '', active_at: createdAt })
    .onConflict((conflict) =>
      conflict.column('email').doUpdateSet({
        account_id: id,
        active_at: sql`case when customers.active_at < excluded.active_at
          then excluded.active_at else customers.active_at end`,
      }),
    )
    .returning('id')
    .executeTakeFirstOrThrow();
  return customer.id;
}

export async function customerIdOf(ctx: Context, email: string): Promise<number | null> {
  const own = db(ctx).selectFrom('customers').select('id').where('email', '=', canonicalEmail(email));
  return (await own.executeTakeFirst())?.id ?? null;
}

/** Until the transaction ends, the customer places no order. Lock their carts before this, and their orders after. */
export async function lockCustomer(tx: Transaction, id: number): Promise<void> {
  await db(tx)
    .updateTable('customers')
    .set((row) => ({ name: row.ref('name') }))
    .where('id', '=', id)
    .execute();
}

/** Lock the customer first. They stay while they have an account, a record kept by staff, or an order that still names them. */
export async function deleteCustomerIfUnused(tx: Transaction, id: number): Promise<void> {
  await db(tx)
    .deleteFrom('customers')
    .where('id', '=', id)
    .where('account_id', 'is', null)
    .where('details', 'is', null)
    .where(({ not, exists }) => not(exists(db(tx).selectFrom('orders').select('id').where('customer_id', '=', id))))
    .execute();
}
