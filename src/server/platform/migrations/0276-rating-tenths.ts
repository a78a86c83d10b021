import { sql } from 'kysely';
import type { Migrating } from '../db/migrate';

/** An average of 4.448 was stored as 4.45, and so shown as 4.5. */
export async function up({ db }: Migrating): Promise<void> {
  await sql`update products set rating_hundredths = rating_hundredths - 1
    where rating_hundredths % 10 = 5 and 0 < (
      select sum((products.rating_hundredths - 100 * tally.rating) * tally.count)
      from review_tally as tally where tally.product_id = products.id and tally.rating > 0
    )`.execute(db);
}
