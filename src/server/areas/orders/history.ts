import { groupBy } from '~/core/lists/group-by';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import type { OrderEvent } from './tables';
import { db } from './tables';

export async function recordEvent(tx: Transaction, orderId: number, given: Omit<OrderEvent, 'at'>): Promise<void> {
  const { replaced = [], ...event } = given;
  const { id } = await db(tx)
    .insertInto('order_history')
    .values({ order_id: orderId, at: tx.now(), ...event })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (replaced.length === 0) return;
  const stored = db(tx)
    .selectFrom('uploads')
    .where(
      'id',
      'in',
      replaced.map((upload) => upload.id),
    );
  await db(tx)
    .insertInto('replaced_artwork')
    .columns(['event_id', 'upload_id'])
    .expression(stored.select((row) => [row.lit(id).as('event_id'), 'id']))
    .execute();
}

/** Oldest first. */
export async function orderHistory(ctx: Context, orderId: number): Promise<OrderEvent[]> {
  const own = db(ctx).selectFrom('order_history').where('order_id', '=', orderId);
  const events = await own.select(['id', 'at', 'actor', 'kind', 'value', 'detail']).orderBy('id').execute();
  const artwork = await db(ctx)
    .selectFrom('replaced_artwork')
    .innerJoin('uploads', 'uploads.id', 'upload_id')
    .select(['event_id', 'id', 'name', 'size'])
    .where('event_id', 'in', own.select('id'))
    .orderBy('created_at')
    .execute();
  const artworkOf = groupBy(artwork, (row) => row.event_id);
  return events.map(({ id, ...event }) => {
    const replaced = artworkOf.get(id)?.map(({ event_id: _, ...upload }) => upload);
    return { ...event, ...(replaced && { replaced }) };
  });
}

export interface Cause {
  actor: string;
  detail?: string | undefined;
  /** What a note is about: money that came or went back, or an amount taken off the total. */
  topic?: 'payment' | 'refund' | 'credit' | undefined;
}

/** Adds to the history something that changes no state. */
export function addNote(tx: Transaction, orderId: number, { actor, detail = '', topic }: Cause): Promise<void> {
  return recordEvent(tx, orderId, { actor, kind: 'note', value: topic ?? '', detail });
}
