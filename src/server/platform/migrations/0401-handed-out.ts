import { sql } from 'kysely';
import type { Migrating } from '../db/migrate';

/** When an order's sheet or files first left the shop's screens. Of earlier ones, only a printed sheet is known. */
export async function up({ db }: Migrating): Promise<void> {
  await db.schema.alterTable('orders').addColumn('handed_out_at', 'bigint').execute();
  await sql`
    update orders set handed_out_at = (select at from job_sheets where order_id = orders.id)
    where id in (select order_id from job_sheets)`.execute(db);
}
