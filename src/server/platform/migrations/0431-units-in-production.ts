import { sql } from 'kysely';
import { zero } from '../db/columns';
import type { Migrating } from '../db/migrate';

/** Each garment goes into production by itself. Nothing says which of a begun order's have, so they all count. */
export async function up({ db }: Migrating): Promise<void> {
  await db.schema.alterTable('order_units').addColumn('in_production', 'integer', zero).execute();
  await sql`
    update order_units set in_production = 1
    where order_id in (
      select id from orders
      where fulfilment in ('waiting', 'ready', 'making', 'partly-shipped')
        and (handed_out_at is not null or started_at is not null or fulfilment = 'partly-shipped'))`.execute(db);
  await db.schema.alterTable('orders').dropColumn('handed_out_at').execute();
}
