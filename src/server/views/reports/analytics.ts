import { groupBy } from '~/core/lists/group-by';
import { sum, toDecimal } from '~/core/money/money';
import { type Span, spanOfDay } from '~/core/office/periods';
import { currencyOf } from '~/core/settings/currency';
import { DAY, dayAt } from '~/core/time/zone';
import { type VisitCounts, visitCountsBetween } from '../../areas/analytics';
import type { Context } from '../../platform/context';
import { csvOf } from '../../platform/csv';
import { awaitingPaymentIn, type Sales } from './sales';
import { salesBySource } from './sales-by-source';

export const DIMENSIONS = ['source', 'medium', 'campaign'] as const;

const MOST_ROWS = 50;

const DAYS_BY_DEFAULT = 30;

export type Dimension = (typeof DIMENSIONS)[number];

export interface AnalyticsReport {
  from: string;
  to: string;
  by: Dimension;
  /** The largest by sales. */
  rows: (Sales & { id: string })[];
  /** How many more there are. */
  others: number;
  total: Sales;
  awaiting: Sales;
  visits: VisitCounts;
}

/** Both days are included, in whichever order they come. */
function rangeOf(ctx: Context, asked: Days): { from: string; to: string; span: Span } {
  const zone = ctx.settings.time_zone;
  const last = asked.to ?? dayAt(ctx.now(), zone);
  const first = asked.from ?? new Date(Date.parse(last) - (DAYS_BY_DEFAULT - 1) * DAY).toISOString().slice(0, 10);
  const [from, to] = first <= last ? [first, last] : [last, first];
  return { from, to, span: { from: spanOfDay(from, zone).from, to: spanOfDay(to, zone).to } };
}

function together(rows: readonly Sales[]): Sales {
  return { orders: sum(rows.map(({ orders }) => orders)), sales: sum(rows.map(({ sales }) => sales)) };
}

interface Days {
  from?: string;
  to?: string;
}

export async function analyticsReport(ctx: Context, asked: Days, by: Dimension): Promise<AnalyticsReport> {
  const { from, to, span } = rangeOf(ctx, asked);
  const sources = await salesBySource(ctx, span);
  const rows = [...groupBy(sources, (row) => row[by])]
    .map(([id, same]) => ({ id, ...together(same) }))
    .sort((one, other) => other.sales - one.sales || one.id.localeCompare(other.id));

  return {
    ...{ from, to, by },
    rows: rows.slice(0, MOST_ROWS),
    others: Math.max(rows.length - MOST_ROWS, 0),
    total: together(rows),
    awaiting: await awaitingPaymentIn(ctx, span),
    visits: await visitCountsBetween(ctx, from, to),
  };
}

export async function sourcesCsv(ctx: Context, asked: Days): Promise<{ name: string; body: ReturnType<typeof csvOf> }> {
  const { from, to, span } = rangeOf(ctx, asked);
  const { code, decimals } = currencyOf(ctx.settings);
  const rows = (await salesBySource(ctx, span)).map(({ source, medium, campaign, orders, sales }) => [
    ...[source, medium, campaign, orders],
    ...[toDecimal(sales, decimals), code],
  ]);
  const body = csvOf(['Source', 'Medium', 'Campaign', 'Orders', 'Sales', 'Currency'], [rows]);
  return { name: `sources-${from}-to-${to}.csv`, body };
}
