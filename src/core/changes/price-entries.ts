import type { Money } from '../money/money';
import type { PriceRow } from '../pricing/model';
import { totalOf } from '../pricing/rows';
import type { DraftEntry } from './draft';
import { byPurpose } from './reprice';

/** A part of a garment's change in price, with what caused it. */
export interface PriceMove {
  /** Null for the garment's own price, which follows its size. */
  fieldId: string | null;
  isShared: boolean;
  amount: Money;
}

type Rows = readonly PriceRow[];

/**
 * Splits the move from `sold` to `priced` by cause. The other three are today's quotes: as it was, with only the shared
 * answers changed, and as it is to be.
 */
export function priceMoves(prices: Record<'sold' | 'priced' | 'was' | 'between' | 'now', Rows>): PriceMove[] {
  const total = (rows: Rows, purpose: string) => totalOf(byPurpose(rows).get(purpose) ?? []);
  return [...byPurpose([...prices.priced, ...prices.sold])].flatMap(([purpose, rows]) => {
    const fieldId = rows.find((row) => row.fieldId !== null)?.fieldId ?? null;
    const amount = total(prices.priced, purpose) - total(prices.sold, purpose);
    const between = total(prices.between, purpose);
    const quoted = between - total(prices.was, purpose);
    const shared = quoted !== 0 && between === total(prices.now, purpose) ? amount : quoted;
    return [
      { fieldId, isShared: true, amount: shared },
      { fieldId, isShared: false, amount: amount - shared },
    ];
  });
}

/** Puts each move on the entry of its field, or else on the likeliest of its row's `own` or the item's `shared` ones. */
export function chargeEntries(moves: readonly PriceMove[], own: DraftEntry[], shared: DraftEntry[]): void {
  const changed = own.filter(({ kind }) => kind === 'changed');
  for (const { fieldId, isShared, amount } of moves) {
    const entries = isShared ? shared : [...changed, ...own];
    const entry = entries.find((each) => (each.fieldId ?? null) === fieldId) ?? entries[0] ?? shared[0] ?? own[0];
    if (entry) entry.amount += amount;
  }
}
