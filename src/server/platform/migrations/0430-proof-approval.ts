import { partOf, required } from '../db/columns';
import type { Migrating } from '../db/migrate';

/** Where each garment's proof stands with the customer, and what they answered. */
export async function up({ db, numberedTable, index }: Migrating): Promise<void> {
  await db.schema.alterTable('order_units').addColumn('approval', 'text').execute();
  await numberedTable('proof_answers')
    .addColumn('order_id', 'bigint', partOf('orders.id'))
    .addColumn('at', 'bigint', required)
    .addColumn('actor', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('answer', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('count', 'integer', required)
    .addColumn('note', 'text', required)
    .execute();
  await index('proof_answers', 'order_id');
}
