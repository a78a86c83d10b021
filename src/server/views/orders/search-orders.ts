import { setImmediate } from 'node:timers/promises';
import { type SelectQueryBuilder, sql } from 'kysely';
import { groupBy } from '~/core/lists/group-by';
import { sum } from '~/core/money/money';
import { PAGE_SIZE, type Paged } from '~/core/office/paging';
import { type Span, spanOfDay } from '~/core/office/periods';
import type { Order } from '~/core/orders/order';
import type { FulfilmentState, PaymentState } from '~/core/orders/states';
import { IN_HOUSE, QUEUED } from '~/core/orders/states';
import { BALANCE_DUE, ordersById } from '../../areas/orders';
import type { Context } from '../../platform/context';
import { pageOf } from '../../platform/db/lists';
import type { Tables } from '../../platform/db/tables';
import { db } from '../db';
import type { ListedOrder } from './list-orders';
import { readSearch } from './search-terms';

const BATCH = 200;

export interface OrderQuery {
  search?: string | undefined;
  payment?: PaymentState | undefined;
  /** `open` is all that is to be made or is being made. */
  status?: FulfilmentState | 'open' | 'flagged' | 'balance-due' | undefined;
  /** The first and last day, by the shop's clock. */
  from?: string | undefined;
  to?: string | undefined;
  customerId?: number | undefined;
  /** A club store's id. */
  store?: number | undefined;
  /** Only orders with a credit or a refund in this span. */
  refundedIn?: Span | undefined;
  /** Whether the search also looks at what production is not shown: hidden inputs and the e-mail address. */
  withHidden?: boolean | undefined;
}

/** Holds no price. */
export interface WorkRow extends Pick<Order, 'id' | 'placedAt' | 'fulfilment' | 'dispatchOn'> {
  name: string;
  pickup: boolean;
  products: string[];
  units: number;
}

export type OrderRow = WorkRow & ListedOrder;

/** An order that waits for its money, or is being made, can wait for a proof as well. */
const hasUnapproved = sql<boolean>`exists (select 1 from order_units where order_id = orders.id
  and approval in ('awaited', 'declined') and shipment_id is null and credit_id is null)`;

function matching(ctx: Context, query: OrderQuery) {
  const { search, payment, status, from, to, customerId, refundedIn, withHidden = false } = query;
  let found = db(ctx).selectFrom('orders');
  if (payment) found = found.where('payment', '=', payment);
  if (status === 'flagged') found = found.where('flagged', '=', 1);
  else if (status === 'balance-due')
    found = found.where('payment', '=', 'partly-paid').where('cancelled_at', 'is', null);
  else if (status === 'approval') found = found.where('fulfilment', 'in', IN_HOUSE).where(hasUnapproved);
  else if (status) found = found.where('fulfilment', 'in', status === 'open' ? QUEUED : [status]);
  if (from) found = found.where('placed_at', '>=', spanOfDay(from, ctx.settings.time_zone).from);
  if (to) found = found.where('placed_at', '<', spanOfDay(to, ctx.settings.time_zone).to);
  if (query.store) found = found.where('store_id', '=', query.store);
  if (customerId) found = found.where('customer_id', '=', customerId);
  if (refundedIn) found = found.where('id', 'in', refunded(ctx, refundedIn));
  if (!search) return found;

  const { number, test } = readSearch(search, withHidden);
  const matches = db(ctx)
    .selectFrom('order_search')
    .select('order_id')
    .where((row) => row.or([...(test ? [test] : []), row('order_id', '=', number ?? 0)]));
  // The orders in hand are few, so it is quicker to read their words than everyone's.
  return status && status !== 'shipped' && status !== 'delivered'
    ? found.where(({ exists }) => exists(matches.where('order_id', '=', sql.ref<number>('orders.id'))))
    : found.where('id', 'in', matches);
}

/** A search reads every order's words, so it is not run once to count and again to list. */
async function pageOfFound<Row>(
  found: SelectQueryBuilder<Tables, 'orders', Row>,
  { search }: OrderQuery,
  wanted: number,
): Promise<Paged<Row>> {
  if (!search) return pageOf(found, wanted);
  const all = await found.clearSelect().select('id').$castTo<{ id: number }>().execute();
  const page = Math.max(1, Math.min(wanted, Math.ceil(all.length / PAGE_SIZE)));
  const ids = all.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map(({ id }) => id);
  const rows = await found
    .clearWhere()
    .where('id', 'in', [0, ...ids])
    .execute();
  return { rows: rows as Row[], page, total: all.length };
}

function refunded(ctx: Context, { from, to }: Span) {
  const credits = db(ctx).selectFrom('credits').where('credited_at', '>=', from).where('credited_at', '<', to);
  const refunds = db(ctx).selectFrom('refunds').where('created_at', '>=', from).where('created_at', '<', to);
  return credits.select('order_id').unionAll(refunds.select('order_id'));
}

/** The order whose number was typed goes before those that have it on a shirt. */
function numberFirst<Row>(found: SelectQueryBuilder<Tables, 'orders', Row>, { search = '' }: OrderQuery) {
  const { number } = readSearch(search, false);
  return number === null ? found : found.orderBy(sql`id = ${number}`, 'desc');
}

export async function countOrders(ctx: Context, query: OrderQuery): Promise<number> {
  const counting = matching(ctx, query).select((row) => row.fn.countAll<number>().as('count'));
  return (await counting.executeTakeFirstOrThrow()).count;
}

const WORK_COLUMNS = [
  'id',
  'placed_at as placedAt',
  'fulfilment',
  'dispatch_on as dispatchOn',
  'name',
  'totals',
] as const;

/** Newest first. */
export async function searchOrders(ctx: Context, query: OrderQuery, page: number): Promise<Paged<OrderRow>> {
  const found = matching(ctx, query)
    .select(WORK_COLUMNS)
    .select([
      'payment_method as paymentMethod',
      'payment',
      'total',
      'currency',
      'flagged',
      BALANCE_DUE.as('balanceDue'),
    ]);
  const paged = await withGoods(ctx, await pageOfFound(numberFirst(found, query).orderBy('id', 'desc'), query, page));
  const rows = paged.rows.map(({ currency, flagged, ...row }) => ({
    ...row,
    currency: JSON.parse(currency),
    flagged: flagged === 1,
  }));
  return { ...paged, rows };
}

/** What is due first comes first; of what has left, the newest. */
export async function workQueue(ctx: Context, query: OrderQuery, page: number): Promise<Paged<WorkRow>> {
  const found = numberFirst(matching(ctx, query).select(WORK_COLUMNS), query);
  const sorted =
    query.status === 'shipped' || query.status === 'delivered'
      ? found.orderBy('id', 'desc')
      : found.orderBy('dispatch_on', (order) => order.asc().nullsLast()).orderBy('id');
  return withGoods(ctx, await pageOfFound(sorted, query, page));
}

/** Oldest first, and never all in memory at once. */
export async function* ordersInBatches(ctx: Context, query: OrderQuery): AsyncGenerator<Order[]> {
  const ids = (await matching(ctx, query).select('id').orderBy('id').execute()).map(({ id }) => id);
  for (let at = 0; at < ids.length; at += BATCH) {
    yield await ordersById(ctx, ids.slice(at, at + BATCH));
    // SQLite answers without ever waiting, so shoppers would not get a turn.
    await setImmediate();
  }
}

async function withGoods<Row extends { id: number; totals: string }>(ctx: Context, paged: Paged<Row>) {
  const ids = [0, ...paged.rows.map(({ id }) => id)];
  const groups = db(ctx).selectFrom('order_groups').select(['order_id', 'name']).where('order_id', 'in', ids);
  const lines = db(ctx).selectFrom('order_lines').select(['order_id', 'quantity']).where('order_id', 'in', ids);
  const groupsOf = groupBy(await groups.orderBy('position').execute(), (group) => group.order_id);
  const linesOf = groupBy(await lines.execute(), (line) => line.order_id);
  const rows = paged.rows.map(({ totals, ...row }) => ({
    ...row,
    pickup: Boolean((JSON.parse(totals) as Order['totals']).shipping?.pickup),
    products: [...new Set(groupsOf.get(row.id)?.map(({ name }) => name))],
    units: sum(linesOf.get(row.id)?.map(({ quantity }) => quantity) ?? []),
  }));
  return { ...paged, rows };
}
