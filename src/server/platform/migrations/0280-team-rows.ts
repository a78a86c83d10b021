import { blank, zero } from '../db/columns';
import type { Migrating } from '../db/migrate';
import type { Database } from '../db/tables';

type Answers = Record<string, unknown>;

interface Player {
  size: string;
  answers: Answers;
}

interface Line {
  quantity: number;
  choices: Record<string, string>;
  units: Answers[];
}

type Row = Player & { id: number; order_id: number | null };

export async function up({ db, index }: Migrating): Promise<void> {
  const table = db.schema.alterTable('team_entries');
  await table.addColumn('key', 'text', blank).execute();
  await table.addColumn('removed', 'integer', zero).execute();
  await table.addColumn('cart_line', 'text').execute();
  for (const column of ['cart_unit', 'order_group', 'order_unit']) await table.addColumn(column, 'integer').execute();
  await db
    .updateTable('team_entries')
    .set(({ cast }) => ({ key: cast<string>('id', 'text') }))
    .execute();
  await db.schema.createIndex('team_entries_key').on('team_entries').columns(['list_id', 'key']).unique().execute();
  await index('team_entries', 'cart_line');

  for (const list of await db.selectFrom('team_lists').select(['id', 'product_id', 'choices', 'group_id']).execute()) {
    const stored = await db
      .selectFrom('team_entries')
      .selectAll()
      .where('list_id', '=', list.id)
      .orderBy('id')
      .execute();
    const rows = stored.map(({ id, size, answers, order_id }) => ({
      id,
      size,
      order_id,
      answers: JSON.parse(answers),
    }));
    const shared = Object.keys(JSON.parse(list.choices));
    const waiting = rows.filter(({ order_id }) => order_id === null);
    for (const orderId of new Set(rows.flatMap(({ order_id }) => order_id ?? []))) {
      const own = rows.filter(({ order_id }) => order_id === orderId);
      await placeOnOrder(db, orderId, list.product_id, shared, own);
    }
    if (list.group_id !== null) await placeInCart(db, list.id, list.group_id, shared, waiting);
  }
}

/** The size is the one choice of a line that the team does not share. */
function playersOf({ quantity, choices, units }: Line, shared: string[]): Player[] {
  const size = Object.entries(choices).find(([key]) => !shared.includes(key))?.[1] ?? '';
  return Array.from({ length: quantity }, (_, at) => ({ size, answers: units[at] ?? {} }));
}

/** Rows had no ids outside their list. Each unit goes to the row most like it, unless two are as like it and differ. */
function pair(units: Player[], rows: Row[]): Map<number, Row> {
  const cells = ({ size, answers }: Player) => [size, ...Object.entries(answers).map((each) => JSON.stringify(each))];
  const whole = (player: Player) => cells(player).sort().join('\n');
  const pairs = new Map<number, Row>();
  const left = new Map(rows.map((row) => [row, { whole: whole(row), cells: cells(row) }]));
  const take = (unit: number, row: Row | undefined) => row && left.delete(row) && pairs.set(unit, row);
  for (const [unit, player] of units.entries()) {
    const wanted = whole(player);
    take(unit, [...left].find(([, row]) => row.whole === wanted)?.[0]);
  }
  for (const [unit, player] of units.entries()) {
    if (pairs.has(unit)) continue;
    const [size, ...answers] = cells(player);
    const scores = [...left].map(([row, { cells }]) => ({
      row,
      score: 2 * answers.filter((answer) => cells.includes(answer)).length + Number(row.size === size),
    }));
    const [best, next] = scores.sort((a, b) => b.score - a.score);
    if (best && best.score >= 2 && best.score !== next?.score) take(unit, best.row);
  }
  return pairs;
}

/** Takes in the corrections that staff have made since. */
async function placeOnOrder(db: Database, orderId: number, productId: number, shared: string[], rows: Row[]) {
  const lines = await db
    .selectFrom('order_lines as line')
    .innerJoin('order_groups as group', (join) =>
      join.onRef('group.order_id', '=', 'line.order_id').onRef('group.position', '=', 'line.group_position'),
    )
    .select(['line.group_position', 'line.quantity', 'line.details'])
    .where('line.order_id', '=', orderId)
    .where('group.product_id', '=', productId)
    .orderBy('line.position')
    .execute();
  const groups = [...new Set(lines.map(({ group_position }) => group_position))].map((position) => {
    const units = lines
      .filter(({ group_position }) => group_position === position)
      .flatMap(({ quantity, details }) => playersOf({ quantity, ...JSON.parse(details).entered }, shared));
    return { position, units, pairs: pair(units, rows) };
  });
  const [best] = groups.sort((a, b) => b.pairs.size - a.pairs.size);
  for (const [unit, { id }] of best?.pairs ?? []) {
    await db
      .updateTable('team_entries')
      .set({ order_group: best?.position, order_unit: unit + 1, answers: JSON.stringify(best?.units[unit]?.answers) })
      .where('id', '=', id)
      .execute();
  }
}

/** Takes in what was changed in the cart, as paying would have. */
async function placeInCart(db: Database, list_id: number, groupId: number, shared: string[], rows: Row[]) {
  const lines = await db.selectFrom('cart_lines').selectAll().where('group_id', '=', groupId).orderBy('id').execute();
  const units = lines.flatMap(({ key, quantity, choices, units }) =>
    playersOf({ quantity, choices: JSON.parse(choices), units: JSON.parse(units) }, shared).map((player, at) => ({
      ...player,
      cart_line: key,
      cart_unit: at,
    })),
  );
  const pairs = pair(units, rows);
  for (const [at, unit] of units.entries()) {
    const values = { ...unit, answers: JSON.stringify(unit.answers) };
    const row = pairs.get(at);
    if (row) await db.updateTable('team_entries').set(values).where('id', '=', row.id).execute();
    else
      await db
        .insertInto('team_entries')
        .values({ ...values, list_id, key: `cart${at}` })
        .execute();
  }
  const paired = new Set(pairs.values());
  for (const { id } of units.length > 0 ? rows.filter((row) => !paired.has(row)) : []) {
    await db.deleteFrom('team_entries').where('id', '=', id).execute();
  }
}
