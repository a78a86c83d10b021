import { sql } from 'kysely';
import type { ClubStore } from '~/core/clubs/club';
import { addHolder, freeNumbers, HOLD_MS, type Holders, mayWear } from '~/core/clubs/numbers';
import type { Wearer } from '~/core/clubs/players';
import type { Constraints } from '~/core/fields/model';
import { groupBy } from '~/core/lists/group-by';
import { squadNumberText } from '~/core/text/squad-numbers';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { batches } from '../../platform/db/batches';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

/** A number that someone wants for a player, in a store that keeps them unique. */
export interface NumberClaim extends Omit<Wearer, 'name'> {
  sale: ClubStore;
  number: string;
  /** Those of its field, for the numbers that are offered in its place. */
  constraints?: Constraints | undefined;
}

/** Whose claims to leave out, since they are the ones being decided. */
interface Except {
  orderId?: number;
  groupIds?: readonly number[];
}

/**
 * Who has which number in a squad: all of them, or only these. An order holds one in its own store, and in the club's
 * others until it is a sale, when the register takes over. Once the garment is sent, the organiser can free it.
 */
export async function holdersIn(
  ctx: Context,
  { club, store }: ClubStore,
  squad: string,
  { orderId = 0, groupIds = [] }: Except = {},
  numbers?: readonly string[],
): Promise<Holders> {
  const holders: Holders = { orders: new Map(), register: new Map(), carts: new Map() };
  const isAsked = (column: string) =>
    numbers ? sql<boolean>`${sql.ref(column)} in (${sql.join(numbers)})` : sql<boolean>`${sql.ref(column)} <> ''`;

  const ordered = await db(ctx)
    .selectFrom('player_items as item')
    .leftJoin('club_players as player', 'player.id', 'item.player_id')
    .select(['item.number', 'item.name_key', 'player.name_key as listed_as'])
    .where((each) => each.and({ 'item.club_id': club.id, 'item.squad': squad }))
    .where(isAsked('item.number'))
    .where('item.order_id', '!=', orderId)
    .where(sql<boolean>`(item.state = 'awaiting' or (item.store_id = ${store.id}
      and (item.state = 'ordered' or (item.state = 'sent' and item.id > player.number_after))))`)
    .execute();
  for (const { number, name_key, listed_as } of ordered) {
    for (const nameKey of [name_key, listed_as ?? name_key]) addHolder(holders.orders, number, nameKey);
  }

  const kept = db(ctx)
    .selectFrom('club_players as player')
    .select(['player.name_key', keptNumber(orderId).as('number')])
    .where((each) => each.and({ 'player.club_id': club.id, 'player.squad': squad }));
  for (const row of await db(ctx).selectFrom(kept.as('kept')).selectAll().where(isAsked('kept.number')).execute()) {
    addHolder(holders.register, row.number, row.name_key);
  }

  // Read last: an order that goes back to its cart gives up one claim and takes the other with no lock.
  const held = await db(ctx)
    .selectFrom('number_holds as hold')
    .select(['hold.number', 'hold.name_key'])
    .where((each) => each.and({ 'hold.club_id': club.id, 'hold.squad': squad }))
    .where(isAsked('hold.number'))
    .where('hold.ends_at', '>', ctx.now())
    .where('hold.group_id', 'not in', [0, ...groupIds])
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('cart_lines')
          .select('key')
          .whereRef('cart_lines.group_id', '=', 'hold.group_id')
          .where('removed', '=', 0),
      ),
    )
    .execute();
  for (const row of held) addHolder(holders.carts, row.number, row.name_key);
  return holders;
}

/** `RegisteredPlayer.number`, in SQL, as it would be without one order. */
function keptNumber(orderId: number) {
  return sql<string>`coalesce((select number from player_items where player_id = player.id and id > player.number_after
    and number <> '' and state in ('ordered', 'sent') and order_id <> ${orderId} order by id desc limit 1), player.number)`;
}

/** Why each claim that cannot be met cannot, without saying who has the number. Of two that clash, the earlier wins. */
export async function takenNumbers<Claim extends NumberClaim>(
  ctx: Context,
  claims: readonly Claim[],
  except: Except,
): Promise<Map<Claim, string>> {
  const refused = new Map<Claim, string>();
  for (const own of groupBy(claims, ({ sale, squad }) => `${sale.store.id} ${squad}`).values()) {
    const [{ sale, squad }] = own;
    const clashesWith = (holders: Holders) =>
      own.filter(({ number, nameKey }) => {
        const isFree = mayWear(holders, number, nameKey);
        if (isFree) addHolder(holders.orders, number, nameKey);
        return !isFree;
      });
    const numbers = [...new Set(own.map(({ number }) => number))];
    if (clashesWith(await holdersIn(ctx, sale, squad, except, numbers)).length === 0) continue;

    const holders = await holdersIn(ctx, sale, squad, except);
    const say = translator(squadNumberText, ctx.settings);
    const squadName = sale.club.squads.find(({ key }) => key === squad)?.name ?? sale.club.name;
    for (const claim of clashesWith(holders)) {
      const free = freeNumbers(holders, claim, claim.constraints);
      const offer = free.length > 0 ? say('free', { numbers: free.join(', '), count: free.length }) : say('noneFree');
      refused.set(claim, `${say('taken', { number: claim.number, squad: squadName })} ${offer}`);
    }
  }
  return refused;
}

/** Makes these the numbers that the groups hold, from now. The caller has found them free. */
export async function holdNumbers(
  tx: Transaction,
  groupIds: readonly number[],
  claims: readonly (NumberClaim & { groupId: number })[],
): Promise<void> {
  await db(tx).deleteFrom('number_holds').where('group_id', 'in', groupIds).execute();
  const rows = claims.map(({ groupId, sale, squad, number, nameKey }) => ({
    ...{ group_id: groupId, club_id: sale.club.id, squad, number },
    ...{ name_key: nameKey, ends_at: tx.now() + HOLD_MS },
  }));
  // A line that was removed must not get its number back by being restored.
  for (const { club_id, squad, number, name_key } of rows) {
    await db(tx)
      .deleteFrom('number_holds')
      .where((each) => each.and({ club_id, squad, number }))
      .where('name_key', '!=', name_key)
      .execute();
  }
  for (const batch of batches(rows)) await db(tx).insertInto('number_holds').values(batch).execute();
}
