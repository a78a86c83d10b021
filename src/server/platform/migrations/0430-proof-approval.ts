import type { Migrating } from '../db/migrate';

/** Where each garment's proof stands with the customer. */
export async function up({ db }: Migrating): Promise<void> {
  await db.schema.alterTable('order_units').addColumn('approval', 'text').execute();
}
