import { groupBy } from '~/core/lists/group-by';
import { sum } from '~/core/money/money';
import type { Span } from '~/core/office/periods';
import type { Context } from '../../platform/context';
import { changesIn, FIRST_TOTAL, fromHundredths, hundredthsOf, type Sales, salesIn } from './sales';

export type SourceSales = Sales & Record<'source' | 'medium' | 'campaign', string>;

const UNKNOWN = '(unknown)';
const PARTS = ['source', 'medium', 'campaign'] as const;

/** The largest first. Together they are the span's takings. A refund counts against the source of its order. */
export async function salesBySource(ctx: Context, span: Span): Promise<SourceSales[]> {
  const placed = await salesIn(ctx, span)
    .leftJoin('order_sources', 'order_sources.order_id', 'orders.id')
    .select((row) => [...PARTS, row.fn.countAll<number>().as('orders'), hundredthsOf(FIRST_TOTAL).as('sales')])
    .groupBy(PARTS)
    .execute();
  const changed = await changesIn(ctx, span)
    .leftJoin('order_sources', 'order_sources.order_id', 'orders.id')
    .select((row) => [...PARTS, hundredthsOf(row.ref('amount')).as('sales')])
    .groupBy(PARTS)
    .execute();

  const rows = [...placed, ...changed.map((row) => ({ ...row, orders: 0 }))];
  return [...groupBy(rows, (row) => JSON.stringify(PARTS.map((part) => row[part]))).values()]
    .map((same) => ({
      source: same[0].source ?? UNKNOWN,
      medium: same[0].medium ?? UNKNOWN,
      campaign: same[0].campaign ?? UNKNOWN,
      orders: sum(same.map(({ orders }) => orders)),
      sales: fromHundredths(ctx, sum(same.map(({ sales }) => sales))),
    }))
    .sort((a, b) => b.sales - a.sales);
}
