import type { FieldForm } from '../fields/model';
import { allocate } from '../money/money';
import type { PriceRow, UnitQuote } from '../pricing/model';
import { totalOf } from '../pricing/rows';
import { partFieldId } from './field-ids';
import type { Kit, Piece } from './model';
import { goodsOf } from './pieces';
import { ownPrice } from './quote-kit';

/** Which of a player's garments an answer is charged with: the first that asks it when sold alone, or else the first. */
export function bearerOf(kit: Kit, pieces: readonly Piece[], fieldId: string): number {
  const asks = (piece: Piece) => {
    const { part, fieldIds } = goodsOf(kit, piece);
    return (part.optional && partFieldId(part) === fieldId) || fieldIds.includes(fieldId);
  };
  return Math.max(pieces.findIndex(asks), 0);
}

interface Sharing {
  kit: Kit;
  form: FieldForm;
  /** The players that count towards a tier. */
  counted: number;
  now: number;
  labelOf(piece: Piece): string;
}

/**
 * One player's price as rows for each garment, which add up to it exactly. The kit's own price is shared among the
 * required parts by what each costs alone, so that a refund of the shorts is a fair part of what was paid.
 */
export function sharesOf(
  { rows, pieces = [] }: UnitQuote,
  { kit, form, counted, now, labelOf }: Sharing,
): PriceRow[][] {
  const isOptional = (piece: Piece) => goodsOf(kit, piece).part.optional;
  const prices = pieces.map((piece) => (isOptional(piece) ? 0 : ownPrice(kit, piece, kit.summed ? counted : 1, now)));
  const weights = prices.some(Boolean) ? prices : pieces.map((piece) => Number(!isOptional(piece)));

  const share = (staysApart: (row: PriceRow) => boolean) => {
    const apart = rows.filter(staysApart);
    const pooled = totalOf(rows) - totalOf(apart);
    const amounts = allocate(Math.max(pooled, 0), weights);
    const shared = pieces.map((piece, at): PriceRow[] => {
      const own = apart.filter(({ fieldId }) => bearerOf(kit, pieces, fieldId ?? '') === at);
      const base: PriceRow = { kind: 'base', label: labelOf(piece), fieldId: null, amount: amounts[at] ?? 0 };
      if (!isOptional(piece)) return [base, ...own];
      const isPrice = ({ fieldId }: PriceRow) => fieldId === partFieldId(goodsOf(kit, piece).part);
      return [{ ...base, amount: totalOf(own.filter(isPrice)) }, ...own.filter((row) => !isPrice(row))];
    });
    return { shared, isSound: pooled >= 0 && shared.every((own) => totalOf(own) >= 0) };
  };

  const { shared, isSound } = share(({ kind, fieldId }) => kind !== 'base' && fieldId !== null);
  if (isSound && form.override === null) return shared;
  // Options that are the price, or that take more off than a garment costs, belong to no one garment.
  return share(({ fieldId }) => kit.parts.some((part) => part.optional && partFieldId(part) === fieldId)).shared;
}
