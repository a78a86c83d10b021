import { type RawBuilder, sql } from 'kysely';
import { unitKey } from '~/core/orders/units';
import type { Progress } from '~/core/production/progress';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { db } from './tables';

export interface ProgressInBrief {
  /** Items of the job that are ticked and were not corrected since. */
  made: number;
  /** Items that are still to be made or sent. */
  left: number;
  shipped: number;
  /** Those of `left` that are made for a second time. */
  remakes: number;
  sheet: 'unprinted' | 'printed' | 'outdated';
}

/** Reads none of the order's goods, so an open screen can ask every few seconds. */
export async function progressOf(ctx: Context, orderId: number): Promise<Progress> {
  const order = await db(ctx)
    .selectFrom('orders')
    .select(['fulfilment', 'revision'])
    .where('id', '=', orderId)
    .executeTakeFirst();
  if (!order) throw new Refusal(`There is no order ${orderId}.`);

  const touched = await db(ctx)
    .selectFrom('order_units')
    .select(['group_position as group', 'number', 'revision', 'made_at', 'made_by', 'made_outdated'])
    .where('order_id', '=', orderId)
    .where((row) => row('revision', '>', 1).or('made_at', 'is not', null))
    .execute();
  const printed = await db(ctx)
    .selectFrom('job_sheets')
    .select(['revision', 'at', 'actor'])
    .where('order_id', '=', orderId)
    .executeTakeFirst();
  const progress: Progress = { ...order, corrected: {}, ticks: {}, printed: printed ?? null };
  for (const { revision, made_at: at, made_by, made_outdated, ...unit } of touched) {
    if (revision > 1) progress.corrected[unitKey(unit)] = revision;
    if (at !== null) progress.ticks[unitKey(unit)] = { at, actor: made_by ?? '', outdated: made_outdated === 1 };
  }
  return progress;
}

export async function progressInBrief(
  ctx: Context,
  orderIds: readonly number[],
): Promise<(orderId: number) => ProgressInBrief> {
  const ids = [0, ...orderIds];
  const itemsWhere = (condition: RawBuilder<unknown>) => sql<number>`sum(case when ${condition} then count else 0 end)`;
  const inJob = sql`shipment_id is null and credit_id is null`;
  const counts = await db(ctx)
    .selectFrom('order_units')
    .select([
      'order_id',
      itemsWhere(sql`${inJob} and made_at is not null and made_outdated = 0`).as('made'),
      itemsWhere(inJob).as('left'),
      itemsWhere(sql`${inJob} and remake_of is not null`).as('remakes'),
      itemsWhere(sql`shipment_id is not null`).as('shipped'),
    ])
    .where('order_id', 'in', ids)
    .groupBy('order_id')
    .execute();
  const sheets = await db(ctx)
    .selectFrom('job_sheets')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['order_id', 'job_sheets.revision as printed', 'orders.revision'])
    .where('order_id', 'in', ids)
    .execute();

  return (orderId) => {
    const sheet = sheets.find(({ order_id }) => order_id === orderId);
    const { made = 0, left = 0, shipped = 0, remakes = 0 } = counts.find(({ order_id }) => order_id === orderId) ?? {};
    return {
      ...{ made, left, shipped, remakes },
      sheet: !sheet ? 'unprinted' : sheet.printed < sheet.revision ? 'outdated' : 'printed',
    };
  };
}
