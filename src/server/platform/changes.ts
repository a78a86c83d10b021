import type { Generated } from 'kysely';
import { access, type Connection } from './db/access';
import type { Database } from './db/tables';

declare module './db/tables' {
  interface Tables {
    changes: { id: Generated<number>; topics: string; at: number };
  }
}

/**
 * What a cached thing depends on. `catalog` covers which products exist, and their order in lists; `availability`,
 * which of them are sold out; `stores`, which club stores exist, and under what address.
 */
export type Topic =
  | 'everything'
  | 'settings'
  | 'catalog'
  | 'availability'
  | 'content'
  | 'reviews'
  | `product:${number}`
  | 'stores'
  | `store:${number}`;

const KEEP_MS = 10 * 60_000;
/** PostgreSQL commits ids out of order, so a skipped id is asked for again until it shows or is given up. */
const STRAGGLER_MS = 60_000;
/** More than can be committing at once. */
const MOST_STRAGGLERS = 200;

export async function recordChanges(db: Database, topics: ReadonlySet<Topic>): Promise<void> {
  if (topics.size === 0) return;
  await db
    .insertInto('changes')
    .values({ topics: [...topics].join(' '), at: Date.now() })
    .execute();
}

/** Returns a reader that gives each announced topic once, whichever process announced it, whatever its clock. */
export async function changeFeed(ctx: { db: Connection }): Promise<() => Promise<Topic[]>> {
  const db = access<Database>(ctx);
  const recent = await db.selectFrom('changes').select('id').orderBy('id', 'desc').limit(MOST_STRAGGLERS).execute();
  let newest = (recent.at(-1)?.id ?? 1) - 1;
  let lastRead = Date.now();
  const skippedAt = new Map<number, number>();

  const changes = db.selectFrom('changes').select(['id', 'topics']).orderBy('id');
  // Every request asks, and building this query takes longer than running it.
  const newer = changes.where('id', '>', 0).compile();
  const unseen = async () =>
    skippedAt.size > 0
      ? changes.where((row) => row('id', '>', newest).or('id', 'in', [...skippedAt.keys()])).execute()
      : (await db.executeQuery<{ id: number; topics: string }>({ ...newer, parameters: [newest] })).rows;

  const read = async (): Promise<Topic[]> => {
    const started = Date.now();
    const rows = await unseen();
    for (const { id } of rows) {
      skippedAt.delete(id);
      for (let gap = Math.max(newest + 1, id - MOST_STRAGGLERS); gap < id; gap += 1) skippedAt.set(gap, started);
      newest = Math.max(newest, id);
    }
    for (const [id, at] of skippedAt) if (at < started - STRAGGLER_MS) skippedAt.delete(id);

    const mayHaveMissed = started - lastRead > KEEP_MS / 2;
    lastRead = started;
    return mayHaveMissed ? ['everything'] : [...new Set(rows.flatMap(({ topics }) => topics.split(' ') as Topic[]))];
  };
  await read();
  return read;
}

/** The newest stays, to tell a new reader where the ids stand. */
export async function forgetOldChanges(db: Database): Promise<void> {
  await db
    .deleteFrom('changes')
    .where('at', '<', Date.now() - KEEP_MS)
    .where('id', '<', (row) => row.selectFrom('changes').select(({ fn }) => fn.max('id').as('id')))
    .execute();
}
