import type { Club } from './club';
import type { ItemState } from './players';
import type { StoreState } from './schedule';
import type { Account, Statement } from './statement';

/** Outside analytics never load under `/team/`. */
const ORGANISER_PATH = '/team/organiser/';
export const STATEMENT_PATH: string = `${ORGANISER_PATH}statement/`;
export const STATEMENT_FILE_PATH: string = `${ORGANISER_PATH}statement.csv`;

export const REGISTER_LIMITS = { players: 5000, pasted: 300, characters: 50_000, number: 6, size: 30 } as const;

export function organiserPath(key: string, query: Record<string, string | number> = {}, path = ORGANISER_PATH): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === '' ? [] : [[name, `${value}`]]));
  return `${path}?${new URLSearchParams([['key', key], ...given])}`;
}

/** A player as the organiser types or pastes them. */
export interface PlayerEntry {
  name: string;
  squad: string;
  number: string;
  size: string;
}

/** One that is not saved until the organiser has looked at it. */
export interface DoubtedEntry extends PlayerEntry {
  reasons: string[];
  /** What it was read from. */
  line: string;
}

export interface RegisterRow extends PlayerEntry {
  id: number;
  /** Goes back with an edit, which is refused if the row has changed. */
  version: string;
}

export interface PlayerLine extends PlayerEntry {
  /** Null for a player who has ordered and has since been taken off the register. */
  row: Pick<RegisterRow, 'id' | 'version'> | null;
  link: string | null;
  items: { item: string; detail: string; number: string; count: number; state: ItemState }[];
}

export type PlayerFilter = 'all' | 'ordered' | 'missing';

interface Heading {
  key: string;
  club: Pick<Club, 'name' | 'squads'>;
  store: { id: number; title: string };
}

/** All that an organiser's link shows of one store. It holds nothing of any parent. */
export interface OrganiserView extends Heading {
  store: Heading['store'] & { link: string; passcode: string; state: StoreState; closesAt: number };
  stores: Heading['store'][];
  accounts: Account[];
  counts: Record<PlayerFilter, number>;
  shown: { filter: PlayerFilter; squad: string; page: number; pages: number };
  players: PlayerLine[];
  /** The links of those who have not ordered, in the squad that is shown. */
  chat: string;
}

export interface StatementView extends Heading {
  statement: Statement;
  /** What names this statement in an address. */
  query: Record<string, string | number>;
}
