import type { Migrating } from '../db/migrate';

export async function up({ db }: Migrating): Promise<void> {
  await db.schema.alterTable('uploads').addColumn('kept_until', 'bigint').execute();
}
