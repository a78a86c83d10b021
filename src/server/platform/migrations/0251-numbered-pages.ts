import { sql } from 'kysely';
import type { Migrating } from '../db/migrate';

/** Endless scrolling became the default. A shop that already has products keeps the numbered pages that it had. */
export async function up({ db }: Migrating): Promise<void> {
  await sql`insert into settings (key, value)
    select 'infinite_scroll', 'false' where exists (select 1 from products)
    on conflict (key) do nothing`.execute(db);
}
