import { sql } from 'kysely';
import { required } from '../db/columns';
import type { Migrating } from '../db/migrate';

/** Products that are here already were indexed by the first rules. The serving shop sees that, and indexes them again. */
export async function up({ db }: Migrating): Promise<void> {
  await db.schema
    .createTable('search_state')
    .addColumn('rules', 'integer', required)
    .addColumn('language', 'text', required)
    .addColumn('reached', 'bigint')
    .execute();
  await sql`insert into search_state (rules, language)
    select case when exists (select 1 from products) then 1 else 2 end, 'en'`.execute(db);
}
