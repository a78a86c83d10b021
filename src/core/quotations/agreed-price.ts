import { allocate, type Money, sum } from '../money/money';
import type { Quote, UnitQuote } from '../pricing/model';
import { lineRows, totalOf } from '../pricing/rows';

const unitsOf = ({ lines }: Quote): UnitQuote[] => lines.flatMap(({ units }) => units);
const baseOf = ({ rows }: UnitQuote): Money => totalOf(rows.filter(({ kind }) => kind === 'base'));

/** What an agreed price takes the place of: the cheapest unit before its options, or with them where they are the price. */
export function listPriceOf(quote: Quote): Money {
  const prices = unitsOf(quote).map((unit) =>
    unit.rows.some(({ kind }) => kind === 'base') ? baseOf(unit) : unit.price,
  );
  return prices.reduce((least, price) => Math.min(least, price));
}

/** One product of an item. Only a kit has several, and `players` say whose each of their units is. */
export interface ItemPart {
  quote: Quote;
  players: readonly number[] | undefined;
  /** An optional part of a kit is an option, and keeps its price. */
  isOptional: boolean;
}

/**
 * Moves the price of each unit, or of each player's kit, by `difference`, in a row of its own. So a dearer size and the
 * options still cost what they did on top, and the price still explains itself. Gives the parts' new quotes.
 */
export function withAgreedPrice(parts: readonly ItemPart[], difference: Money, label: string): Quote[] {
  const byPlayer = new Map<number, UnitQuote[]>();
  for (const { quote, players } of parts.filter(({ isOptional }) => !isOptional)) {
    for (const [at, unit] of unitsOf(quote).entries()) {
      const player = players?.[at] ?? at;
      byPlayer.set(player, [...(byPlayer.get(player) ?? []), unit]);
    }
  }
  const moves = new Map<UnitQuote, Money>();
  for (const garments of byPlayer.values()) {
    const bases = garments.map(baseOf);
    const shares = allocate(Math.abs(difference), bases.some(Boolean) ? bases : garments.map(() => 1));
    for (const [at, unit] of garments.entries()) {
      moves.set(unit, Math.max(Math.sign(difference) * (shares[at] ?? 0), -unit.price));
    }
  }

  return parts.map(({ quote }) => {
    const lines = quote.lines.map((line) => {
      const units = line.units.map((unit): UnitQuote => {
        const amount = moves.get(unit);
        if (!amount) return unit;
        const rows = [...unit.rows, { kind: 'agreed', label, fieldId: null, amount } as const];
        return { ...unit, rows, price: unit.price + amount };
      });
      const rows = lineRows(units);
      return { ...line, units, rows, total: totalOf(rows) };
    });
    return { ...quote, lines, total: sum(lines.map(({ total }) => total)) + totalOf(quote.fees) };
  });
}
