import { type Expression, type RawBuilder, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Money } from '~/core/money/money';
import type { Span } from '~/core/office/periods';
import { BALANCE_DUE } from '../../areas/orders';
import type { Context } from '../../platform/context';
import { sumOf } from '../../platform/db/sums';
import type { Tables } from '../../platform/db/tables';
import { db } from '../db';

export interface Sales {
  orders: number;
  /** With shipping and tax, less refunds. */
  sales: Money;
}

/**
 * An order is a sale from when it may be made. Once it is paid it stays one, through a hold or a cancellation. Amounts
 * in a currency that the shop has left cannot be added in.
 */
export function isSale(ctx: Context): Expression<SqlBool> {
  return sql`((fulfilment not in ('waiting', 'cancelled') or paid_at <= coalesce(cancelled_at, paid_at))
    and ${inShopCurrency(ctx)})`;
}

function inShopCurrency({ settings }: Context): Expression<SqlBool> {
  return sql`currency_code = ${settings.currency}`;
}

/** What the shop keeps of an order: `saleValue`, in SQL. */
export const KEPT: RawBuilder<Money> = sql`case when cancelled_at is not null then 0
  when paid_at is not null and received - refunded < orders.total - credited then received - refunded
  else orders.total - credited end`;

/** An order's total as it was placed. What a change adds or takes off counts on its own day. */
export const FIRST_TOTAL: RawBuilder<Money> = sql`orders.total - total_changed`;

/** Orders may have been placed with other decimal places than the shop has now, so they are added up in hundredths. */
export function inHundredths(amount: Expression<unknown>): RawBuilder<number> {
  return sql`(${amount}) * case when currency like '%"decimals":0%' then 100 else 1 end`;
}

export function hundredthsOf(amount: Expression<unknown>): RawBuilder<number> {
  return sumOf(inHundredths(amount));
}

export function fromHundredths({ settings }: Context, hundredths: number): Money {
  return settings.currency_decimals === '0' ? Math.floor((hundredths + 50) / 100) : hundredths;
}

/** The sum of orders' amounts in the shop's present unit. */
export function salesOf({ settings }: Context, amount: Expression<unknown>): RawBuilder<Money> {
  const hundredths = hundredthsOf(amount);
  return settings.currency_decimals === '0' ? sql`((${hundredths} + 50) / 100)` : hundredths;
}

/** The sales that were placed in the span. */
export function salesIn(ctx: Context, { from, to }: Span): SelectQueryBuilder<Tables, 'orders', object> {
  return db(ctx).selectFrom('orders').where('placed_at', '>=', from).where('placed_at', '<', to).where(isSale(ctx));
}

/** The span's refunds, cancellations and losses, whenever their orders were placed. */
export function changesIn(
  ctx: Context,
  { from, to }: Span,
): SelectQueryBuilder<Tables, 'sale_changes' | 'orders', object> {
  return db(ctx)
    .selectFrom('sale_changes')
    .innerJoin('orders', 'orders.id', 'sale_changes.order_id')
    .where('at', '>=', from)
    .where('at', '<', to)
    .where(isSale(ctx));
}

export async function salesTotalIn(ctx: Context, span: Span): Promise<Sales> {
  const { orders, placed } = await salesIn(ctx, span)
    .select((row) => [row.fn.countAll<number>().as('orders'), hundredthsOf(FIRST_TOTAL).as('placed')])
    .executeTakeFirstOrThrow();
  const { changed } = await changesIn(ctx, span)
    .select((row) => hundredthsOf(row.ref('amount')).as('changed'))
    .executeTakeFirstOrThrow();
  return { orders, sales: fromHundredths(ctx, placed + changed) };
}

/** The orders that will be sales once they are paid, and what is still to come for them. */
export function awaitingPaymentIn(ctx: Context, { from, to }: Span): Promise<Sales> {
  return db(ctx)
    .selectFrom('orders')
    .select((row) => [
      row.fn.countAll<number>().as('orders'),
      salesOf(ctx, sql`case when ${BALANCE_DUE} > 0 then ${BALANCE_DUE} else 0 end`).as('sales'),
    ])
    .where('placed_at', '>=', from)
    .where('placed_at', '<', to)
    .where('fulfilment', '=', 'waiting')
    .where('payment', 'in', ['unpaid', 'partly-paid', 'processing', 'failed'])
    .where(inShopCurrency(ctx))
    .executeTakeFirstOrThrow();
}
