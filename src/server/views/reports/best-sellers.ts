import { sql } from 'kysely';
import { type Money, sum } from '~/core/money/money';
import type { Span } from '~/core/office/periods';
import type { OrderGroup } from '~/core/orders/order';
import type { OrderCharge } from '~/core/orders/units';
import { NO_PRODUCT } from '~/core/quotations/free-lines';
import type { Context } from '../../platform/context';
import { sumOf } from '../../platform/db/sums';
import { db } from '../db';
import { fromHundredths, hundredthsOf, inHundredths, salesIn } from './sales';

export interface BestSeller {
  id: number;
  name: string;
  units: number;
  /** With options and fees, before coupons. */
  sales: Money;
  /** False once the product is deleted. */
  exists: boolean;
}

/** A kit's garments count as the kit, and not as their own products too. */
const SOLD_AS = sql<number>`coalesce(sold.kit_product_id, sold.product_id)`;
/** A kit counts once for each player, by the garment that every player has. */
const COUNTS = sql<number>`case when sold.kit_product_id is null then 1 when sold.details like '%"leads":true%' then 1 else 0 end`;

/** Of the goods that were ordered in the span, those that were neither refunded nor cancelled since. */
export async function bestSellers(ctx: Context, span: Span, most: number): Promise<BestSeller[]> {
  const sold = await groupsSold(ctx, span)
    .select((row) => [
      SOLD_AS.as('id'),
      row.fn.max('sold.name').as('name'),
      hundredthsOf(row.ref('sold.total')).as('sales'),
    ])
    .groupBy(SOLD_AS)
    .execute();
  const refunded = await refundedByProduct(ctx, span);
  const leading = sold
    .map((row) => ({ ...row, sales: row.sales - (refunded.get(row.id)?.sales ?? 0) }))
    .sort((a, b) => b.sales - a.sales || a.id - b.id)
    .slice(0, most);
  if (leading.length === 0) return [];

  const ids = leading.map(({ id }) => id);
  const counts = await groupsSold(ctx, span)
    .innerJoin('order_lines as line', (join) =>
      join.onRef('line.order_id', '=', 'sold.order_id').onRef('line.group_position', '=', 'sold.position'),
    )
    .select([SOLD_AS.as('id'), sumOf(sql<number>`line.quantity * ${COUNTS}`).as('units')])
    .where(SOLD_AS, 'in', ids)
    .groupBy(SOLD_AS)
    .execute();
  const current = await db(ctx).selectFrom('products').select(['id', 'name']).where('id', 'in', ids).execute();
  for (const row of leading.filter(({ id }) => !current.some((product) => product.id === id))) {
    row.name = (await kitNameIn(ctx, span, row.id)) ?? row.name;
  }
  return leading
    .map((row) => {
      const product = current.find(({ id }) => id === row.id);
      const units = (counts.find(({ id }) => id === row.id)?.units ?? 0) - (refunded.get(row.id)?.units ?? 0);
      return { ...row, ...product, sales: fromHundredths(ctx, row.sales), units, exists: product !== undefined };
    })
    .filter(({ units, sales }) => units > 0 || sales > 0);
}

/** What a kit that has been deleted was sold as. */
async function kitNameIn(ctx: Context, span: Span, id: number): Promise<string | undefined> {
  const found = await groupsSold(ctx, span).select('sold.details').where('kit_product_id', '=', id).limit(1).execute();
  const [group]: Pick<OrderGroup, 'kit'>[] = found.map(({ details }) => JSON.parse(details));
  return group?.kit?.name;
}

function groupsSold(ctx: Context, span: Span) {
  return salesIn(ctx, span)
    .where('fulfilment', '!=', 'cancelled')
    .where('payment', '!=', 'refunded')
    .innerJoin('order_groups as sold', 'sold.order_id', 'orders.id')
    .where('sold.product_id', '!=', NO_PRODUCT);
}

/** Units and fees at what they were sold for, in hundredths. A garment that replaces another was never sold. */
async function refundedByProduct(ctx: Context, span: Span): Promise<Map<number, { units: number; sales: number }>> {
  const changed = db(ctx).selectFrom('order_changes').select('order_id');
  const credited = groupsSold(ctx, span).where((row) => row('credited', '>', 0).or('orders.id', 'in', changed));
  const units = await credited
    .innerJoin('order_units as unit', (join) =>
      join.onRef('unit.order_id', '=', 'sold.order_id').onRef('unit.group_position', '=', 'sold.position'),
    )
    .leftJoin('credits', 'credits.id', 'unit.credit_id')
    .where((row) => row('credited_at', 'is not', null).or('unit.remake_of', '!=', row.ref('unit.number')))
    .select((row) => [
      SOLD_AS.as('id'),
      sumOf(sql<number>`unit.count * ${COUNTS}`).as('units'),
      hundredthsOf(row.ref('unit.amount')).as('sales'),
    ])
    .groupBy(SOLD_AS)
    .execute();
  const totals = new Map(units.map(({ id, ...figures }) => [id, figures]));

  const withFees = await credited
    .select((row) => [SOLD_AS.as('id'), 'sold.position', 'charges', inHundredths(row.lit(1)).as('scale')])
    .where('charges', 'like', '%"fee.%')
    .execute();
  for (const { id, position, charges, scale } of withFees) {
    const all: OrderCharge[] = JSON.parse(charges);
    const fees = all.filter(({ group, creditId }) => group === position && creditId !== null);
    const { units = 0, sales = 0 } = totals.get(id) ?? {};
    totals.set(id, { units, sales: sales + scale * sum(fees.map(({ amount }) => amount)) });
  }
  return totals;
}
