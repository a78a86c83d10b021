import type { Answers, Group } from '../fields/answers';
import type { ShownAnswer } from '../pricing/model';
import type { OrderGroup } from './order';

export function shownAnswersOf({ answers, lines }: OrderGroup): ShownAnswer[] {
  return [...answers, ...lines.flatMap((line) => line.answers)];
}

/** The shared answers, or those of one unit. Units are numbered from 1 through the group. */
export function answersAt({ answers, lines }: Group, unit: number | null): Answers | undefined {
  if (unit === null) return answers;
  return lines.flatMap(({ quantity, units }) => Array.from({ length: quantity }, (_, at) => units[at] ?? {}))[unit - 1];
}

export function enteredGroup({ entered, lines }: OrderGroup): Group {
  return {
    answers: entered,
    lines: lines.map(({ variationId, quantity, entered }) => ({ variationId, quantity, ...entered })),
  };
}
