import { expect, it } from 'vitest';
import { review } from '../../workflows/checkout/place-order.fixture';
import { club, player } from '../../workflows/teams/club.fixture';
import { runMigrations } from './migrate';

const MIGRATION = '0280-team-rows';
const PLACES = ['cart_line', 'cart_unit', 'order_group', 'order_unit'];

it('finds each stored row in its cart or on its order, and takes in what was changed there', async () => {
  const { shop, add, change, join, entries } = await club([player('SMITH', '1'), player('SMITH', '2')]);
  const { db } = shop;
  await add();
  await (await review(shop, 'coach')).place();
  await change('reopen');
  for (const [name, number] of [
    ['KIM', '3'],
    ['LEE', '4'],
    ['GONE', '5'],
  ])
    await join(name, player(name, number));
  await add();

  // As 0.1.0 left a list: with no places, and blind to the cart's and the staff's changes.
  for (const index of ['team_entries_key', 'team_entries_cart_line']) await db.schema.dropIndex(index).execute();
  for (const column of ['key', 'removed', ...PLACES])
    await db.schema.alterTable('team_entries').dropColumn(column).execute();
  await db.deleteFrom('migrations').where('name', '=', MIGRATION).execute();
  const units = [player('NEW', '9'), player('LEE', '4'), player('KYM', '3')].map(({ answers }) => answers);
  await db
    .updateTable('cart_lines')
    .set({ units: JSON.stringify(units) })
    .execute();
  const details = JSON.parse((await db.selectFrom('order_lines').select('details').executeTakeFirst()).details);
  details.entered.units[1].name.text = 'SMYTHE';
  await db
    .updateTable('order_lines')
    .set({ details: JSON.stringify(details) })
    .execute();

  await runMigrations(db, shop.dialect, [MIGRATION]);
  const rows = await db.selectFrom('team_entries').selectAll().orderBy('id').execute();
  expect(rows.map((row) => [JSON.parse(row.answers).name.text, row.visitor_id, row.order_unit, row.cart_unit])).toEqual(
    [
      ['SMITH', null, 1, null],
      ['SMYTHE', null, 2, null],
      ['KYM', 'KIM', null, 2],
      ['LEE', 'LEE', null, 1],
      ['NEW', null, null, 0],
    ],
  );
  await (await review(shop, 'coach')).place();
  expect((await entries()).filter(({ orderId }) => orderId)).toHaveLength(5);
});
