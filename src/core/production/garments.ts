import { lacksApproval } from '../approvals/approval';
import { groupBy } from '../lists/group-by';
import { countOf, type UnitState, unitKey } from '../orders/units';
import type { WorkAnswer, WorkGroup, WorkLine, WorkUnit } from '../orders/work';

/** One row of a job: a thing to make, or a pile of plain goods to pack. */
export interface Garment {
  /** Names it within its order, for good. */
  key: string;
  group: number;
  /** From 1 through its group, as corrections and the history count. */
  unit: number;
  count: number;
  state: UnitState;
  off: WorkUnit['off'];
  isRemake: boolean;
  /** A change made it dearer, and it may not leave until that is paid. */
  awaitsPayment: boolean;
  /** It may not be made until the customer has approved its proof. */
  lacksApproval: boolean;
  line: WorkLine;
  /** Its own, without those that its group shares. */
  answers: WorkAnswer[];
}

export interface JobPart {
  position: number;
  group: WorkGroup;
  /** What its garments were asked one by one. */
  questions: Pick<WorkAnswer, 'fieldId' | 'label'>[];
  garments: Garment[];
}

export function isInJob({ state }: WorkUnit): boolean {
  return state === 'to-make' || state === 'made';
}

/** One that has left may need making again, unless it was paid back. */
export function canBeCut({ state, refunded }: WorkUnit): boolean {
  return state !== 'removed' && !refunded;
}

export function isUnpaid(unit: WorkUnit): boolean {
  return isInJob(unit) && Boolean(unit.awaitsPayment);
}

export function isUnapproved(unit: WorkUnit): boolean {
  return isInJob(unit) && lacksApproval(unit);
}

/** How many items are `wanted`: by default, those that the job holds. */
export function itemCount(groups: readonly WorkGroup[], wanted: (unit: WorkUnit) => boolean = isInJob): number {
  return countOf(groups.flatMap(({ lines }) => lines.flatMap(({ units }) => units.filter(wanted))));
}

/** An order's products, each with a row for every unit that is `wanted`: by default, those to be made or sent. */
export function jobParts(groups: readonly WorkGroup[], wanted: (unit: WorkUnit) => boolean = isInJob): JobPart[] {
  return groups.flatMap((group, position) => {
    const own = group.lines.flatMap(({ answers }) => answers);
    const byUnit = groupBy(own, ({ unit }) => unit);
    const garments = group.lines.flatMap((line) =>
      line.units.filter(wanted).map(({ number, count, state, off, remakeOf, awaitsPayment, approval }) => ({
        ...{ key: unitKey({ group: position, number }), group: position, unit: number, count, state, off, line },
        isRemake: Boolean(remakeOf),
        awaitsPayment: Boolean(awaitsPayment),
        lacksApproval: state !== 'shipped' && lacksApproval({ approval }),
        answers: byUnit.get(number) ?? [],
      })),
    );
    return garments.length > 0 ? { position, group, questions: questionsOf([...byUnit.values()]), garments } : [];
  });
}

export function garmentsOf(groups: readonly WorkGroup[]): Garment[] {
  return jobParts(groups).flatMap(({ garments }) => garments);
}

/** So that "jose" finds JOSÉ. */
const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

export function hasWords(texts: readonly string[], search: string): boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return words.every((word) => texts.some((text) => folded(text).includes(word)));
}

/** Whether each word is in one of its choices or answers. */
export function matchesSearch({ line, answers }: Garment, search: string): boolean {
  return hasWords([...line.choices, ...answers.map(({ text }) => text)], search);
}

/** The garment with the most answers sets the order, so a first player with no name does not put names last. */
function questionsOf(units: WorkAnswer[][]): JobPart['questions'] {
  const fullestFirst = units.sort((a, b) => b.length - a.length).flat();
  return [...groupBy(fullestFirst, ({ fieldId }) => fieldId)].map(([fieldId, [{ label }]]) => ({ fieldId, label }));
}
