import type { Migrating } from '../db/migrate';

/** Like `product_id`, it is no foreign key: an order outlives its products. */
export async function up({ db }: Migrating): Promise<void> {
  await db.schema.alterTable('order_groups').addColumn('kit_product_id', 'bigint').execute();
}
