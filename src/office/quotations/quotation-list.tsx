import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatMoney } from '~/core/money/money';
import type { Paged } from '~/core/office/paging';
import { QUOTATION_STATUSES } from '~/core/quotations/quotation';
import { formatWallClock } from '~/core/time/format';
import type { QuotationRow } from '~/server/views/quotations/list-quotations';
import { useSettings } from '~/storefront/shop-settings';
import styles from '../orders/orders.module.css';
import { Badge, Page, Quiet } from '../shell/layout';
import { useDate } from '../shell/session';
import { type Filter, List } from '../tables/list';
import type { Column } from '../tables/table';
import { NewQuotation } from './new-quotation';
import { QuotationBadge, stateWords } from './states';

const STATUS: Filter = {
  name: 'status',
  label: 'Status',
  options: [
    ['', 'Any status'],
    ['waiting', 'To answer'],
    ...[...QUOTATION_STATUSES, 'expired' as const].map((state) => [state, stateWords(state)] as const),
  ],
};

export function QuotationList({ data }: { data: Paged<QuotationRow> }): ReactElement {
  const date = useDate();
  const { date_format, language } = useSettings();
  const columns: Column<QuotationRow>[] = [
    {
      title: 'Quote',
      cell: ({ id, name, email, updatedAt }) => (
        <>
          <Link to={`/quotes/${id}`} className={styles.typed}>
            #{id} <bdi>{name || email || 'No customer yet'}</bdi>
          </Link>
          <Quiet>{date(updatedAt)}</Quiet>
        </>
      ),
    },
    {
      title: 'Status',
      cell: ({ state, waitsForShop, orderId }) => (
        <span className={styles.badges}>
          <QuotationBadge state={state} />
          {waitsForShop && state !== 'requested' && state !== 'changes' && <Badge tone="waiting">To answer</Badge>}
          {orderId !== null && <Link to={`/orders/${orderId}`}>Order {orderId}</Link>}
        </span>
      ),
    },
    {
      title: 'Valid until',
      kind: 'minor',
      cell: ({ sent, orderId }) =>
        sent && orderId === null && formatWallClock(new Date(sent.expiresOn), date_format, language),
    },
    { title: 'Total', kind: 'figure', cell: ({ sent }) => sent && formatMoney(sent.total, sent.currency) },
  ];
  return (
    <Page title="Quotes" actions={<NewQuotation>New quote</NewQuotation>}>
      <List
        label="Quotes"
        paged={data}
        search="Number, name or e-mail"
        filters={[STATUS]}
        columns={columns}
        empty={{
          icon: 'file',
          title: 'No quotes yet',
          text: 'Your draft orders and quotes are listed here, and so are shoppers’ requests for one.',
        }}
      />
    </Page>
  );
}
