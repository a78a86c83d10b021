import type { Generated } from 'kysely';
import { type Access, access } from '../../platform/db/access';
import type { Bit } from '../../platform/db/tables';

interface OwnTables {
  carts: { id: string; revision: number; updated_at: number };
  cart_groups: {
    id: Generated<number>;
    cart_id: string;
    product_id: number;
    name: string;
    answers: string;
    store_item_id: number | null;
  };
  cart_lines: {
    id: Generated<number>;
    key: string;
    group_id: number;
    variation_id: number | null;
    choices: string;
    quantity: number;
    units: string;
    /** The last removed line waits here, in case the shopper undoes it. */
    removed: Generated<Bit>;
  };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables> = access;
