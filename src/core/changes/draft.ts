import type { Answers, Upload } from '../fields/answers';
import { groupBy } from '../lists/group-by';
import type { ChangeEntry, ChangeProblem } from '../orders/change';
import type { Order, OrderGroup, OrderLine } from '../orders/order';
import { type OrderCharge, splitUnit, type Unit } from '../orders/units';
import type { PriceRow, ShownAnswer } from '../pricing/model';

/** A unit with all that its line says of it, so that it can change by itself. */
export interface DraftUnit {
  unit: Unit;
  /** As it is stored. Null for a new one. */
  was: Unit | null;
  /** Only its variation, picture and labels count. */
  line: OrderLine;
  /** The price of one. */
  rows: PriceRow[];
  /** Whether it was asked questions of its own. */
  isNumbered: boolean;
  answers: ShownAnswer[];
  entered: Answers;
  /** In a kit, whose it is. Otherwise its own number. */
  player: number;
  leaves: boolean;
  /** Whether it is now to be made otherwise, or anew. */
  isTouched: boolean;
  /** The row of the edit that named it. */
  row: number | null;
}

export interface DraftGroup {
  position: number;
  /** Its lines and totals are stale until the draft is closed. */
  group: OrderGroup;
  units: DraftUnit[];
  isChanged: boolean;
}

export interface DraftCharge {
  charge: OrderCharge;
  was: OrderCharge | null;
  leaves: boolean;
}

/** What one unit takes, or a group once. Goods are named by the id of a product or a variation. */
export interface Needs {
  blank: number | null;
  extras: { id: number; quantity: number }[];
  slot: string | null;
}

export interface StockMove {
  group: number;
  /** Null for what the group takes once. */
  run: Pick<Unit, 'number' | 'count'> | null;
  /** Null when it is new, as `now` is when it leaves. */
  was: Needs | null;
  now: Needs | null;
  /** Whether the blank that it had cannot be sold again. */
  spoils: boolean;
  blame: Pick<ChangeProblem, 'position' | 'row'>;
}

export interface DraftEntry extends ChangeEntry {
  /** The field whose answer changed. */
  fieldId?: string | undefined;
  /** For the history: the artwork that it took off, and the units that left with the old answer. */
  replaced?: Upload[];
  shipped?: Unit[];
}

/** An order that is being changed. The steps of a change write in it, and nothing is stored until they all agree. */
export interface Draft {
  order: Order;
  groups: DraftGroup[];
  charges: DraftCharge[];
  moves: StockMove[];
  entries: DraftEntry[];
  problems: ChangeProblem[];
  /** The numbers that new rows got. */
  added: { position: number; row: number; number: number }[];
}

export function openDraft(order: Order): Draft {
  const unitsOf = groupBy(order.units, ({ lineId }) => lineId);
  const groups = order.groups.map((group, position) => {
    const units = group.lines.flatMap((line) => unitsOfLine(group, line, unitsOf.get(line.id) ?? []));
    return { position, group: { ...group }, units, isChanged: false };
  });
  const charges = order.charges.map((was) => ({ charge: { ...was }, was, leaves: false }));
  return { order, groups, charges, moves: [], entries: [], problems: [], added: [] };
}

function unitsOfLine({ kit }: OrderGroup, line: OrderLine, units: readonly Unit[]): DraftUnit[] {
  const answersOf = groupBy(line.answers, ({ unit }) => unit);
  const first = units[0]?.number ?? 1;
  let [at, passed] = [0, 0];
  return units.map((was) => {
    const offset = was.number - first;
    while (passed + (line.unitPrices[at]?.count ?? Infinity) <= offset) passed += line.unitPrices[at++]?.count ?? 0;
    const { rows = [], number = null } = line.unitPrices[at] ?? {};
    return {
      ...{ unit: { ...was }, was, line, rows, leaves: false, isTouched: false, row: null },
      isNumbered: number !== null,
      answers: answersOf.get(was.number) ?? [],
      entered: line.entered.units[offset] ?? {},
      player: kit?.players[was.number - 1] ?? was.number,
    };
  });
}

/** Cuts a pile that has not been repriced yet into piles of these counts. */
export function splitPile(group: DraftGroup, pile: DraftUnit, counts: readonly number[]): DraftUnit[] {
  const parts = splitUnit(pile.unit, counts).map((unit) => ({ ...pile, unit, was: { ...unit }, player: unit.number }));
  group.units.splice(group.units.indexOf(pile), 1, ...parts);
  return parts;
}

/** Gives a new unit the group's next number. It costs nothing until it is priced. */
export function appendUnit(
  group: DraftGroup,
  count: number,
  details: Pick<DraftUnit, 'line' | 'rows' | 'isNumbered' | 'answers' | 'entered' | 'row'> & { player: number | null },
): DraftUnit {
  const last = group.units.at(-1)?.unit;
  const number = last ? last.number + last.count : 1;
  const unit: Unit = {
    ...{ group: group.position, number, count, lineId: 0, amount: 0, discount: 0, taxes: [], creditId: null },
    ...{ made: null, revision: 1, shipmentId: null, restocked: false },
  };
  const answers = details.answers.map((answer) => ({ ...answer, unit: number }));
  const added = {
    ...details,
    unit,
    answers,
    player: details.player ?? number,
    was: null,
    leaves: false,
    isTouched: true,
  };
  group.units.push(added);
  group.isChanged = true;
  return added;
}

/** A fee with a charge of its own. A key is never used twice, since credits name charges by it. */
export function appendFee(draft: Draft, group: DraftGroup, row: PriceRow): DraftCharge {
  const fee = group.group.fees.length;
  group.group.fees = [...group.group.fees, row];
  const key = `fee.${group.position}.${fee}.${draft.order.revision + 1}`;
  const charge = { key, group: group.position, fee, amount: row.amount, discount: 0, taxes: [], creditId: null };
  const added = { charge, was: null, leaves: false };
  draft.charges.push(added);
  group.isChanged = true;
  return added;
}

export function unitsOf({ groups }: Pick<Draft, 'groups'>): DraftUnit[] {
  return groups.flatMap(({ units }) => units);
}

export function groupOf({ groups }: Draft, { unit }: DraftUnit): DraftGroup {
  const group = groups[unit.group];
  if (!group) throw new Error('A unit was read with another order than its own.');
  return group;
}

/** Whether it has still to be made or sent, and stays so. */
export function isOpen({ unit, leaves }: DraftUnit): boolean {
  return unit.creditId === null && unit.shipmentId === null && !leaves;
}

export function isMade({ was }: DraftUnit): boolean {
  return was?.made?.outdated === false && was.shipmentId === null;
}
