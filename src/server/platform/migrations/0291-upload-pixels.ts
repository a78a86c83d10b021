import type { Migrating } from '../db/migrate';

export async function up({ db }: Migrating): Promise<void> {
  for (const side of ['width', 'height']) await db.schema.alterTable('uploads').addColumn(side, 'integer').execute();
}
