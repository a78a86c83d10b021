import { partOf, required } from '../db/columns';
import type { Migrating } from '../db/migrate';

export async function up({ numberedTable, index }: Migrating): Promise<void> {
  await numberedTable('club_payouts')
    .addColumn('club_id', 'bigint', partOf('clubs.id'))
    .addColumn('store_id', 'bigint', required)
    .addColumn('version', 'text', required)
    .addColumn('currency', 'text', required)
    .addColumn('brought_forward', 'bigint', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('carried_forward', 'bigint', required)
    .addColumn('reference', 'text', required)
    .addColumn('paid_at', 'bigint', required)
    .addColumn('undone_at', 'bigint')
    .addUniqueConstraint('club_payouts_version', ['club_id', 'version'])
    .execute();

  await numberedTable('club_earnings')
    .addColumn('order_id', 'bigint', partOf('orders.id'))
    .addColumn('club_id', 'bigint', required)
    .addColumn('store_id', 'bigint', required)
    .addColumn('position', 'integer', required)
    .addColumn('item', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('count', 'integer', required)
    .addColumn('amount', 'bigint', required)
    .addColumn('currency', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('payout_id', 'bigint')
    .execute();
  await index('club_earnings', 'order_id');
  await index('club_earnings', 'store_id');
  await index('club_earnings', 'club_id', 'payout_id');
}
