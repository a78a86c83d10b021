import type { Roster } from './roster';

/** How long a browser keeps a roster's draft after its last change. */
export const DRAFT_DAYS = 30;

/** Where a roster that is not new comes from. */
export type RosterSource =
  | { kind: 'cart'; groupId: number }
  /** `group` is an index into the order's groups. */
  | { kind: 'order'; orderId: number; key: string; group: number }
  /** `key` is the coach's. */
  | { kind: 'list'; key: string };

export interface OpenedRoster {
  source: RosterSource | null;
  roster: Roster;
  /** The numbers that the team already wears. */
  taken: string[];
  /** The group of the cart that adding it will replace. */
  replaces: number | null;
}

export interface ReopenableTeam {
  name: string;
  /** The product's page. */
  path: string;
  ofPlayers: boolean;
  source: RosterSource & { kind: 'order' };
}
