import type { ReactElement } from 'react';
import type { ProposalView } from '~/core/quotations/views';
import { GroupSummary } from '../cart/group-summary';
import { Totals } from '../checkout/totals';
import { Proofs } from '../lettering/proofs';
import styles from './quotations.module.css';

/** The goods with their prices and proofs, and the sums. The back office shows the same. */
export function ProposalGoods({ proposal }: { proposal: ProposalView }): ReactElement {
  const { groups, totals, currency, afterTotal } = proposal;
  return (
    <div className={styles.goods}>
      <ul>
        {groups.map((group) => (
          <li key={group.lines[0]?.key}>
            <GroupSummary group={{ ...group, path: null }} roomy />
            <Proofs group={group} />
          </li>
        ))}
      </ul>
      <div>
        <Totals totals={totals} currency={currency} />
        {afterTotal.length > 0 && (
          <dl className={styles.after}>
            {afterTotal.map(([label, value]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </div>
  );
}
