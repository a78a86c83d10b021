import type { FieldForm } from '../fields/model';
import { groupBy } from '../lists/group-by';
import type { BreakdownRow, Quote, ShownAnswer } from '../pricing/model';
import { totalOf } from '../pricing/rows';
import { partFieldId } from './field-ids';
import type { Kit, Piece } from './model';
import { goodsOf } from './pieces';
import { SIZE, termOf, traitsOf } from './traits';
import { noteOf } from './wearer';

/** Shows each part that a player gets in the size that "the same" came to, and an optional one with what it costs. */
export function withPartAnswers(kit: Kit, { fields }: FieldForm, quote: Quote): Quote {
  const places = new Map(fields.map(({ id }, at) => [id, at]));
  const placeOf = ({ fieldId }: ShownAnswer) => places.get(fieldId) ?? 0;
  const sizes = new Map<Piece, string | undefined>();
  const sizeOf = (piece: Piece) => {
    if (!sizes.has(piece)) {
      const size = traitsOf(goodsOf(kit, piece).product).get(SIZE);
      sizes.set(piece, termOf(size, piece.choices[size?.key ?? ''])?.name);
    }
    return sizes.get(piece);
  };

  const given = groupBy(quote.shownAnswers, ({ unit }) => unit);
  const shownAnswers: ShownAnswer[] = [...(given.get(null) ?? [])];
  const breakdown: BreakdownRow[] = [...quote.breakdown];
  for (const [line, { units }] of quote.lines.entries()) {
    for (const { number: unit, rows, pieces = [] } of units) {
      if (unit === null) continue;
      const own = new Map((given.get(unit) ?? []).map((answer) => [answer.fieldId, answer]));
      for (const piece of pieces) {
        const fieldId = partFieldId(goodsOf(kit, piece).part);
        const label = fields[places.get(fieldId) ?? -1]?.label;
        const text = sizeOf(piece) ?? own.get(fieldId)?.text;
        if (!label || !text) continue;
        const charge = totalOf(rows.filter((row) => row.fieldId === fieldId));
        own.set(fieldId, { ...noteOf(fieldId, label, text), unit, line, charge });
        if (charge !== 0) breakdown.push({ title: label, amount: charge, replaces: false, fieldId, unit });
      }
      shownAnswers.push(...[...own.values()].sort((a, b) => placeOf(a) - placeOf(b)));
    }
  }
  return { ...quote, shownAnswers, breakdown };
}
