import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router';
import { formatMoney } from '~/core/money/money';
import { FULFILMENT_FILTER_WORDS, PAYMENT_WORDS } from '~/core/office/order-words';
import type { Paged } from '~/core/office/paging';
import { isOnHold } from '~/core/orders/states';
import type { OrderRow, WorkRow } from '~/server/views/orders/search-orders';
import { buttonClass } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { NewQuotation } from '../quotations/new-quotation';
import { DownloadLink } from '../shell/download-link';
import { Badge, Page, Quiet } from '../shell/layout';
import { useDate } from '../shell/session';
import { type Filter, List } from '../tables/list';
import type { Column } from '../tables/table';
import { orders } from './operations';
import styles from './orders.module.css';
import { refunds } from './refund-requests';
import { FulfilmentBadge, PaymentBadge } from './states';

const FILTERS: Filter[] = [
  {
    name: 'status',
    label: 'Status',
    options: [
      ['', 'Any status'],
      ['flagged', 'Flagged'],
      ['balance-due', 'Balance due'],
      ['open', 'To make or being made'],
      ...Object.entries(FULFILMENT_FILTER_WORDS),
    ],
  },
  { name: 'payment', label: 'Payment', options: [['', 'Any payment'], ...Object.entries(PAYMENT_WORDS)] },
  { name: 'from', label: 'From' },
  { name: 'to', label: 'To' },
];

/** A store's own screen leads here. */
function storeFilter(id: string): Filter {
  return {
    name: 'store',
    label: 'Club store',
    options: [
      ['', 'All orders'],
      [id, 'One club store'],
    ],
  };
}

export function OrderList({ data }: { data: Paged<OrderRow> }): ReactElement {
  const query = Object.fromEntries(useSearchParams()[0]);
  const exporting = (href: string, label: string) => (
    <DownloadLink href={href} className={buttonClass({ tone: 'outline' })}>
      <Icon name="download" size={16} />
      {label}
    </DownloadLink>
  );
  return (
    <Page
      title="Orders"
      actions={
        <>
          {data.total > 0 && exporting(orders.exportOrders.url(query), 'Export orders')}
          {data.total > 0 && exporting(orders.exportItems.url(query), 'Export items')}
          {/* Days with no orders can still have refunds. */}
          {(data.total > 0 || Boolean(query.from || query.to)) &&
            exporting(refunds.exportRefunds.url(query), 'Export refunds')}
          <NewQuotation>New order</NewQuotation>
        </>
      }
    >
      <List
        label="Orders"
        paged={data}
        search="Number, name, team or product"
        filters={query.store ? [...FILTERS, storeFilter(query.store)] : FILTERS}
        columns={useOrderColumns()}
        empty={{ icon: 'bag', title: 'No orders yet', text: 'Each order is listed here as soon as it is placed.' }}
      />
    </Page>
  );
}

export function useOrderColumns(): Column<OrderRow>[] {
  const date = useDate();
  return [
    {
      title: 'Order',
      cell: (row) => (
        <>
          <OrderLink row={row} within="/orders" />
          <Quiet>{date(row.placedAt)}</Quiet>
        </>
      ),
    },
    { title: 'Goods', kind: 'minor', cell: (row) => <GoodsInBrief row={row} /> },
    {
      title: 'Status',
      cell: ({ payment, fulfilment, pickup, flagged }) => (
        <span className={styles.badges}>
          <PaymentBadge state={payment} />
          <FulfilmentBadge fulfilment={fulfilment} pickup={pickup} onHold={isOnHold({ payment, fulfilment })} />
          {flagged && <Badge tone="bad">Flagged</Badge>}
        </span>
      ),
    },
    { title: 'Total', kind: 'figure', cell: (row) => <Total row={row} /> },
  ];
}

/** An unpaid order's balance is only its total again, and its badge says so. */
function Total({ row: { total, balanceDue, currency } }: { row: OrderRow }): ReactElement {
  return (
    <>
      {formatMoney(total, currency)}
      {balanceDue > 0 && balanceDue !== total && <Quiet>{formatMoney(balanceDue, currency)} due</Quiet>}
      {balanceDue < 0 && <Quiet>{formatMoney(-balanceDue, currency)} to refund</Quiet>}
    </>
  );
}

export function OrderLink({ row: { id, name }, within }: { row: WorkRow; within: string }): ReactElement {
  return (
    <Link to={`${within}/${id}`} className={styles.typed}>
      #{id} <bdi>{name}</bdi>
    </Link>
  );
}

export function GoodsInBrief({ row: { products, units } }: { row: WorkRow }): ReactElement {
  return (
    <>
      {products.slice(0, 2).join(', ')}
      {products.length > 2 && ` and ${products.length - 2} more`}
      <Quiet>{units === 1 ? '1 item' : `${units} items`}</Quiet>
    </>
  );
}
