import type { GroupView } from '../cart/view';
import { groupBy } from '../lists/group-by';
import { sum } from '../money/money';
import type { ShownAnswer } from '../pricing/model';

const forCustomer = (answers: readonly ShownAnswer[]) => answers.filter(({ internal }) => !internal);

export function unitsIn({ lines }: GroupView): number {
  return sum(lines.map(({ quantity }) => quantity));
}

/**
 * The groups as a paper shows them. Six jerseys that were added one by one become one group, with its units numbered
 * through, and the answers that are for staff are left out.
 */
export function joinAlike(groups: readonly GroupView[]): GroupView[] {
  const keyOf = ({ productId, name, answers, lettering }: GroupView) => {
    const shared = forCustomer(answers).map(({ fieldId, text, uploads }) => [fieldId, text, uploads]);
    return JSON.stringify([productId, name, shared, lettering]);
  };
  return [...groupBy(groups, keyOf).values()].map((alike) => {
    let numbered = 0;
    const parts = alike.map((group) => {
      const before = numbered;
      numbered += unitsIn(group);
      return renumbered(group, before);
    });
    return {
      ...alike[0],
      answers: forCustomer(alike[0].answers),
      lines: parts.flatMap(({ lines }) => lines),
      credited: parts.flatMap(({ credited }) => credited),
      fees: alike.flatMap(({ fees }) => fees),
      warnings: [...new Set(alike.flatMap(({ warnings = [] }) => warnings))],
      total: sum(alike.map(({ total }) => total)),
    };
  });
}

function renumbered({ lines, credited = [] }: GroupView, before: number) {
  return {
    lines: lines.map((line) => ({
      ...line,
      answers: forCustomer(line.answers).map((answer) => ({ ...answer, unit: answer.unit && answer.unit + before })),
    })),
    credited: credited.map(({ number, count }) => ({ number: number + before, count })),
  };
}
