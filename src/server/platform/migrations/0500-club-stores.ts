import { sql } from 'kysely';
import { blank, mayPointTo, partOf, required, unique, zero } from '../db/columns';
import type { Migrating } from '../db/migrate';

export async function up({ db, numberedTable, index }: Migrating): Promise<void> {
  await numberedTable('clubs')
    .addColumn('name', 'text', required)
    .addColumn('crest_id', 'bigint', mayPointTo('pictures.id'))
    .addColumn('colors', 'text', required)
    .addColumn('contacts', 'text', required)
    .addColumn('squads', 'text', required)
    .addColumn('address', 'text', required)
    .addColumn('organiser_key', 'text', unique)
    .execute();

  await numberedTable('stores')
    .addColumn('club_id', 'bigint', partOf('clubs.id'))
    .addColumn('slug', 'text', unique)
    .addColumn('title', 'text', required)
    .addColumn('welcome', 'text', blank)
    .addColumn('published', 'integer', zero)
    .addColumn('listed', 'integer', zero)
    .addColumn('opens_at', 'bigint', required)
    .addColumn('closes_at', 'bigint')
    .addColumn('cutoff', 'text')
    .addColumn('passcode', 'text', blank)
    .addColumn('preview_key', 'text', unique)
    .addColumn('allows_home', 'integer', zero)
    .addColumn('unique_numbers', 'integer', zero)
    .addColumn('minimum_units', 'integer', zero)
    .execute();
  await index('stores', 'club_id');

  // As with a cart, no key points at the catalogue: an item whose product is gone is withheld, and the owner is told.
  await numberedTable('store_items')
    .addColumn('store_id', 'bigint', partOf('stores.id'))
    .addColumn('product_id', 'bigint', required)
    .addColumn('slug', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('choices', 'text', required)
    .addColumn('fixed', 'text', required)
    .addColumn('asked', 'text', required)
    .addColumn('price', 'bigint', required)
    .addColumn('share', 'text', required)
    .addUniqueConstraint('store_items_store_id_slug', ['store_id', 'slug'])
    .execute();

  await numberedTable('store_rounds')
    .addColumn('store_id', 'bigint', partOf('stores.id'))
    .addColumn('closed_at', 'bigint', required)
    .addColumn('outcome', 'text', required)
    .execute();
  await index('store_rounds', 'store_id');

  await db.schema.alterTable('cart_groups').addColumn('store_item_id', 'bigint').execute();
  const orders = db.schema.alterTable('orders');
  await orders.addColumn('store_id', 'bigint').execute();
  await orders.addColumn('store', 'text').execute();
  await orders.addColumn('gathering', 'integer', zero).execute();
  await orders.addColumn('round_id', 'bigint').execute();
  await sql`create index orders_store_id on orders (store_id) where store_id is not null`.execute(db);
  await sql`create index orders_gathering on orders (store_id, round_id) where gathering = 1`.execute(db);
  await db.schema.alterTable('coupons').addColumn('store_id', 'bigint').execute();
}
