import type { Offer } from '../catalog/offer';
import type { Seen } from './merge';
import type { Player, Roster } from './roster';

export const TEAM_LIST_DAYS = 90;
export const TEAM_LISTS_PATH = '/team/coach/';

export function playerPath(shareKey: string): string {
  return `/team/?key=${shareKey}`;
}

export function coachPath(coachKey: string): string {
  return `${TEAM_LISTS_PATH}?key=${coachKey}`;
}

export interface Entry extends Player {
  entryId: string;
  /** The order that it is on, unless that was cancelled, or the row was refunded before it left. */
  orderId: number | null;
}

export interface ListView extends Omit<Roster, 'players'> {
  offer: Offer;
  open: boolean;
}

/** Of the others, a player learns only which numbers they have. */
export interface PlayerView extends ListView {
  own: Entry[];
  taken: string[];
}

export interface CoachView extends ListView {
  shareKey: string;
  entries: Entry[];
  /** The group that it is in a cart as. */
  groupId: number | null;
  /** That cart is a quotation's. */
  isQuoted: boolean;
  /** The order that the waiting players can still join. Only the browser or account that placed it gets the way there. */
  joinable: { orderId: number; path: string | null } | null;
}

export interface ListSummary {
  coachKey: string;
  productName: string;
  createdAt: number;
  open: boolean;
  count: number;
}

/** The answer to a save of the review. */
export interface SavedReview {
  /** The coach's roster, with what others changed meanwhile. */
  roster: Roster;
  /** What the list now holds. */
  seen: Seen;
  news: string[];
  /** How many rows the list did not take, for their mistakes. The design counts as one. */
  unsaved: number;
}
