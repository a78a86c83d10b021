import type { Migrating } from '../db/migrate';

/** The top products are added up from this index alone, and now go by kit. */
export async function up({ db, index }: Migrating): Promise<void> {
  await db.schema.dropIndex('order_groups_order_id_product_id_total_name').execute();
  await index('order_groups', 'order_id', 'product_id', 'kit_product_id', 'total', 'name');
}
