/** A `missed` round lacks its minimum, and waits for the owner's word. An `extended` one has passed its orders to the next. */
export type RoundOutcome = 'made' | 'missed' | 'extended' | 'refunded';

/** One closing or weekly cut-off of a store, with the orders that it gathered. */
export interface Round {
  id: number;
  storeId: number;
  closedAt: number;
  outcome: RoundOutcome;
}

/** What a round holds, without the orders that are cancelled. */
export interface Gathered {
  orders: number;
  /** The garments of the orders that may be made, which are those that count towards a minimum. */
  units: number;
  /** The orders that wait for their money. */
  unpaid: number;
}

export interface RoundsFile {
  minimumUnits: number;
  /** The orders that wait for the next close. Null once there is none. */
  current: (Gathered & { closesAt: number }) | null;
  /** The latest first. `unsettled` orders have still to be released or refunded. */
  rounds: (Round & Gathered & { unsettled: number })[];
}
