import { sql } from 'kysely';
import { partOf, required, zero } from '../db/columns';
import type { Migrating } from '../db/migrate';

/** What was done to an order after it was placed, and what it was before any of that. */
export async function up({ db, numberedTable, index }: Migrating): Promise<void> {
  await numberedTable('order_changes')
    .addColumn('order_id', 'bigint', partOf('orders.id'))
    .addColumn('key', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('at', 'bigint', required)
    .addColumn('actor', 'text', required)
    .addColumn('reason', 'text', required)
    .addColumn('entries', 'text', required)
    .addColumn('difference', 'text', required)
    .addColumn('waived', 'bigint', required)
    .addColumn('settlement', 'text')
    .addColumn('refund', 'bigint', required)
    .addUniqueConstraint('order_changes_order_id_key', ['order_id', 'key'])
    .execute();
  await index('order_changes', 'at');

  await db.schema
    .createTable('order_originals')
    .addColumn('order_id', 'bigint', (column) => partOf('orders.id')(column).primaryKey())
    .addColumn('sale', 'text', required)
    .execute();

  const units = db.schema.alterTable('order_units');
  await units.addColumn('waived', 'bigint', zero).execute();
  await units.addColumn('awaits_payment', 'integer', zero).execute();
  await units.addColumn('remake_of', 'integer').execute();

  const orders = db.schema.alterTable('orders');
  await orders.addColumn('total_changed', 'bigint', zero).execute();
  await orders.addColumn('reopened_at', 'bigint').execute();
  await sql`drop index orders_sales`.execute(db);
  await sql`create index orders_sales on orders (placed_at, currency_code, fulfilment, payment, paid_at, cancelled_at,
    received, refunded, credited, total, total_changed, currency)`.execute(db);
}
