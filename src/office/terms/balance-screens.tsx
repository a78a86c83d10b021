import type { ReactElement, ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { formatMoney } from '~/core/money/money';
import { AGE_WORDS, AGES } from '~/core/payments/ageing';
import { formatWallClock } from '~/core/time/format';
import type { Balances, CustomerBalance, OpenBalance } from '~/server/views/reports/balances';
import { useSettings } from '~/storefront/shop-settings';
import { buttonClass } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { customerPath } from '../orders/operations';
import ofOrders from '../orders/orders.module.css';
import { DownloadLink } from '../shell/download-link';
import { Badge, Page, Quiet } from '../shell/layout';
import { List } from '../tables/list';
import type { Column } from '../tables/table';
import { terms } from './operations';
import styles from './terms.module.css';

const TABS = [
  { to: '/balances', label: 'By customer' },
  { to: '/balances/orders', label: 'By order' },
];

const LISTING = {
  search: 'Customer, order or purchase order',
  filters: [
    {
      name: 'age',
      label: 'Age',
      options: [
        ['', 'All ages'],
        ['overdue', 'Overdue'],
        ...AGES.map((age) => [age, AGE_WORDS[age]] as const),
      ] as const,
    },
  ],
  empty: {
    icon: 'card',
    title: 'Nobody owes you anything',
    text: 'An order is listed here while it is unpaid and may be made, or has a day to pay by.',
  } as const,
};

function BalancesPage({ data, children }: { data: Balances; children: ReactNode }): ReactElement {
  const [query] = useSearchParams();
  return (
    <Page
      title="Balances"
      tabs={TABS}
      actions={
        data.orders.total > 0 && (
          <DownloadLink
            href={terms.exportBalances.url(Object.fromEntries(query))}
            className={buttonClass({ tone: 'outline' })}
          >
            <Icon name="download" size={16} />
            Export balances
          </DownloadLink>
        )
      }
    >
      {data.sums.map(({ id, byAge, total, currency }) => (
        <section key={id} aria-label={`Owed in ${currency.code}`}>
          <dl className={styles.sums}>
            <div>
              <dt>Owed in all</dt>
              <dd>{formatMoney(total, currency)}</dd>
            </div>
            {AGES.map((age) => (
              <div key={age} data-tone={byAge[age] === 0 ? 'none' : age === 'current' ? undefined : 'late'}>
                <dt>{age === 'current' ? AGE_WORDS[age] : `${AGE_WORDS[age]} late`}</dt>
                <dd>{formatMoney(byAge[age], currency)}</dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      {children}
    </Page>
  );
}

function Debtor({ customerId, name, organisation }: CustomerBalance): ReactElement {
  const title = organisation || name || 'No name';
  return (
    <div className={ofOrders.typed}>
      {customerId === null ? title : <Link to={customerPath(customerId)}>{title}</Link>}
      {organisation && name && <Quiet>{name}</Quiet>}
    </div>
  );
}

export function CustomerBalances({ data }: { data: Balances }): ReactElement {
  const byAge = AGES.map(
    (age): Column<CustomerBalance> => ({
      title: AGE_WORDS[age],
      kind: 'minor-figure',
      cell: ({ byAge, currency }) => (byAge[age] === 0 ? '–' : formatMoney(byAge[age], currency)),
    }),
  );
  return (
    <BalancesPage data={data}>
      <List
        {...LISTING}
        label="Balances"
        paged={data.customers}
        columns={[
          { title: 'Customer', cell: (row) => <Debtor {...row} /> },
          ...byAge,
          {
            title: 'Overdue',
            kind: 'figure',
            cell: ({ overdue, currency }) => (overdue === 0 ? '–' : formatMoney(overdue, currency)),
          },
          { title: 'Owed', kind: 'figure', cell: ({ total, currency }) => formatMoney(total, currency) },
        ]}
      />
    </BalancesPage>
  );
}

export function OrderBalances({ data }: { data: Balances }): ReactElement {
  const { date_format, language } = useSettings();
  const due = ({ dueOn, daysOverdue }: OpenBalance) => {
    if (dueOn === null) return <Quiet>No due day</Quiet>;
    if (daysOverdue === 0) return formatWallClock(new Date(dueOn), date_format, language);
    return <Badge tone="bad">{daysOverdue === 1 ? '1 day late' : `${daysOverdue} days late`}</Badge>;
  };
  return (
    <BalancesPage data={data}>
      <List
        {...LISTING}
        label="Balances"
        paged={data.orders}
        columns={[
          {
            title: 'Order',
            cell: ({ id, name, organisation }) => (
              <div className={ofOrders.typed}>
                <Link to={`/orders/${id}`}>Order {id}</Link>
                <Quiet>{organisation || name}</Quiet>
              </div>
            ),
          },
          {
            title: 'Purchase order',
            kind: 'minor',
            cell: ({ purchaseOrder }) => <span className={ofOrders.typed}>{purchaseOrder}</span>,
          },
          { title: 'Due', cell: due },
          { title: 'Reminders', kind: 'minor-figure', cell: ({ reminders }) => reminders || '–' },
          { title: 'Owed', kind: 'figure', cell: ({ amount, currency }) => formatMoney(amount, currency) },
        ]}
      />
    </BalancesPage>
  );
}
