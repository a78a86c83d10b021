import { partOf } from '../db/columns';
import type { Migrating } from '../db/migrate';

export async function up({ db, index }: Migrating): Promise<void> {
  await db.schema
    .createTable('former_store_slugs')
    .addColumn('slug', 'text', (column) => column.primaryKey())
    .addColumn('store_id', 'bigint', partOf('stores.id'))
    .execute();
  await index('former_store_slugs', 'store_id');
}
