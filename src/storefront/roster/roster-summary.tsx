import type { ReactElement } from 'react';
import { teamRows } from '~/core/cart/team';
import { groupBy } from '~/core/lists/group-by';
import type { Review } from '~/core/roster/review';
import { cartText } from '~/core/text/cart';
import { rosterText } from '~/core/text/roster';
import { useMoney, useText } from '../shop-settings';
import styles from './roster.module.css';
import { isPriced } from './roster-total';

/** How many of each size, what they cost and why, and what the coach should know before ordering. */
export function RosterSummary({ review }: { review: Review }): ReactElement | null {
  const say = useText(rosterText);
  const sayCart = useText(cartText);
  const money = useMoney();
  const { quote, count, sizes, shortages, nextTier } = review;
  if (count === 0) return null;

  return (
    <div className={styles.totals}>
      {[...groupBy(sizes, ({ part }) => part)].map(([part, own]) => (
        <div key={part ?? ''} className={styles.counts}>
          {part && <p>{part}</p>}
          <ul className={styles.sizes} aria-label={part}>
            {own.map(({ name, count }) => (
              <li key={name}>{sayCart('sizeCount', { size: name, count })}</li>
            ))}
          </ul>
        </div>
      ))}
      {isPriced(review) && (
        <table aria-label={say('prices')}>
          <tbody>
            {teamRows(quote).map(({ kind, fieldId, label, count, each, amount }) => (
              <tr key={`${kind} ${fieldId} ${label} ${each}`}>
                <th scope="row">{label}</th>
                <td>{kind !== 'fee' && `${count} × ${money(each)}`}</td>
                <td>{money(amount)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div aria-live="polite">
        {nextTier && (
          <p className={styles.tier}>
            {say(nextTier.size ? 'nextTierInSize' : 'nextTier', {
              count: nextTier.count,
              size: nextTier.size ?? '',
              saving: money(nextTier.saving),
            })}
          </p>
        )}
        {shortages.map((shortage) => (
          <p key={shortage} className={styles.warning}>
            {shortage}
          </p>
        ))}
      </div>
    </div>
  );
}
