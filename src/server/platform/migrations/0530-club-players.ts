import { blank, partOf, required, unique, zero } from '../db/columns';
import type { Migrating } from '../db/migrate';

export async function up({ numberedTable, index }: Migrating): Promise<void> {
  await numberedTable('club_players')
    .addColumn('club_id', 'bigint', partOf('clubs.id'))
    .addColumn('squad', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('number', 'text', blank)
    .addColumn('number_after', 'bigint', zero)
    .addColumn('size', 'text', blank)
    .addColumn('size_after', 'bigint', zero)
    .addColumn('listed', 'integer', zero)
    .addColumn('link_key', 'text', unique)
    .addUniqueConstraint('club_players_identity', ['club_id', 'squad', 'name_key'])
    .execute();

  // No key points at the player: removing one would then wait for, and could deadlock with, a refund of their order.
  await numberedTable('player_items')
    .addColumn('order_id', 'bigint', partOf('orders.id'))
    .addColumn('club_id', 'bigint', required)
    .addColumn('store_id', 'bigint', required)
    .addColumn('player_id', 'bigint')
    .addColumn('position', 'integer', required)
    .addColumn('product_id', 'bigint', required)
    .addColumn('item', 'text', required)
    .addColumn('parts', 'text', required)
    .addColumn('squad', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('printed', 'text', required)
    .addColumn('number', 'text', required)
    .addColumn('size', 'text', required)
    .addColumn('count', 'integer', required)
    .addColumn('state', 'text', required)
    .execute();
  await index('player_items', 'order_id');
  await index('player_items', 'player_id');
  await index('player_items', 'store_id');
  await index('player_items', 'club_id', 'squad', 'number');

  await numberedTable('number_holds')
    .addColumn('group_id', 'bigint', partOf('cart_groups.id'))
    .addColumn('club_id', 'bigint', required)
    .addColumn('squad', 'text', required)
    .addColumn('number', 'text', required)
    .addColumn('name_key', 'text', required)
    .addColumn('ends_at', 'bigint', required)
    .execute();
  await index('number_holds', 'group_id');
  await index('number_holds', 'club_id', 'squad', 'number');
}
