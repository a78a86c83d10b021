import type { ReactElement, ReactNode } from 'react';
import { uploadUrl } from '~/protocol/uploads';
import type { OrderEvent } from '~/server/areas/orders';
import { Card } from '../shell/layout';
import { historyEntries } from './history-entries';
import { HistoryStamp } from './history-stamp';
import styles from './orders.module.css';

interface HistoryProps {
  events: OrderEvent[];
  pickup: boolean;
  actions?: ReactNode;
}

/** Newest first. */
export function History({ events, pickup, actions }: HistoryProps): ReactElement {
  const entries = historyEntries(events, pickup).reverse();
  return (
    <Card title="History">
      {actions && <div>{actions}</div>}
      <ol className={styles.history}>
        {entries.map(({ id, at, actor, title, detail, more, replaced }) => (
          <li key={id}>
            <strong>{title}</strong>
            {detail && <p className={styles.typed}>{detail}</p>}
            {more.length > 0 && (
              <details>
                <summary>{more.length} more</summary>
                <p className={styles.typed}>{more.join('\n')}</p>
              </details>
            )}
            {replaced?.map((upload) => (
              <p key={upload.id} className={styles.typed}>
                <a href={uploadUrl(upload)} download>
                  Download the replaced “{upload.name}”
                </a>
              </p>
            ))}
            <HistoryStamp at={at} actor={actor} />
          </li>
        ))}
      </ol>
    </Card>
  );
}
