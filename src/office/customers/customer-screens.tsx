import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Paged } from '~/core/office/paging';
import { formatWallClock } from '~/core/time/format';
import type { CustomerFile } from '~/server/views/customers/customer-file';
import type { Customer } from '~/server/views/customers/customers';
import { useMoney, useSettings } from '~/storefront/shop-settings';
import { buttonClass } from '~/ui/button';
import { Facts } from '../orders/facts';
import { customerPath } from '../orders/operations';
import { useOrderColumns } from '../orders/order-list';
import styles from '../orders/orders.module.css';
import { NewQuotation } from '../quotations/new-quotation';
import { Badge, Card, Columns, Page, Quiet } from '../shell/layout';
import { useDate } from '../shell/session';
import { List } from '../tables/list';
import { AwaitingErasure, PersonalDataCard } from './personal-data-card';

export function CustomerList({ data }: { data: Paged<Customer> }): ReactElement {
  const [date, money] = [useDate(), useMoney()];
  return (
    <Page
      title="Customers"
      actions={
        <Link to="/customers/new" className={buttonClass()}>
          New customer
        </Link>
      }
    >
      <List
        label="Customers"
        paged={data}
        search="Name or e-mail address"
        filters={[
          {
            name: 'kind',
            label: 'Kind',
            options: [
              ['', 'Accounts and guests'],
              ['account', 'Accounts'],
              ['guest', 'Guests'],
            ],
          },
        ]}
        columns={[
          {
            title: 'Customer',
            cell: ({ id, name, email, organisation }) => (
              <div className={styles.typed}>
                <Link to={customerPath(id)}>{name}</Link>
                <Quiet>{organisation && organisation !== name ? `${organisation} · ${email}` : email}</Quiet>
              </div>
            ),
          },
          { title: 'Kind', kind: 'minor', cell: (customer) => <Kind customer={customer} /> },
          {
            title: 'Last order',
            kind: 'minor',
            cell: ({ lastOrder }) => (lastOrder ? date(lastOrder.placedAt) : 'None yet'),
          },
          { title: 'Orders', kind: 'figure', cell: ({ orders }) => orders },
          { title: 'Spent', kind: 'figure', cell: ({ spent }) => money(spent) },
        ]}
        empty={{
          icon: 'team',
          title: 'No customers yet',
          text: 'Everyone who orders or makes an account is listed here, with those whom you add.',
        }}
      />
    </Page>
  );
}

export function CustomerScreen({ data }: { data: CustomerFile }): ReactElement {
  const { customer, contact, orders, waiting, record } = data;
  const [date, money] = [useDate(), useMoney()];
  return (
    <Page
      title={customer.name}
      back={{ to: '/customers', label: 'Customers' }}
      status={<Kind customer={customer} />}
      actions={
        <>
          <Link to="edit" className={buttonClass({ tone: 'outline' })}>
            Edit customer
          </Link>
          {waiting.length === 0 && <NewQuotation customerId={customer.id}>New order or quote</NewQuotation>}
        </>
      }
    >
      <AwaitingErasure waiting={waiting} />
      <Columns
        aside={
          <>
            {record && <TermsCard record={record} email={customer.email} />}
            <Card title="Details">
              <Facts
                facts={[
                  ['Spent', money(customer.spent)],
                  ['E-mail', customer.email],
                  ['Organisation', customer.organisation],
                  ['Phone', record?.phone || contact?.phone],
                  ['Address', record?.address.join('\n')],
                  ['Account since', customer.joinedAt !== null && date(customer.joinedAt)],
                  ['Last billed to', !record?.address.length && contact?.billing],
                  ['Last shipped to', contact?.shipping],
                ]}
              />
            </Card>
            <PersonalDataCard customer={customer} waiting={waiting} record={record} />
          </>
        }
      >
        <List
          label="Orders"
          paged={orders}
          columns={useOrderColumns()}
          empty={{ icon: 'bag', title: 'No orders yet', text: 'Their orders will be listed here.' }}
        />
      </Columns>
    </Page>
  );
}

function Kind({ customer }: { customer: Customer }): ReactElement {
  return (
    <span className={styles.badges}>
      {customer.joinedAt === null ? <Badge>Guest</Badge> : <Badge tone="good">Account</Badge>}
      {customer.payDays !== null && <Badge>{customer.payDays} days to pay</Badge>}
    </span>
  );
}

function TermsCard({
  record,
  email,
}: {
  record: NonNullable<CustomerFile['record']>;
  email: string;
}): ReactElement | null {
  const { date_format, language } = useSettings();
  const { payDays, taxExemption, taxExemptUntil, isExempt, notes } = record;
  if (payDays === null && !taxExemption && !notes) return null;
  const lastDay = taxExemptUntil && formatWallClock(new Date(taxExemptUntil), date_format, language);
  return (
    <Card title="Terms and notes">
      <Facts
        facts={[
          ['Days to pay', payDays !== null && `${payDays}`],
          ['Tax exemption', taxExemption],
          [isExempt ? 'Exempt until' : 'Exemption ended', lastDay],
          ['Private notes', notes],
        ]}
      />
      {payDays !== null && (
        <Link to={`/balances/orders?${new URLSearchParams({ search: email })}`}>See what they owe</Link>
      )}
    </Card>
  );
}
