import { primary, required } from '../db/columns';
import type { Migrating } from '../db/migrate';

export async function up({ db }: Migrating): Promise<void> {
  await db.schema
    .createTable('page_fonts')
    .addColumn('key', 'text', primary)
    .addColumn('name', 'text', required)
    .addColumn('format', 'text', required)
    .addColumn('measures', 'text', required)
    .addColumn('seen_at', 'bigint', required)
    .execute();
}
