import type { Generated } from 'kysely';
import type { RoundOutcome } from '~/core/clubs/round';
import { type Access, access } from '../../platform/db/access';
import type { Bit } from '../../platform/db/tables';

interface OwnTables {
  /** `colors`, `contacts`, `squads` and `address` are JSON. */
  clubs: { id: Generated<number>; name: string; crest_id: number | null; organiser_key: string } & Record<
    'colors' | 'contacts' | 'squads' | 'address',
    string
  >;
  stores: {
    id: Generated<number>;
    club_id: number;
    slug: string;
    title: string;
    welcome: string;
    published: Bit;
    listed: Bit;
    opens_at: number;
    closes_at: number | null;
    /** JSON. */
    cutoff: string | null;
    passcode: string;
    preview_key: string;
    allows_home: Bit;
    unique_numbers: Bit;
    minimum_units: number;
  };
  /** Addresses that a store has had, which flyers and orders still name. */
  former_store_slugs: { slug: string; store_id: number };
  store_rounds: {
    id: Generated<number>;
    store_id: number;
    closed_at: number;
    outcome: RoundOutcome;
  };
  /** `choices`, `fixed`, `asked` and `share` are JSON. */
  store_items: {
    id: Generated<number>;
    store_id: number;
    product_id: number;
    slug: string;
    name: string;
    position: number;
    price: number;
  } & Record<'choices' | 'fixed' | 'asked' | 'share', string>;
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables> = access;
