import type { Migrating } from '../db/migrate';

export async function up({ db }: Migrating): Promise<void> {
  await db.schema.alterTable('kits').addColumn('set_prices', 'text').execute();
}
