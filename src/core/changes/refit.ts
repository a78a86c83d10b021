import { partFieldId } from '../kits/field-ids';
import { sum } from '../money/money';
import { totalOf } from '../pricing/rows';
import { keyOf } from './change-garments';
import { type DraftUnit, isOpen } from './draft';
import type { ItemChange } from './item-change';
import type { Row } from './items';
import type { QuotedPiece, QuotedRow } from './quote-rows';
import type { WantedRow } from './read-edit';

type Pieces = Map<string, QuotedPiece>;

/** How a player's garments follow from two quotes of their row, when some may have been shipped or refunded. */
export interface Refit {
  had: Pieces;
  has: Pieces;
  /** The pieces that need a new garment, each with the one of another product that it takes the place of. */
  joining: { key: string; piece: QuotedPiece; replaces?: { garment: DraftUnit; piece: QuotedPiece } }[];
}

/** Whether today's product still comes to each garment of the row that is yet to leave. */
export function isFitted(change: ItemChange, row: Row, quoted: QuotedRow | undefined): boolean {
  const pieces = quoted?.pieces;
  return Boolean(pieces && row.units.every((each) => !isOpen(each) || pieces.has(keyOf(change, each))));
}

export function refitOf(
  change: ItemChange,
  { source, edited }: WantedRow & { source: Row },
  had: Pieces,
  has: Pieces,
): Refit {
  const kit = change.terms?.form.kit;
  const garmentsOf = (key: string) => source.units.filter((each) => keyOf(change, each) === key);
  const joining: Refit['joining'] = [];
  /** What the shares of garments that have gone move by. */
  const shifts: number[] = [];
  const staying: [string, QuotedPiece][] = [];
  for (const [key, piece] of has) {
    const [earlierKey = key, earlier = had.get(key)] = had.has(key)
      ? []
      : ([...had].find(([other, { part }]) => part === piece.part && !has.has(other)) ?? []);
    const own = garmentsOf(earlierKey);
    const garment = own.find(isOpen);
    const part = kit?.parts[piece.part];
    if (earlier && garment) {
      staying.push([key, piece]);
      if (earlierKey !== key) joining.push({ key, piece, replaces: { garment, piece: earlier } });
    } else if (!earlier || (own.length === 0 && part && edited.includes(partFieldId(part)))) {
      // A part that was refunded comes back only when it is asked for by itself.
      joining.push({ key, piece });
    } else if (!part?.optional) shifts.push(baseOf(piece) - baseOf(earlier));
  }

  // A kit's price is shared among its garments. Those that have gone keep their share, so another bears its move.
  const shift = kit?.summed ? 0 : sum(shifts);
  const [key, bearer] = staying.find(([, { part }]) => !kit?.parts[part]?.optional) ?? [];
  if (shift === 0 || key === undefined || !bearer) return { had, has, joining };
  const rows = bearer.rows.map((row) => (row.kind === 'base' ? { ...row, amount: row.amount + shift } : row));
  const piece = { ...bearer, rows };
  return {
    had,
    has: new Map(has).set(key, piece),
    joining: joining.map((each) => (each.key === key ? { ...each, piece } : each)),
  };
}

function baseOf({ rows }: QuotedPiece): number {
  return totalOf(rows.filter(({ kind }) => kind === 'base'));
}
