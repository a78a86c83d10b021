import { blank, mayPointTo, partOf, primary, required, unique, zero } from '../db/columns';
import type { Migrating } from '../db/migrate';

/** Staff's draft orders and quotes, with their history, and whose cart is being used to edit one's goods. */
export async function up({ db, numberedTable, index }: Migrating): Promise<void> {
  await numberedTable('quotations')
    .addColumn('access_key', 'text', unique)
    .addColumn('cart_id', 'text', unique)
    .addColumn('visitor_id', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('waits_for_shop', 'integer', zero)
    .addColumn('revision', 'integer', zero)
    .addColumn('version', 'integer', zero)
    .addColumn('customer_id', 'bigint', mayPointTo('customers.id'))
    .addColumn('email', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('details', 'text', required)
    .addColumn('decimals', 'integer', required)
    .addColumn('proposal', 'text')
    .addColumn('picture_ids', 'text', blank)
    .addColumn('total', 'bigint')
    .addColumn('currency', 'text')
    .addColumn('expires_on', 'text')
    .addColumn('sent_at', 'bigint')
    .addColumn('order_id', 'bigint', mayPointTo('orders.id'))
    .addColumn('created_at', 'bigint', required)
    .addColumn('updated_at', 'bigint', required)
    .execute();
  for (const column of ['visitor_id', 'status', 'customer_id', 'email', 'order_id']) await index('quotations', column);

  await numberedTable('quotation_events')
    .addColumn('quotation_id', 'bigint', partOf('quotations.id'))
    .addColumn('at', 'bigint', required)
    .addColumn('actor', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('revision', 'integer', required)
    .addColumn('detail', 'text', required)
    .execute();
  await index('quotation_events', 'quotation_id');

  await db.schema
    .createTable('quotation_edits')
    .addColumn('visitor_id', 'text', primary)
    .addColumn('quotation_id', 'bigint', partOf('quotations.id'))
    .addColumn('goods_mark', 'text', required)
    .addColumn('originals', 'text', required)
    .execute();
  await index('quotation_edits', 'quotation_id');
}
