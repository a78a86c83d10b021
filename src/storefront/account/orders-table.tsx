import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { OrderList, OrderSummary } from '~/core/accounts/order-summary';
import { ACCOUNT_PATHS, accountOrderPath } from '~/core/accounts/paths';
import { SHOP_PATH } from '~/core/catalog/paths';
import { formatMoney } from '~/core/money/money';
import { statusPhrase } from '~/core/orders/shopper-words';
import { isOwing } from '~/core/payments/pay-page';
import { accountsText } from '~/core/text/accounts';
import { checkoutText } from '~/core/text/checkout';
import { paymentsText } from '~/core/text/payments';
import { formatWallClock } from '~/core/time/format';
import { wallClock } from '~/core/time/zone';
import { buttonClass } from '~/ui/button';
import { EmptyState } from '~/ui/empty-state';
import { Photo } from '../media/photo';
import { useSettings, useText } from '../shop-settings';
import { AccountForm } from './form';
import styles from './orders.module.css';

interface OrdersTableProps {
  orders: OrderSummary[];
  email: string;
  token: string;
}

export function OrdersTable({ orders, email, token }: OrdersTableProps): ReactElement {
  const say = useText(accountsText);
  const sayOfOrder = useText(checkoutText);
  if (orders.length === 0) {
    return (
      <EmptyState icon="shirt" title={say('noOrders')} text={say('noOrdersHelp', { email })}>
        <Link to={SHOP_PATH} className={buttonClass()}>
          {say('browse')}
        </Link>
      </EmptyState>
    );
  }
  return (
    <div className={styles.scroller}>
      <table className={styles.table} aria-label={say('orders')}>
        <thead>
          <tr className="eyebrow">
            <th scope="col">{say('order')}</th>
            <th scope="col">{sayOfOrder('status')}</th>
            <th scope="col">{sayOfOrder('total')}</th>
            <th scope="col">{say('items')}</th>
            <th scope="col">
              <span className="visually-hidden">{say('orderAgain')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {orders.map((order) => (
            <Row key={order.id} order={order} token={token} />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row({ order, token }: { order: OrderSummary; token: string }): ReactElement {
  const say = useText(accountsText);
  const sayOfOrder = useText(checkoutText);
  const sayOfPayment = useText(paymentsText);
  const { time_zone, date_format, language } = useSettings();
  const { id, placedAt, names, units, payment, fulfilment } = order;
  const [name = '', ...others] = names;
  const refunded = payment === 'refunded';
  return (
    <tr>
      <th scope="row">
        <Link to={accountOrderPath(id)}>{say('orderNumber', { number: id })}</Link>
        <small>{formatWallClock(wallClock(placedAt, time_zone), date_format, language)}</small>
      </th>
      <td>
        <span className={styles.status} data-state={refunded ? 'cancelled' : fulfilment}>
          {refunded ? say('refunded') : sayOfOrder(statusPhrase(order, order.isPickup))}
        </span>
      </td>
      <td>
        {formatMoney(order.total, order.currency)}
        {isOwing(order) && (
          <small>{sayOfPayment('leftToPay', { due: formatMoney(order.balanceDue, order.currency) })}</small>
        )}
      </td>
      <td>
        <div className={styles.items}>
          <Photo picture={order.picture} sizes="56px" alt="" />
          <p>
            {others.length > 0 ? say('andMore', { name, count: others.length }) : name}
            <small>{say('itemCount', { count: units })}</small>
          </p>
        </div>
      </td>
      <td>
        <AccountForm
          action={accountOrderPath(id)}
          token={token}
          button={say('orderAgain')}
          look={{ tone: 'outline', size: 'small' }}
        />
      </td>
    </tr>
  );
}

export function OrderPages({ page, pages }: Pick<OrderList, 'page' | 'pages'>): ReactElement | null {
  const say = useText(accountsText);
  const link = (to: number, rel: string, text: string) => (
    <Link
      to={`${ACCOUNT_PATHS.orders}?page=${to}`}
      rel={rel}
      className={buttonClass({ tone: 'outline', size: 'small' })}
    >
      {text}
    </Link>
  );
  if (pages === 1) return null;
  return (
    <nav className={styles.pages} aria-label={say('pages')}>
      {page > 1 && link(page - 1, 'prev', say('newer'))}
      <p>{say('pageOf', { page, pages })}</p>
      {page < pages && link(page + 1, 'next', say('older'))}
    </nav>
  );
}
