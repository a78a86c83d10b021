import type { Selectable } from 'kysely';
import { groupBy } from '~/core/lists/group-by';
import type { Order } from '~/core/orders/order';
import type { Context } from '../../platform/context';
import type { Tables } from '../../platform/db/tables';
import { fingerprint, sameSecret } from '../../platform/tokens';
import { creditsOf, isOfChange } from './credits';
import { shipmentsById } from './shipments';
import { db } from './tables';
import { unitFromRow } from './units';

type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;

export async function orderById(ctx: Context, id: number): Promise<Order | null> {
  return (await ordersById(ctx, [id]))[0] ?? null;
}

/** Oldest first. */
export async function ordersById(ctx: Context, ids: readonly number[]): Promise<Order[]> {
  const rows = await db(ctx).selectFrom('orders').selectAll().where('id', 'in', ids).orderBy('id').execute();
  if (rows.length === 0) return [];
  const groups = await db(ctx)
    .selectFrom('order_groups')
    .selectAll()
    .where('order_id', 'in', ids)
    .orderBy('position')
    .execute();
  const lines = await db(ctx)
    .selectFrom('order_lines')
    .selectAll()
    .where('order_id', 'in', ids)
    .orderBy('position')
    .execute();
  const groupsOf = groupBy(groups, (group) => group.order_id);
  const linesOf = groupBy(lines, (line) => line.order_id);
  const units = await db(ctx)
    .selectFrom('order_units')
    .selectAll()
    .where('order_id', 'in', ids)
    .orderBy('group_position')
    .orderBy('number')
    .execute();
  const unitsOf = groupBy(units, (unit) => unit.order_id);
  const shipmentIds = (of: typeof units) =>
    [...new Set(of.flatMap(({ shipment_id }) => shipment_id ?? []))].sort((a, b) => a - b);
  const shipments = await shipmentsById(ctx, shipmentIds(units));
  const credited = rows.flatMap(({ id, revision }) =>
    revision > 1 && unitsOf.get(id)?.some(({ credit_id }) => credit_id !== null) ? id : [],
  );
  const credits = credited.length > 0 ? await creditsOf(ctx, ...credited) : [];
  const ofChanges = new Set<number | null>(credits.filter(isOfChange).map(({ id }) => id));
  return rows.map((row) => {
    const own = unitsOf.get(row.id) ?? [];
    return {
      ...fromRows(row, groupsOf.get(row.id) ?? [], linesOf.get(row.id) ?? []),
      units: own.map(unitFromRow).map((unit) => (ofChanges.has(unit.creditId) ? { ...unit, removed: true } : unit)),
      shipments: shipmentIds(own).flatMap((id) => shipments.get(id) ?? []),
    };
  });
}

function fromRows(
  row: Row<'orders'>,
  groups: Row<'order_groups'>[],
  lines: Row<'order_lines'>[],
): Omit<Order, 'units' | 'shipments'> {
  const linesOf = groupBy(lines, (line) => line.group_position);
  return {
    id: row.id,
    origin: row.origin,
    revision: row.revision,
    language: row.language,
    accessKey: row.access_key,
    placedAt: row.placed_at,
    accountId: row.account_id,
    customerId: row.customer_id,
    email: row.email,
    phone: row.phone,
    billing: JSON.parse(row.billing),
    shipping: row.shipping === null ? null : JSON.parse(row.shipping),
    note: row.note,
    paymentMethod: row.payment_method,
    payment: row.payment,
    fulfilment: row.fulfilment,
    received: row.received,
    refunded: row.refunded,
    credited: row.credited,
    paidAt: row.paid_at,
    releasedAt: row.released_at,
    startedAt: row.started_at,
    cancelledAt: row.cancelled_at,
    charges: JSON.parse(row.charges),
    dispatchOn: row.dispatch_on,
    ...(row.dispatch_terms !== null && { dispatchTerms: JSON.parse(row.dispatch_terms) }),
    ...(row.transfer_by !== null && { transferBy: row.transfer_by }),
    ...(row.reopened_at !== null && { reopenedAt: row.reopened_at }),
    ...(row.deposit !== null && { deposit: row.deposit }),
    ...(row.purchase_order !== null && { purchaseOrder: row.purchase_order }),
    ...(row.pay_days !== null && { payDays: row.pay_days }),
    ...(row.tax_exemption !== null && { taxExemption: row.tax_exemption }),
    ...(row.on_terms === 1 && { onTerms: true }),
    ...(row.due_on !== null && { dueOn: row.due_on }),
    ...(row.store !== null && { store: JSON.parse(row.store) }),
    ...(row.gathering === 1 && { isGathering: true }),
    currency: JSON.parse(row.currency),
    totals: JSON.parse(row.totals),
    shippingTax: row.shipping_tax,
    groups: groups.map(({ product_id, name, total, details, position }) => ({
      ...JSON.parse(details),
      productId: product_id,
      name,
      total,
      lines: (linesOf.get(position) ?? []).map((line) => ({
        ...JSON.parse(line.details),
        id: line.id,
        variationId: line.variation_id,
        sku: line.sku,
        quantity: line.quantity,
        total: line.total,
      })),
    })),
  };
}

/** The order behind a private link. A wrong key and a wrong number look the same. */
export async function orderByLink(ctx: Context, id: number, accessKey: string): Promise<Order | null> {
  const order = await orderById(ctx, id);
  return order && sameSecret(accessKey, order.accessKey) ? order : null;
}

export async function orderByCheckoutKey(ctx: Context, cartId: string, key: string): Promise<Order | null> {
  const row = await db(ctx)
    .selectFrom('orders')
    .select('id')
    .where('checkout_key', '=', key)
    .where('cart_id', '=', cartId)
    .executeTakeFirst();
  return row ? orderById(ctx, row.id) : null;
}

export interface CheckoutState {
  /** The same on every reload and in every tab, until an order is placed with it. */
  key: string;
  lastOrder: Pick<Order, 'id' | 'accessKey' | 'placedAt'> | null;
}

export async function checkoutState(ctx: Context, cartId: string): Promise<CheckoutState> {
  const lastOrder = await db(ctx)
    .selectFrom('orders')
    .select(['id', 'access_key as accessKey', 'placed_at as placedAt'])
    .where('cart_id', '=', cartId)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return { key: fingerprint(`checkout ${cartId} ${lastOrder?.id ?? 0}`), lastOrder: lastOrder ?? null };
}

/** The order with that number, if it is the last that the cart placed. */
export async function lastOrderOf(ctx: Context, cartId: string, number: string): Promise<Order | null> {
  const { lastOrder } = await checkoutState(ctx, cartId);
  return lastOrder && String(lastOrder.id) === number ? orderById(ctx, lastOrder.id) : null;
}
