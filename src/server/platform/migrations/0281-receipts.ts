import { primary, required } from '../db/columns';
import type { Migrating } from '../db/migrate';

export async function up({ db, index }: Migrating): Promise<void> {
  await db.schema
    .createTable('receipts')
    .addColumn('id', 'text', primary)
    .addColumn('visitor_id', 'text', required)
    .addColumn('keyed', 'integer', required)
    .addColumn('outcome', 'text', required)
    .addColumn('created_at', 'bigint', required)
    .execute();
  for (const column of ['visitor_id', 'created_at']) await index('receipts', column);
}
