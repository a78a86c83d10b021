import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { type Privacy, partOf, personal } from '../../platform/privacy';
import type { Transaction } from '../../platform/shop';
import { NOBODY } from './follow-players';
import { playersWhere } from './register';
import { db } from './tables';

const ordersOf = (customerId: number) =>
  sql<SqlBool>`order_id in (select id from orders where customer_id = ${customerId})`;

const playersIn = (orders: RawBuilder<SqlBool>) =>
  sql<SqlBool>`id in (select player_id from player_items where ${orders})`;

async function erasePlayers(tx: Transaction, orders: RawBuilder<SqlBool>): Promise<void> {
  await db(tx).deleteFrom('club_players').where(playersIn(orders)).execute();
  await db(tx)
    .updateTable('player_items')
    .set({ ...NOBODY, player_id: null })
    .where(orders)
    .execute();
}

export const privacy: Privacy<typeof db> = {
  club_players: personal({
    holds: 'The names, squads, numbers and sizes of the players whom they ordered for, and those players’ links',
    async export(ctx, { customerId }) {
      const players = await playersWhere(ctx, playersIn(ordersOf(customerId)));
      const clubPlayers = players.map(({ id, linkKey, isShown, ...player }) => player);
      return players.length > 0 ? { clubPlayers } : {};
    },
    erase: (tx, { customerId }) => erasePlayers(tx, ordersOf(customerId)),
    // An order that was still open may have been changed while they were being erased.
    eraseOrder: (tx, { id }) => erasePlayers(tx, sql`order_id = ${id}`),
  }),
  number_holds: partOf('cart_groups', 'The player and the number of each item in their cart'),
  player_items: personal({
    holds: 'The player, squad, number and size of each item that they ordered in a club’s store',
    exportedWith: 'orders',
    erasedWith: 'club_players',
  }),
};
