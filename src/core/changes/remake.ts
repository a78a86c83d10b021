import type { Money } from '../money/money';
import type { UnitPick } from '../orders/units';
import { unitKey } from '../orders/units';
import type { ChangePhrase } from '../text/changes';
import type { Say } from '../text/wording';
import { blankId } from './change-garments';
import { appendFee, appendUnit, type Draft, type DraftUnit, groupOf, splitPile, unitsOf } from './draft';
import { wholeEntry } from './item-change';

export interface Remake {
  units: UnitPick[];
  /** For all of them together, entered like a price. */
  charge?: Money | undefined;
  /** Whether the first garment can be sold again. */
  restock?: boolean | undefined;
}

/**
 * Has garments made again, each on a new blank. One that has not left is the same item once more. One that has stays as
 * it was sold and shipped, and a copy joins the job at no price. The picks must have been checked.
 */
export function remakeUnits(
  draft: Draft,
  { units, charge = 0, restock = false }: Remake,
  say: Say<ChangePhrase>,
): void {
  const byKey = new Map(unitsOf(draft).map((each) => [unitKey(each.unit), each]));
  const remade = units.flatMap(({ key, count }): DraftUnit[] => {
    const pile = byKey.get(key);
    if (!pile) return [];
    const group = groupOf(draft, pile);
    const needs = { blank: blankId(group, pile), extras: [], slot: null };
    const move = { group: group.position, was: needs, now: needs, blame: { position: group.position, row: null } };
    const rest = pile.unit.count - count;
    const first = (rest > 0 && splitPile(group, pile, [rest, count])[1]) || pile;
    const { number, shipmentId } = first.unit;
    draft.entries.push(wholeEntry(say, 'remade', group, first));

    if (shipmentId === null) {
      first.isTouched = true;
      first.unit.made = null;
      first.unit.remakeOf ??= number;
      if (!restock) draft.moves.push({ ...move, run: first.unit, spoils: true });
      return [first];
    }
    const copy = appendUnit(group, count, {
      ...{
        ...first,
        line: { ...first.line, backordered: false },
        rows: [],
        player: group.group.kit ? first.player : null,
      },
      answers: first.answers.flatMap((answer) => (answer.goods ? [] : { ...answer, charge: 0, fee: 0 })),
    });
    copy.unit.remakeOf = number;
    if (first.unit.approval) copy.unit.approval = first.unit.approval;
    if (restock) draft.moves.push({ ...move, run: first.unit, now: { ...needs, blank: null }, spoils: false });
    draft.moves.push({ ...move, run: copy.unit, was: null, spoils: false });
    return [copy];
  });

  const [first] = remade;
  if (!first || charge === 0) return;
  const [group, label] = [groupOf(draft, first), say('remakeFee')];
  appendFee(draft, group, { kind: 'fee', label, fieldId: null, amount: charge });
  draft.entries.push({ kind: 'fee', subject: group.group.name, label, was: '', now: label, amount: charge });
}
