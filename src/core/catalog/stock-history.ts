/** `opening` is the count that a shop had when it began to keep a history. */
export type StockReason =
  | 'opening'
  | 'sold'
  | 'cancelled'
  | 'refunded'
  | 'changed'
  | 'remade'
  | 'spoiled'
  | 'returned'
  | 'edited'
  | 'imported'
  | 'duplicated'
  | 'demo';

/** How a count began or ended. A `shared` variation has gone over to its product's stock. */
export type CountingChange = 'started' | 'stopped' | 'shared' | 'deleted';

/** One change of a count, or of a session's booked places. */
export interface StockEntry {
  id: number;
  at: number;
  /** The product, or one of its variations. */
  itemId: number;
  /** The variation's choices, the session's time, or the product's name. */
  item: string;
  /** The session's start. Null for goods. */
  slot: string | null;
  /** Below zero for what was taken, places included. Null for an opening count. */
  change: number | null;
  /** The count afterwards, or the places then booked. Null when there was no count, or it is not known. */
  after: number | null;
  reason: StockReason;
  counting: CountingChange | null;
  orderId: number | null;
  actor: string;
}

const REASONS: Record<StockReason, string> = {
  opening: 'Opening count',
  sold: 'Sold',
  cancelled: 'Cancelled',
  refunded: 'Refunded',
  changed: 'Order changed',
  remade: 'Remake',
  spoiled: 'Used up by a remake',
  returned: 'Came back',
  edited: 'Edited',
  imported: 'Imported',
  duplicated: 'Duplicated',
  demo: 'Demo data',
};

const COUNTING: Record<CountingChange, string> = {
  started: 'Counting started',
  stopped: 'Counting stopped',
  shared: 'Now shares the product’s stock',
  deleted: 'Variation deleted',
};

export function reasonWords({ reason, counting, slot }: StockEntry): string {
  if (slot !== null && reason === 'sold') return 'Booked';
  if (!counting) return REASONS[reason];
  return reason === 'edited' ? COUNTING[counting] : `${REASONS[reason]}: ${COUNTING[counting].toLowerCase()}`;
}

export function changeWords({ change }: StockEntry): string {
  if (change === null) return '';
  return `${change > 0 ? '+' : change < 0 ? '−' : ''}${Math.abs(change).toLocaleString('en')}`;
}

export function afterWords({ after, slot }: StockEntry): string {
  if (after === null) return '';
  return `${after.toLocaleString('en').replace('-', '−')}${slot === null ? '' : ' booked'}`;
}
