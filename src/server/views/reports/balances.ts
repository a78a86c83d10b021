import { fullName } from '~/core/accounts/account';
import type { Address } from '~/core/address/address';
import { groupBy } from '~/core/lists/group-by';
import { type Currency, type Money, sum, toDecimal } from '~/core/money/money';
import { PAGE_SIZE, type Paged } from '~/core/office/paging';
import { AGE_WORDS, AGES, type Age, ageOf, daysOverdue } from '~/core/payments/ageing';
import { amountAsked } from '~/core/payments/terms';
import { dayAt } from '~/core/time/zone';
import { BALANCE_DUE } from '../../areas/orders';
import type { Context } from '../../platform/context';
import { csvOf } from '../../platform/csv';
import { db } from '../db';

/** What one order's customer owes. */
export interface OpenBalance {
  id: number;
  placedAt: number;
  customerId: number | null;
  name: string;
  organisation: string;
  email: string;
  purchaseOrder: string;
  dueOn: string | null;
  daysOverdue: number;
  age: Age;
  amount: Money;
  currency: Currency;
  reminders: number;
}

/** The sums of some balances in one currency. */
export interface AgedSums {
  id: string;
  currency: Currency;
  byAge: Record<Age, Money>;
  overdue: Money;
  total: Money;
}

export type CustomerBalance = AgedSums & Pick<OpenBalance, 'customerId' | 'name' | 'organisation'>;

export interface BalanceQuery {
  search: string;
  age?: Age | 'overdue' | undefined;
}

export interface Balances {
  /** One for each currency, since a shop may have changed its own. */
  sums: AgedSums[];
  customers: Paged<CustomerBalance>;
  orders: Paged<OpenBalance>;
}

const today = ({ now, settings }: Context) => dayAt(now(), settings.time_zone);

/** An order that only waits for its money is no debt, until it may be made or has been given a due day. */
function owing(ctx: Context) {
  return db(ctx)
    .selectFrom('orders')
    .where('payment', 'in', ['unpaid', 'failed', 'processing', 'partly-paid'])
    .where(BALANCE_DUE, '>', 0)
    .where((row) => row.or([row('due_on', 'is not', null), row('released_at', 'is not', null)]));
}

export async function countOverdue(ctx: Context): Promise<number> {
  const overdue = owing(ctx).where('due_on', '<', today(ctx));
  return (await overdue.select((row) => row.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
}

/** The longest overdue first, and those with no due day last. */
async function openBalances(ctx: Context, { search, age }: BalanceQuery): Promise<OpenBalance[]> {
  const rows = await owing(ctx)
    .leftJoin('customers', 'customers.id', 'customer_id')
    .select([
      'orders.id',
      'placed_at as placedAt',
      'customer_id as customerId',
      'orders.email',
      'billing',
      'currency',
      'reminders',
    ])
    .select(['purchase_order', 'due_on as dueOn', 'deposit', 'totals', 'credited', 'received', 'refunded'])
    .select(['paid_at as paidAt', 'released_at as releasedAt', 'cancelled_at as cancelledAt'])
    .select(['customers.email as ownEmail', 'details'])
    .orderBy('due_on', (order) => order.asc().nullsLast())
    .orderBy('orders.id')
    .execute();
  const day = today(ctx);
  const balances = rows.map((row): OpenBalance => {
    const { id, placedAt, customerId, dueOn, reminders } = row;
    const email = row.ownEmail ?? row.email;
    const billing: Address = JSON.parse(row.billing);
    const organisation: string = (row.details && JSON.parse(row.details).billing.company) || billing.company;
    const days = daysOverdue(dueOn, day);
    return {
      ...{ id, placedAt, customerId, email, dueOn, reminders, daysOverdue: days, age: ageOf(days) },
      ...{ name: fullName(billing), organisation, purchaseOrder: row.purchase_order ?? '' },
      amount: amountAsked({ ...row, deposit: row.deposit ?? undefined, totals: JSON.parse(row.totals) }),
      currency: JSON.parse(row.currency),
    };
  });
  const isOfAge = (each: OpenBalance) => !age || (age === 'overdue' ? each.daysOverdue > 0 : each.age === age);
  const isFound = ({ id, name, organisation, email, purchaseOrder }: OpenBalance) =>
    [id, name, organisation, email, purchaseOrder].join('\n').toLowerCase().includes(search.toLowerCase());
  return balances.filter(isOfAge).filter(isFound);
}

/** In the order in which each group first appears. `first` is its oldest balance. */
function summed(balances: OpenBalance[], keyOf: (balance: OpenBalance) => string): [AgedSums, first: OpenBalance][] {
  const groups = groupBy(balances, (each) => `${keyOf(each)} ${each.currency.code} ${each.currency.decimals}`);
  return [...groups].flatMap(([id, own]) => {
    const [first] = own;
    if (!first) return [];
    const sumOf = (age: Age) => sum(own.map((each) => (each.age === age ? each.amount : 0)));
    const byAge = Object.fromEntries(AGES.map((age) => [age, sumOf(age)])) as Record<Age, Money>;
    const total = sum(Object.values(byAge));
    return [[{ id, currency: first.currency, byAge, overdue: total - byAge.current, total }, first]];
  });
}

function paged<Row>(all: Row[], wanted: number): Paged<Row> {
  const page = Math.max(1, Math.min(wanted, Math.ceil(all.length / PAGE_SIZE)));
  return { rows: all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), page, total: all.length };
}

export async function listBalances(ctx: Context, query: BalanceQuery, page: number): Promise<Balances> {
  const balances = await openBalances(ctx, query);
  const customers = summed(balances, ({ customerId, id }) => `${customerId ?? `order ${id}`}`).map(
    ([sums, { customerId, name, organisation }]) => ({ ...sums, customerId, name, organisation }),
  );
  return {
    sums: summed(balances, () => '').map(([sums]) => sums),
    customers: paged(customers, page),
    orders: paged(balances, page),
  };
}

/** A row for each order, with its amount under its age, so that the columns can be added up. */
export function balancesCsv(ctx: Context, query: BalanceQuery): AsyncGenerator<string> {
  async function* rows(): AsyncGenerator<(string | number)[][]> {
    yield (await openBalances(ctx, query)).map((each) => {
      const amount = (due: Money) => toDecimal(due, each.currency.decimals);
      return [
        ...[each.name, each.organisation, each.email, each.id, dayAt(each.placedAt, ctx.settings.time_zone)],
        ...[each.purchaseOrder, each.dueOn ?? '', each.daysOverdue, each.reminders, each.currency.code],
        ...[amount(each.amount), ...AGES.map((age) => amount(age === each.age ? each.amount : 0))],
      ];
    });
  }
  const header = [
    ...['Customer', 'Organisation', 'E-mail', 'Order', 'Placed', 'Purchase order', 'Due', 'Days overdue'],
    ...['Reminders', 'Currency', 'Owed', ...AGES.map((age) => AGE_WORDS[age])],
  ];
  return csvOf(header, rows());
}
