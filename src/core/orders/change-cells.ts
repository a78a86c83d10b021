import type { Answers } from '../fields/answers';
import type { Scope } from '../fields/model';
import { answerCell, choiceCell, type RowCell } from '../roster/row-cells';
import type { AskedItem, RowValues } from './shopper-change';

/** Each value that the form asks of a row. */
export function cellsOf({ fields, choices }: AskedItem): RowCell<RowValues>[] {
  return [...fields.map(answerCell), ...choices.map(choiceCell)];
}

/** The second's values, and the first's where it has none. */
export function withValues(row: RowValues, typed: RowValues | undefined): RowValues {
  return { choices: { ...row.choices, ...typed?.choices }, answers: { ...row.answers, ...typed?.answers } };
}

/** What a late player's row starts with. */
export function blankValues({ fields, choices }: AskedItem): RowValues {
  return {
    choices: Object.fromEntries(choices.map(({ key }) => [key, ''])),
    answers: Object.fromEntries(fields.map(({ id, initial }) => [id, initial ?? {}])),
  };
}

/** Those of the answers that the form asks of each unit, or once for them all. */
export function answersIn(scope: Scope, { fields }: AskedItem, answers: Answers): Answers {
  const isAsked = (id: string) => fields.some((field) => field.id === id && field.scope === scope);
  return Object.fromEntries(Object.entries(answers).filter(([id]) => isAsked(id)));
}

/** The cells in which two rows differ. */
export function differingCells(item: AskedItem, one: RowValues, other: RowValues): RowCell<RowValues>[] {
  return cellsOf(item).filter(({ read }) => read(one) !== read(other));
}
