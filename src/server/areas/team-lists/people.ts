import type { ListSummary } from '~/core/roster/team-list';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** The lists that a visitor started, newest first. */
export async function listsOf(ctx: Context, visitorId: string): Promise<ListSummary[]> {
  const rows = await db(ctx)
    .selectFrom('team_lists')
    .select(['coach_key as coachKey', 'product_name as productName', 'created_at as createdAt', 'closed'])
    .select(({ selectFrom }) =>
      selectFrom('team_entries')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('list_id', '=', 'team_lists.id')
        .where('removed', '=', 0)
        .as('count'),
    )
    .where('visitor_id', '=', visitorId)
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ closed, count, ...list }) => ({ ...list, open: closed === 0, count: count ?? 0 }));
}

/** The lists that a person started, with their players, and the rows that they wrote in anyone's. */
export async function exportTeams(ctx: Context, visitorIds: string[]): Promise<object> {
  const lists = await db(ctx).selectFrom('team_lists').selectAll().where('visitor_id', 'in', visitorIds).execute();
  const rows = db(ctx)
    .selectFrom('team_entries as entry')
    .innerJoin('team_lists as list', 'list.id', 'entry.list_id')
    .select(['list.product_name as product', 'entry.size', 'entry.answers'])
    .where('entry.removed', '=', 0)
    .orderBy('entry.id');
  const read = async (query: typeof rows) =>
    (await query.execute()).map((row) => ({ ...row, answers: JSON.parse(row.answers) }));

  const started = [];
  for (const { id, product_name, choices, answers, created_at } of lists) {
    started.push({
      product: product_name,
      createdAt: new Date(created_at).toISOString(),
      choices: JSON.parse(choices),
      answers: JSON.parse(answers),
      players: await read(rows.where('list.id', '=', id)),
    });
  }
  return { started, joined: await read(rows.where('entry.visitor_id', 'in', visitorIds)) };
}

export async function eraseTeams(tx: Transaction, visitorId: string): Promise<void> {
  await db(tx).deleteFrom('team_entries').where('visitor_id', '=', visitorId).execute();
  await db(tx).deleteFrom('team_lists').where('visitor_id', '=', visitorId).execute();
}

/** As when a guest signs in. */
export async function moveTeams(tx: Transaction, fromId: string, toId: string): Promise<void> {
  for (const table of ['team_lists', 'team_entries'] as const) {
    await db(tx).updateTable(table).set({ visitor_id: toId }).where('visitor_id', '=', fromId).execute();
  }
}

/** For a guest whose first cookie was lost with the answer that made the list. */
export async function giveList(tx: Transaction, id: number, visitor_id: string): Promise<void> {
  await db(tx).updateTable('team_lists').set({ visitor_id }).where('id', '=', id).execute();
}
