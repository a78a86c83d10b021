import type { ReactElement } from 'react';
import { formatMoney } from '~/core/money/money';
import { handoverPhrase } from '~/core/orders/shopper-words';
import type { OrderView } from '~/core/orders/views';
import { transferPhrase } from '~/core/payments/bank-transfer';
import { checkoutText } from '~/core/text/checkout';
import { Alert } from '~/ui/alert';
import { useText } from '../shop-settings';
import { Fact } from './fact';
import styles from './order-details.module.css';

export function HowToPay({ order }: { order: OrderView }): ReactElement | null {
  const say = useText(checkoutText);
  const total = formatMoney(order.asked, order.currency);
  if (order.toPay === 'on-delivery') return <Alert tone="info">{say(handoverPhrase(order), { total })}</Alert>;
  if (order.toPay !== 'by-transfer') return null;

  const reference = { label: say('reference'), value: say('referenceValue', { number: order.id }) };
  return (
    <section className={styles.transfer} aria-label={say('transferTitle')}>
      <h2>{say('transferTitle')}</h2>
      <p>{say(transferPhrase(order), { total })}</p>
      {order.transferBy && <p>{say('transferBy', { date: order.transferBy })}</p>}
      <dl>
        {[...order.bankDetails, reference].map(({ label, value }) => (
          <Fact key={label + value} label={label}>
            {value}
          </Fact>
        ))}
      </dl>
    </section>
  );
}
