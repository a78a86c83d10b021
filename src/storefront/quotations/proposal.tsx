import type { ReactElement } from 'react';
import type { GroupView } from '~/core/cart/view';
import { type Currency, formatMoney } from '~/core/money/money';
import { NO_PRODUCT } from '~/core/quotations/free-lines';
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
            {group.productId === NO_PRODUCT ? (
              <FreeLine group={group} currency={currency} />
            ) : (
              <GroupSummary group={{ ...group, path: null }} roomy />
            )}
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

/** It has no picture, and nothing to unfold. */
function FreeLine({ group: { name, lines, total }, currency }: { group: GroupView; currency: Currency }): ReactElement {
  const { count = 1, each = total } = lines[0]?.rows[0] ?? {};
  return (
    <p className={styles.free}>
      <span>
        <bdi>{name}</bdi>
        {count > 1 && <small>{`${count} × ${formatMoney(each, currency)}`}</small>}
      </span>
      <span>{formatMoney(total, currency)}</span>
    </p>
  );
}
