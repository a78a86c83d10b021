import { sql } from 'kysely';
import type { Migrating } from '../db/migrate';

/** When an order's sheet or files first left the shop's screens. Nothing says that an open order's did not, so they count as out. */
export async function up({ db }: Migrating): Promise<void> {
  await db.schema.alterTable('orders').addColumn('handed_out_at', 'bigint').execute();
  await sql`
    update orders set handed_out_at = placed_at
    where fulfilment in ('waiting', 'ready', 'making', 'partly-shipped')`.execute(db);
}
