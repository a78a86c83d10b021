import { sum } from '../money/money';
import { keepsApart } from '../orders/itemise';
import type { Order, OrderGroup, OrderLine } from '../orders/order';
import type { Share } from '../orders/totals';
import { countOf, type OrderCharge, type Priced, splitUnit, type Unit } from '../orders/units';
import { lineRows, totalOf } from '../pricing/rows';
import { type Draft, type DraftGroup, type DraftUnit, isOpen } from './draft';
import { sameChoices } from './same';

/** The draft as an order's groups, units and charges. Whatever was touched gets the new revision, and loses its tick. */
export function closeDraft(draft: Draft, revision: number): Pick<Order, 'groups' | 'units' | 'charges'> {
  const charges = draft.charges.map(({ charge }) => charge);
  let lastLine = Math.max(...draft.order.groups.flatMap(({ lines }) => lines.map(({ id }) => id)));
  const groups = draft.groups.map((each) => closeGroup(each, charges, () => ++lastLine));

  const units = draft.groups.flatMap(({ position, units: own }) => {
    const group = groups[position];
    const apart = group !== undefined && own.some(({ isTouched }) => isTouched) && keepsApart(group, groups);
    return own.flatMap((each): Unit[] => {
      const { unit } = each;
      if (!each.isTouched || !isOpen(each)) return [unit];
      const touched = { ...unit, revision, made: unit.made && { ...unit.made, outdated: true } };
      return apart ? splitUnit(touched, Array(unit.count).fill(1)) : [touched];
    });
  });
  return { groups, units, charges };
}

function shareOf(parts: readonly Priced[]): Share {
  return { discount: sum(parts.map(({ discount }) => discount)), tax: sum(parts.flatMap(({ taxes }) => taxes)) };
}

function closeGroup(draft: DraftGroup, charges: readonly OrderCharge[], newLineId: () => number): OrderGroup {
  const { group, units, position } = draft;
  const lines = draft.isChanged
    ? linesOf(units, newLineId)
    : group.lines.map((line) => ({
        ...line,
        share: shareOf(units.flatMap(({ unit }) => (unit.lineId === line.id ? unit : []))),
      }));
  const feeShare = shareOf(charges.filter((charge) => charge.group === position));
  const total = sum(lines.map((line) => line.total)) + totalOf(group.fees);
  const kit = group.kit && { ...group.kit, players: units.map(({ player }) => player) };
  return { ...group, lines, feeShare, total, ...(kit && { kit }) };
}

/** Units keep their numbers, so a line is a run of one variation, and a variation may have several. */
function linesOf(units: readonly DraftUnit[], newLineId: () => number): OrderLine[] {
  const runs: [DraftUnit, ...DraftUnit[]][] = [];
  for (const each of units) {
    const run = runs.at(-1);
    if (run && isAlike(run[0], each)) run.push(each);
    else runs.push([each]);
  }

  const taken = new Set([0]);
  return runs.map((run, at) => {
    const [{ line, isNumbered }] = run;
    const heir = run.find(({ unit }) => !taken.has(unit.lineId));
    const id = heir?.unit.lineId ?? newLineId();
    taken.add(id);
    for (const { unit } of run) unit.lineId = id;
    const unitPrices = unitPricesOf(run);
    const rows = lineRows(unitPrices.map((each) => ({ ...each, visible: [] })));
    return {
      ...{ ...line, id, key: `line-${id}`, unitPrices, rows, total: totalOf(rows) },
      quantity: countOf(unitPrices),
      backordered: run.some((each) => each.line.backordered),
      answers: run.flatMap(({ answers }) => answers.map((answer) => ({ ...answer, line: at }))),
      entered: { choices: line.entered.choices, units: isNumbered ? run.map(({ entered }) => entered) : [] },
      share: shareOf(run.map(({ unit }) => unit)),
    };
  });
}

function isAlike(one: DraftUnit, other: DraftUnit): boolean {
  return (
    one.isNumbered === other.isNumbered &&
    one.line.variationId === other.line.variationId &&
    sameChoices(one.line.entered.choices, other.line.entered.choices)
  );
}

function unitPricesOf(run: readonly DraftUnit[]): OrderLine['unitPrices'] {
  const prices: OrderLine['unitPrices'] = [];
  for (const { unit, rows, isNumbered } of run) {
    const last = prices.at(-1);
    if (last && !isNumbered && JSON.stringify(last.rows) === JSON.stringify(rows)) last.count += unit.count;
    else prices.push({ number: isNumbered ? unit.number : null, count: unit.count, rows, price: totalOf(rows) });
  }
  return prices;
}
