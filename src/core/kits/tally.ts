import type { Attribute } from '../catalog/product';
import { availableUnits } from '../catalog/stock';
import { groupBy } from '../lists/group-by';
import type { LineQuote } from '../pricing/model';
import type { Kit, Piece } from './model';
import { goodsOf, pieceName } from './pieces';
import { inKitOrder, SIZE, termOf, traitsOf } from './traits';

function piecesIn(lines: readonly LineQuote[]): Piece[] {
  return lines.flatMap(({ units }) => units.flatMap(({ pieces = [] }) => pieces));
}

/** How many of each part in each size. `own` is the kit's size attribute. */
export function kitCounts(
  kit: Kit,
  own: Attribute | null,
  lines: readonly LineQuote[],
): { part: string; name: string; count: number }[] {
  const sized = [...groupBy(piecesIn(lines), (piece) => piece)].map(([piece, { length }]) => {
    const size = traitsOf(goodsOf(kit, piece).product).get(SIZE);
    return { part: piece.part, size: termOf(size, piece.choices[size?.key ?? ''])?.name ?? '', count: length };
  });
  const compare = inKitOrder(own);
  sized.sort((a, b) => a.part - b.part || compare(a.size, b.size));
  return [...groupBy(sized, ({ part, size }) => `${part} ${size}`).values()].map((alike) => ({
    part: kit.parts[alike[0].part]?.name ?? '',
    name: alike[0].size,
    count: alike.reduce((total, { count }) => total + count, 0),
  }));
}

/** The garments of which there are some, but too few. One that is sold out is an error on its player's row. */
export function kitShortages(kit: Kit, lines: readonly LineQuote[]): { name: string; count: number; wanted: number }[] {
  return [...groupBy(piecesIn(lines), (piece) => goodsOf(kit, piece).item.stock.holderId).values()].flatMap(
    (pieces) => {
      const count = availableUnits(goodsOf(kit, pieces[0]).item.stock);
      return count > 0 && pieces.length > count
        ? { name: pieceName(kit, pieces[0]), count, wanted: pieces.length }
        : [];
    },
  );
}
