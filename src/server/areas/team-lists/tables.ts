import type { Generated } from 'kysely';
import { type Access, access } from '../../platform/db/access';
import type { Bit } from '../../platform/db/tables';

interface OwnTables {
  team_entries: {
    id: Generated<number>;
    list_id: number;
    /** The row's id in forms and addresses, made by whoever adds it. */
    key: string;
    /** Null for a row that the coach wrote. */
    visitor_id: string | null;
    size: string;
    answers: string;
    removed: Generated<Bit>;
    /** The key of the line that it was last in a cart on, and its place there, from 0. */
    cart_line: string | null;
    cart_unit: number | null;
    order_id: number | null;
    /** Its group's place in that order, from 0, and its number in the group, or among a kit's players, from 1. */
    order_group: number | null;
    order_unit: number | null;
  };
  team_lists: {
    id: Generated<number>;
    share_key: string;
    coach_key: string;
    visitor_id: string;
    product_id: number;
    product_name: string;
    choices: string;
    answers: string;
    closed: Generated<Bit>;
    revision: Generated<number>;
    /** The cart's group that it was last added as. */
    group_id: number | null;
    created_at: number;
    updated_at: number;
  };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables, 'orders'> = access;
