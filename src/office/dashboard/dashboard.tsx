import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Overview } from '~/server/views/dashboard/overview';
import { useMoney } from '~/storefront/shop-settings';
import { Alert } from '~/ui/alert';
import { Icon, type IconName } from '~/ui/icon';
import { LastBackup } from '../backups/last-backup';
import { Checklist } from '../setup/checklist';
import { Card, Page } from '../shell/layout';
import { Table } from '../tables/table';
import styles from './dashboard.module.css';
import { SalesCard } from './sales-card';

const TASKS: { key: keyof Overview['attention']; one: string; many: string; icon: IconName; to: string }[] = [
  { key: 'flagged', one: 'flagged order', many: 'flagged orders', icon: 'alert', to: '/orders?status=flagged' },
  { key: 'failedMail', one: 'failed mail', many: 'failed mails', icon: 'mail', to: '/outbox' },
  {
    key: 'overdue',
    one: 'overdue payment',
    many: 'overdue payments',
    icon: 'clock',
    to: '/balances/orders?age=overdue',
  },
  { key: 'quotes', one: 'quote to answer', many: 'quotes to answer', icon: 'file', to: '/quotes?status=waiting' },
  { key: 'toMake', one: 'order to make', many: 'orders to make', icon: 'printer', to: '/orders?status=open' },
  { key: 'unpaid', one: 'unpaid order', many: 'unpaid orders', icon: 'card', to: '/orders?payment=unpaid' },
  {
    key: 'balanceDue',
    one: 'order with a balance due',
    many: 'orders with a balance due',
    icon: 'card',
    to: '/orders?status=balance-due',
  },
  {
    key: 'proofs',
    one: 'order with a proof not yet approved',
    many: 'orders with a proof not yet approved',
    icon: 'shirt',
    to: '/orders?status=approval',
  },
  {
    key: 'toApprove',
    one: 'review to approve',
    many: 'reviews to approve',
    icon: 'star',
    to: '/reviews?status=pending',
  },
  {
    key: 'lowStock',
    one: 'product low in stock',
    many: 'products low in stock',
    icon: 'shirt',
    to: '/products?status=published&stock=low',
  },
  {
    key: 'soldOut',
    one: 'product out of stock',
    many: 'products out of stock',
    icon: 'shirt',
    to: '/products?status=published&stock=out',
  },
];

export function Dashboard({ data }: { data: Overview }): ReactElement {
  const money = useMoney();
  const tasks = TASKS.map((task) => ({ ...task, count: data.attention[task.key] ?? 0 })).filter(
    ({ count }) => count > 0,
  );
  const hasWarnings = data.warnings.length > 0;
  const attention = (
    <Card title="Needs attention" about={tasks.length + data.warnings.length === 0 && 'Nothing is waiting for you.'}>
      {data.warnings.length > 0 && (
        <ul className={styles.warnings}>
          {data.warnings.map(({ text, link }) => (
            <li key={text}>
              <Alert tone="error" role="note">
                {text} {link && <Link to={link.to}>{link.label}</Link>}
              </Alert>
            </li>
          ))}
        </ul>
      )}
      {tasks.length > 0 && (
        <ul className={styles.tasks}>
          {tasks.map(({ key, count, one, many, icon, to }) => (
            <li key={key}>
              <Link to={to} data-urgent={key === 'flagged' || key === 'failedMail' || undefined}>
                <strong>{count.toLocaleString('en')}</strong> <span>{count === 1 ? one : many}</span>
                <Icon name={icon} size={18} />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
  return (
    <Page title="Dashboard">
      {/* Below the checklist, a warning would be a screen or two down. */}
      {hasWarnings && attention}
      <Checklist />
      {!hasWarnings && attention}
      <SalesCard data={data} />
      <Card
        title="Top products"
        about={
          data.best.length > 0
            ? 'In the same period, with their options and before coupons. A kit’s garments count as the kit.'
            : 'Nothing was sold in this period.'
        }
      >
        {data.best.length > 0 && (
          <Table
            label="Products by sales"
            rows={data.best}
            columns={[
              {
                title: 'Product',
                cell: ({ id, name, exists }) => (exists ? <Link to={`/products/${id}`}>{name}</Link> : name),
              },
              { title: 'Sold', kind: 'figure', cell: ({ units }) => units.toLocaleString('en') },
              { title: 'Sales', kind: 'figure', cell: ({ sales }) => money(sales) },
            ]}
          />
        )}
      </Card>
      <LastBackup />
    </Page>
  );
}
