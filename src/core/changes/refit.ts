import { partFieldId } from '../kits/field-ids';
import { type Money, sum } from '../money/money';
import { isReplacement } from '../orders/units';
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
  quoted: Pieces,
): Refit {
  const kit = change.terms?.form.kit;
  const fits = [...quoted].map(([key, piece]) => {
    const swapped = [...had].find(([other, { part }]) => part === piece.part && !quoted.has(other));
    const earlierKey = had.has(key) ? key : swapped?.[0];
    const own = source.units.filter((each) => keyOf(change, each) === earlierKey);
    const [earlier, garment, part] = [had.get(earlierKey ?? ''), own.find(isOpen), kit?.parts[piece.part]];
    // A part that was refunded comes back only when it is asked for by itself.
    const isNew = !earlier || (own.length === 0 && part !== undefined && edited.includes(partFieldId(part)));
    const sharesPrice = !isNew && kit?.summed === false && !part?.optional;
    const move = earlier && sharesPrice ? baseOf(piece) - baseOf(earlier) : 0;
    return { key, piece, earlier, garment, isNew, sharesPrice, move, isSwapped: earlierKey !== key };
  });

  // A kit's price is shared among its garments. One that has gone keeps its share, and a replacement has none, so
  // another bears their moves.
  const sharers = fits.filter(({ sharesPrice }) => sharesPrice);
  const fixed = sharers.filter(({ garment }) => !garment || isReplacement(garment.unit));
  const bearer = sharers.find((each) => !fixed.includes(each)) ?? sharers.find(({ garment }) => garment);
  for (const each of fixed) each.piece = movedBy(each.piece, 0 - each.move);
  if (bearer) bearer.piece = movedBy(bearer.piece, sum(fixed.map(({ move }) => move)));

  const joining = fits.flatMap(({ key, piece, earlier, garment, isNew, isSwapped }): Refit['joining'] => {
    if (isNew) return [{ key, piece }];
    return isSwapped && earlier && garment ? [{ key, piece, replaces: { garment, piece: earlier } }] : [];
  });
  return { had, has: new Map(fits.map(({ key, piece }) => [key, piece])), joining };
}

function baseOf({ rows }: QuotedPiece): Money {
  return totalOf(rows.filter(({ kind }) => kind === 'base'));
}

function movedBy(piece: QuotedPiece, amount: Money): QuotedPiece {
  const rows = piece.rows.map((row) => (row.kind === 'base' ? { ...row, amount: row.amount + amount } : row));
  return { ...piece, rows };
}
