import type { Generated } from 'kysely';
import type { EarningKind } from '~/core/clubs/statement';
import { type Access, access } from '../../platform/db/access';

interface OwnTables {
  /** Each move in what an item of an order earns its club. Only `payout_id` is ever rewritten. */
  club_earnings: {
    id: Generated<number>;
    order_id: number;
    club_id: number;
    store_id: number;
    position: number;
    item: string;
    kind: EarningKind;
    count: number;
    amount: number;
    /** As `currencyKey` writes it. */
    currency: string;
    at: number;
    /** The payout whose statement it is on. */
    payout_id: number | null;
  };
  club_payouts: {
    id: Generated<number>;
    club_id: number;
    store_id: number;
    /** Of the statement that it paid, which tells a repeat. */
    version: string;
    currency: string;
    brought_forward: number;
    amount: number;
    carried_forward: number;
    reference: string;
    paid_at: number;
    undone_at: number | null;
  };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables> = access;
