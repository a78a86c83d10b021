import type { ReactElement } from 'react';
import type { GroupView, LineView } from '~/core/cart/view';
import type { CreditMarks } from '~/core/orders/credit-marks';
import type { ShownAnswer } from '~/core/pricing/model';
import { GroupSummary } from '../cart/group-summary';
import { Proofs } from '../lettering/proofs';
import styles from './checkout.module.css';

interface ItemsProps {
  groups: GroupView[];
  proofs?: boolean;
  /** For the pages from which nothing is to lead away. */
  unlinked?: boolean;
  /** One for each group. */
  marks?: (CreditMarks | null)[];
}

export function Items({ groups, proofs, unlinked, marks }: ItemsProps): ReactElement {
  return (
    <ul className={styles.items}>
      {groups.map((group, at) => {
        const own = marks?.[at];
        return (
          <li key={group.lines[0]?.key}>
            <GroupSummary
              group={unlinked ? { ...group, path: null } : group}
              {...(own && { renderValue: struckOut(own), renderBlank: blankStruckOut(own) })}
            />
            {own && (
              <p>
                <strong>{own.summary}</strong>
              </p>
            )}
            {proofs && <Proofs group={group} />}
          </li>
        );
      })}
    </ul>
  );
}

/** Strikes out a credited garment's answers, and says why beside the first. */
function struckOut({ numbers, markOf }: CreditMarks) {
  return (line: LineView, answer: ShownAnswer, value: ReactElement) => {
    if (!numbers.has(answer.unit)) return value;
    const isFirst = line.answers.find(({ unit }) => unit === answer.unit) === answer;
    return (
      <>
        <s>{value}</s> {isFirst && <strong>{markOf(answer.unit)}</strong>}
      </>
    );
  };
}

function blankStruckOut({ numbers, markOf }: CreditMarks) {
  return (unit: number, words: ReactElement) =>
    numbers.has(unit) ? (
      <>
        <s>{words}</s> <strong>{markOf(unit)}</strong>
      </>
    ) : (
      words
    );
}
