import type { Generated } from 'kysely';
import type { ItemState } from '~/core/clubs/players';
import { type Access, access } from '../../platform/db/access';
import type { Bit } from '../../platform/db/tables';

interface OwnTables {
  /** A club's register. Its `number` and `size` are the organiser's, and give way to the player's items with a higher id. */
  club_players: {
    id: Generated<number>;
    club_id: number;
    squad: string;
    name: string;
    name_key: string;
    number: Generated<string>;
    number_after: Generated<number>;
    size: Generated<string>;
    size_after: Generated<number>;
    /** The organiser has put them on the register, so they stay on it with no order. */
    listed: Generated<Bit>;
    link_key: string;
  };
  /** A copy of who has what in each store's orders, so that nothing has to read them all. */
  player_items: {
    id: Generated<number>;
    order_id: number;
    club_id: number;
    store_id: number;
    /** The player may since have been removed. */
    player_id: number | null;
    position: number;
    product_id: number;
    count: number;
    state: ItemState;
  } & Record<'item' | 'parts' | 'squad' | 'name' | 'name_key' | 'printed' | 'number' | 'size', string>;
  /** The numbers in carts. A hold goes with its group, and counts for nothing while that is removed. */
  number_holds: { id: Generated<number>; group_id: number; club_id: number; ends_at: number } & Record<
    'squad' | 'number' | 'name_key',
    string
  >;
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables, 'cart_lines' | 'orders'> = access;
