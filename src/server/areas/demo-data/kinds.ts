import { sql } from 'kysely';
import type { Context } from '../../platform/context';
import { fingerprint } from '../../platform/tokens';
import { COLUMNS, type DemoKind, db } from './tables';

export interface RowState {
  id: number;
  name: string;
  version: string;
}

const SOLD_AS = ['name', 'price', 'share', 'choices', 'fixed', 'asked'] as const;

/** The rows whose ids lie in a range. The demo's own are all made in one transaction, so they are neighbours. */
export async function rowStates(ctx: Context, kind: DemoKind, first: number, last: number): Promise<RowState[]> {
  const columns = COLUMNS[kind];
  const { rows } = await sql<Record<string, unknown> & { id: number }>`
    select id, ${sql.join(columns.map(sql.ref))} from ${sql.table(kind)}
    where id between ${first} and ${last} ${sql.raw(kind === 'products' ? 'and parent_id is null' : '')}
    order by id`.execute(ctx.db);
  const terms =
    kind === 'attributes'
      ? await db(ctx).selectFrom('terms').select(['attribute_id', 'name', 'color']).orderBy('id').execute()
      : [];
  const letterings =
    kind === 'products'
      ? await db(ctx).selectFrom('letterings').selectAll().where('product_id', '<=', last).execute()
      : [];
  const items =
    kind === 'stores'
      ? await db(ctx).selectFrom('store_items').selectAll().where('store_id', '<=', last).orderBy('id').execute()
      : [];
  return rows.map((row) => {
    const sold = items.filter(({ store_id }) => store_id === row.id).map((item) => SOLD_AS.map((part) => item[part]));
    const printAreas = letterings.filter(({ product_id }) => product_id === row.id).map(({ definition }) => definition);
    const values = [...columns.map((column) => row[column]), ...printAreas, ...sold];
    const label = String(values[0]);
    return {
      id: row.id,
      name: kind === 'field_sets' ? JSON.parse(label).name : label,
      version: fingerprint(JSON.stringify([values, terms.filter(({ attribute_id }) => attribute_id === row.id)])),
    };
  });
}

export async function highestId({ db }: Context, kind: DemoKind): Promise<number> {
  const { rows } = await sql<{ id: number | null }>`select max(id) as id from ${sql.table(kind)}`.execute(db);
  return rows[0]?.id ?? 0;
}
