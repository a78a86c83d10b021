import type { ReactElement } from 'react';
import type { QuotationEvent } from '~/core/quotations/quotation';
import type { QuotationFile } from '~/server/views/quotations/quotation-file';
import { HistoryStamp } from '../orders/history-stamp';
import styles from '../orders/orders.module.css';
import { Card } from '../shell/layout';

const TITLES: Record<QuotationEvent['kind'], (revision: number) => string> = {
  requested: () => 'Asked for a quote',
  draft: () => 'Draft started',
  edited: () => 'Taken back to be revised',
  sent: (revision) => `Revision ${revision} sent`,
  mailed: (revision) => `Revision ${revision} mailed again`,
  changes: (revision) => `Changes asked to revision ${revision}`,
  short: () => 'Could not be accepted',
  accepted: (revision) => `Revision ${revision} accepted`,
  placed: () => 'Order placed',
  declined: (revision) => `Revision ${revision} declined`,
  withdrawn: () => 'Withdrawn',
};

export function HistoryCard({ history }: Pick<QuotationFile, 'history'>): ReactElement {
  return (
    <Card title="History">
      <ol className={styles.history}>
        {history.map(({ id, at, actor, kind, revision, detail }) => (
          <li key={id}>
            <strong>{TITLES[kind](revision)}</strong>
            {detail && <p className={styles.typed}>{detail}</p>}
            <HistoryStamp at={at} actor={actor} />
          </li>
        ))}
      </ol>
    </Card>
  );
}
