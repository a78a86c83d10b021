import { type Player, uploadsIn } from '~/core/roster/roster';
import { batches } from '../../platform/db/batches';
import type { Transaction } from '../../platform/shop';
import { randomToken } from '../../platform/tokens';
import { keepForTeamList } from '../uploads';
import { lockList } from './lists';
import { db } from './tables';

/** Writes players who joined an order into the lists that their team is on, so that nobody else takes their numbers. */
export async function listLatePlayers(
  tx: Transaction,
  order_id: number,
  order_group: number,
  players: (Player & { number: number })[],
): Promise<void> {
  const lists = await db(tx)
    .selectFrom('team_entries')
    .select('list_id')
    .distinct()
    .where((entry) => entry.and({ order_id, order_group }))
    .orderBy('list_id')
    .execute();
  for (const { list_id } of lists) {
    if (!(await lockList(tx, { id: list_id }))) continue;
    const rows = players.map(({ number, size, answers }) => ({
      ...{ list_id, order_id, order_group, size },
      key: randomToken(),
      order_unit: number,
      answers: JSON.stringify(answers),
    }));
    for (const batch of batches(rows)) await db(tx).insertInto('team_entries').values(batch).execute();
    await keepForTeamList(tx, list_id, uploadsIn({ choices: {}, answers: {}, players }));
  }
}
