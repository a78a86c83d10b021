import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { WaitingOrder } from '~/core/payments/pay-page';
import { paymentsText } from '~/core/text/payments';
import { buttonClass } from '~/ui/button';
import { ReturnToCart } from '../payments/return-to-cart';
import { useText } from '../shop-settings';
import styles from './waiting-orders.module.css';

/** Says where the cart's items have gone, for a shopper who came back from a provider's page without paying. */
export function WaitingOrders({ orders }: { orders: WaitingOrder[] }): ReactNode {
  const say = useText(paymentsText);
  return orders.map(({ id, total, payPath }) => (
    <div key={id} className={styles.order}>
      <p>
        <strong>{say('waiting', { number: id, total })}</strong> {say('returnHelp')}
      </p>
      <div className={styles.ways}>
        <Link to={payPath} className={buttonClass({ tone: 'accent', size: 'small' })}>
          {say('payNow')}
        </Link>
        <ReturnToCart payPath={payPath} />
      </div>
    </div>
  ));
}
