import type { Role } from '~/core/accounts/identity';
import { sum } from '~/core/money/money';
import { calendarOf, type Period } from '~/core/office/periods';
import { may } from '~/core/office/permissions';
import { listProducts } from '../../areas/catalog';
import type { Context } from '../../platform/context';
import { db } from '../db';
import { countOrders } from '../orders/search-orders';
import { countWaitingQuotations } from '../quotations/list-quotations';
import { countOverdue } from '../reports/balances';
import { type BestSeller, bestSellers } from '../reports/best-sellers';
import { awaitingPaymentIn, type Sales, salesTotalIn } from '../reports/sales';
import type { Warning } from './warning';
import { dashboardWarnings } from './warnings';

/** A day or a month, named by its first instant. */
export type Step = Sales & { id: number };

export interface Overview {
  period: Period;
  steps: Step[];
  total: Sales;
  before: Sales;
  awaiting: Sales;
  best: BestSeller[];
  warnings: Warning[];
  /** A count is null for someone who could not act on it. */
  attention: Record<
    | 'quotes'
    | 'toMake'
    | 'proofs'
    | 'unpaid'
    | 'balanceDue'
    | 'overdue'
    | 'flagged'
    | 'toApprove'
    | 'lowStock'
    | 'soldOut'
    | 'failedMail',
    number | null
  >;
}

async function attention(ctx: Context, role: Role): Promise<Overview['attention']> {
  const short = async (stock: 'low' | 'out') =>
    (await listProducts(ctx, { search: '', page: 1, status: 'published', stock })).total;
  const counted = db(ctx).fn.countAll<number>().as('count');
  const pending = db(ctx).selectFrom('reviews').select(counted).where('status', '=', 'pending');
  const failed = db(ctx)
    .selectFrom('outbox')
    .select(counted)
    .where('done_at', 'is', null)
    .where('last_error', '!=', '');
  return {
    quotes: await countWaitingQuotations(ctx),
    toMake: await countOrders(ctx, { status: 'open' }),
    proofs: await countOrders(ctx, { status: 'approval' }),
    unpaid: await countOrders(ctx, { payment: 'unpaid' }),
    balanceDue: await countOrders(ctx, { status: 'balance-due' }),
    overdue: await countOverdue(ctx),
    flagged: await countOrders(ctx, { status: 'flagged' }),
    toApprove: (await pending.executeTakeFirstOrThrow()).count,
    lowStock: await short('low'),
    soldOut: await short('out'),
    failedMail: may(role, 'ownership') ? (await failed.executeTakeFirstOrThrow()).count : null,
  };
}

export async function dashboardOverview(ctx: Context, role: Role, period: Period): Promise<Overview> {
  const calendar = calendarOf(period, ctx.now(), ctx.settings.time_zone);
  const steps: Step[] = [];
  for (const span of calendar.steps) steps.push({ id: span.from, ...(await salesTotalIn(ctx, span)) });
  return {
    period,
    steps,
    total: { orders: sum(steps.map(({ orders }) => orders)), sales: sum(steps.map(({ sales }) => sales)) },
    before: await salesTotalIn(ctx, calendar.before),
    awaiting: await awaitingPaymentIn(ctx, calendar.whole),
    best: await bestSellers(ctx, calendar.whole, 8),
    warnings: await dashboardWarnings(ctx, role),
    attention: await attention(ctx, role),
  };
}
