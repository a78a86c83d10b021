import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatMoney, type Money } from '~/core/money/money';
import { keptOf } from '~/core/orders/balance';
import { isOnHold } from '~/core/orders/states';
import type { OrderView } from '~/core/orders/views';
import { awaitsBalance } from '~/core/payments/pay-page';
import { dueWords } from '~/core/payments/terms-words';
import { paymentsText } from '~/core/text/payments';
import { termsText } from '~/core/text/terms';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { useText } from '../shop-settings';
import styles from './pay.module.css';

/** Where the order's money stands, when there is something to say about it. */
export function PaymentStatus({ order }: { order: OrderView }): ReactElement | null {
  const [say, sayTerms] = [useText(paymentsText), useText(termsText)];
  const { id, payment, payPath, balancePath, totals, currency } = order;
  const money = (amount: Money) => formatMoney(amount, currency);
  if (payPath) {
    return (
      <Alert tone="info">
        {say('notPaid', { number: id })} <Link to={payPath}>{say('payNow')}</Link>
      </Alert>
    );
  }
  if (awaitsBalance(order) || order.terms.isAsking) {
    const sums = { received: money(keptOf(order)), due: money(order.balanceDue) };
    const words = [awaitsBalance(order) && say('partly-paid', sums), dueWords(order, sayTerms, awaitsBalance(order))];
    return (
      <div className={styles.owing}>
        <Alert tone="info">{words.filter(Boolean).join(' ')}</Alert>
        {balancePath && (
          <Link to={balancePath} className={buttonClass({ tone: 'accent', size: 'large' })}>
            {say('payBalance', { due: money(order.asked) })}
          </Link>
        )}
      </div>
    );
  }
  if (isOnHold(order)) return <Alert tone="info">{say('held')}</Alert>;
  if (payment === 'unpaid' || payment === 'failed' || totals.total === 0) return null;
  if (payment !== 'paid' && payment !== 'partly-paid') return <Alert tone="info">{say(payment)}</Alert>;
  if (order.fulfilment === 'cancelled') return <Alert tone="info">{say('paidButCancelled')}</Alert>;
  return <Alert tone="success">{say('paid', { total: money(keptOf(order) || totals.total) })}</Alert>;
}
