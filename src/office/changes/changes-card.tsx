import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { type Currency, formatMoney } from '~/core/money/money';
import type { Change } from '~/core/orders/change';
import type { OrderFile } from '~/server/views/orders/order-file';
import { actorName } from '../orders/history-entries';
import { Card, Quiet } from '../shell/layout';
import { useDate } from '../shell/session';
import styles from './changes.module.css';
import { differenceText } from './difference';
import { Entries } from './entries';
import { foldEntries } from './fold-entries';

const UNFOLDED = 4;

/** Newest first. */
export function ChangesCard({ file: { changes, sale } }: { file: OrderFile }): ReactElement | null {
  const date = useDate();
  const { id, currency } = sale;
  if (changes.length === 0) return null;
  return (
    <Card title="Changes" about={<Link to={`/orders/${id}/original`}>See the order as it was placed</Link>}>
      <ol className={styles.changes}>
        {changes.toReversed().map((change) => {
          const { kind, revision, at, actor, reason } = change;
          const entries = foldEntries(change.entries);
          return (
            <li key={change.id}>
              <div className={styles.head}>
                <h3>
                  {kind === 'remake' ? 'Remake' : 'Change'}, revision {revision}
                </h3>{' '}
                <strong>{outcomeOf(change, currency)}</strong>
              </div>
              <Quiet>
                {date(at, true)} · {actorName(actor)}
              </Quiet>
              {reason && <p dir="auto">{reason}</p>}
              <Entries entries={entries.slice(0, UNFOLDED)} currency={currency} />
              {entries.length > UNFOLDED && (
                <details className={styles.fold}>
                  <summary>{entries.length - UNFOLDED} more</summary>
                  <Entries entries={entries.slice(UNFOLDED)} currency={currency} />
                </details>
              )}
            </li>
          );
        })}
      </ol>
    </Card>
  );
}

function outcomeOf({ kind, difference, waived }: Change, currency: Currency): string {
  if (waived > 0) return `${formatMoney(waived, currency)} waived`;
  return kind === 'remake' && difference.total === 0 ? 'Free' : differenceText(difference.total, currency);
}
