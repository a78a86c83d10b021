import type { Migrating } from '../db/migrate';

export async function up({ db }: Migrating): Promise<void> {
  await db.schema.alterTable('orders').addColumn('dispatch_terms', 'text').execute();
}
