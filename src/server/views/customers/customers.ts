import { sql } from 'kysely';
import { canonicalEmail, fullName } from '~/core/accounts/account';
import type { Address } from '~/core/address/address';
import type { Money } from '~/core/money/money';
import type { Paged } from '~/core/office/paging';
import type { Context } from '../../platform/context';
import { mentions, pageOf } from '../../platform/db/lists';
import { db } from '../db';
import { nameHolds } from '../orders/search-terms';
import { isSale, KEPT, salesOf } from '../reports/sales';

/** Someone with an account, or a guest, who is known by the address on their orders or in their record. */
export interface Customer {
  id: number;
  email: string;
  name: string;
  /** From the record that staff keep, like the days to pay. */
  organisation: string;
  payDays: number | null;
  /** Null for a guest. */
  joinedAt: number | null;
  orders: number;
  spent: Money;
  lastOrder: { id: number; placedAt: number } | null;
}

/** Those who work in the shop are listed only once they have ordered. */
function listed(ctx: Context) {
  const staff = db(ctx)
    .selectFrom('accounts')
    .innerJoin('customers as own', 'own.account_id', 'accounts.id')
    .select('own.id')
    .where('role', '!=', 'customer')
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('orders').select('orders.id').whereRef('customer_id', '=', 'own.id'))),
    );
  return db(ctx).selectFrom('customers').select('id').where('id', 'not in', staff);
}

/** In the order of their addresses. */
export async function customerIds(ctx: Context): Promise<number[]> {
  return (await listed(ctx).orderBy('email').execute()).map(({ id }) => id);
}

/** Whoever ordered or joined last comes first. */
export async function listCustomers(
  ctx: Context,
  { search, kind, page }: { search: string; kind?: 'account' | 'guest' | undefined; page: number },
): Promise<Paged<Customer>> {
  let people = listed(ctx);
  if (kind) people = people.where('account_id', kind === 'account' ? 'is not' : 'is', null);
  if (search) {
    const accounts = db(ctx)
      .selectFrom('accounts')
      .select(['id', sql<string>`first_name || ' ' || last_name`.as('name')]);
    const byAccount = db(ctx)
      .selectFrom(accounts.as('named'))
      .select('id')
      .where(mentions(['name'], search));
    // They may have ordered under another name before.
    const byOrder = db(ctx)
      .selectFrom('order_search')
      .innerJoin('orders', 'orders.id', 'order_id')
      .select('customer_id')
      .where(nameHolds(search));
    people = people.where((row) =>
      row.or([
        mentions(['email'], canonicalEmail(search), ctx.dialect),
        mentions(['known_as'], search),
        row('account_id', 'in', byAccount),
        row('id', 'in', byOrder),
      ]),
    );
  }
  const paged = await pageOf(people.orderBy('active_at', 'desc').orderBy('id', 'desc'), page);
  const ids = paged.rows.map(({ id }) => id);
  return { ...paged, rows: await customersById(ctx, ids) };
}

/** In the order of the ids, less any that are gone. */
export async function customersById(ctx: Context, ids: readonly number[]): Promise<Customer[]> {
  if (ids.length === 0) return [];
  const people = await db(ctx)
    .selectFrom('customers')
    .leftJoin('accounts', 'accounts.id', 'account_id')
    .select(['customers.id', 'customers.email', 'name', 'first_name', 'last_name', 'created_at as joinedAt'])
    .select(['details', 'pay_days as payDays'])
    .where('customers.id', 'in', ids)
    .execute();
  const sums = await db(ctx)
    .selectFrom('orders')
    .select((row) => [
      'customer_id',
      row.fn.countAll<number>().as('orders'),
      salesOf(ctx, sql`case when ${isSale(ctx)} then ${KEPT} else 0 end`).as('spent'),
      row.fn.max('id').as('lastId'),
    ])
    .where('customer_id', 'in', ids)
    .groupBy('customer_id')
    .execute();
  const lastOrders = await db(ctx)
    .selectFrom('orders')
    .select(['id', 'placed_at as placedAt'])
    .where('id', 'in', [0, ...sums.map(({ lastId }) => lastId)])
    .execute();

  return ids
    .flatMap((id) => people.find((person) => person.id === id) ?? [])
    .map(({ id, email, name, first_name, last_name, joinedAt, details, payDays }) => {
      const billing: Address | null = details && JSON.parse(details).billing;
      const ownName = fullName({ firstName: first_name ?? '', lastName: last_name ?? '' }) || name;
      const { orders = 0, spent = 0, lastId = 0 } = sums.find(({ customer_id }) => customer_id === id) ?? {};
      return {
        ...{ id, email, joinedAt, orders, spent, payDays },
        name: (billing && fullName(billing)) || ownName || billing?.company || email,
        organisation: billing?.company ?? '',
        lastOrder: lastOrders.find((order) => order.id === lastId) ?? null,
      };
    });
}
