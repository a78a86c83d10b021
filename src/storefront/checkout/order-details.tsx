import type { ReactElement, ReactNode } from 'react';
import { creditMarks } from '~/core/orders/credit-marks';
import { methodOf } from '~/core/orders/payment-methods';
import type { RefundView } from '~/core/orders/refund-view';
import type { OrderNews } from '~/core/orders/shopper-change';
import { pickupPlace, statusPhrase } from '~/core/orders/shopper-words';
import { isInHouse, isOnHold } from '~/core/orders/states';
import type { OrderView } from '~/core/orders/views';
import { termsFacts } from '~/core/payments/terms-words';
import { checkoutText } from '~/core/text/checkout';
import { refundsText } from '~/core/text/refunds';
import { termsText } from '~/core/text/terms';
import { formatWallClock } from '~/core/time/format';
import { wallClock } from '~/core/time/zone';
import { Alert } from '~/ui/alert';
import { OrderNewsList } from '../order-change/order-news';
import { Balance } from '../payments/balance';
import { PaymentStatus } from '../payments/payment-status';
import { Refunds } from '../payments/refund-list';
import { useSettings, useText } from '../shop-settings';
import { Dispatch } from './dispatch';
import { Fact } from './fact';
import { HowToPay } from './how-to-pay';
import { Items } from './items';
import styles from './order-details.module.css';
import { Shipments } from './shipments';
import { Totals } from './totals';

interface OrderDetailsProps {
  order: OrderView;
  refunds: RefundView[];
  news: OrderNews[];
  children?: ReactNode;
}

/** One order, as its shopper sees it. `children` stand first, for whatever the shopper can do about it now. */
export function OrderDetails({ order, refunds, news, children }: OrderDetailsProps): ReactElement {
  const say = useText(checkoutText);
  const sayRefund = useText(refundsText);
  const sayTerms = useText(termsText);
  const { time_zone, date_format, language } = useSettings();
  const { paymentMethod, fulfilment, dispatchOn, totals, currency } = order;
  const underWay = isInHouse(fulfilment) && !isOnHold(order);
  const pickup = Boolean(totals.shipping?.pickup);
  const place = pickupPlace(order, say('pickup'));

  return (
    <div className={styles.order}>
      <div className={styles.facts}>
        {children}
        <dl className={styles.overview}>
          <Fact label={say('number')}>#{order.id}</Fact>
          <Fact label={say('date')}>
            {formatWallClock(wallClock(order.placedAt, time_zone), date_format, language)}
          </Fact>
          <Fact label={say('status')}>{say(statusPhrase(order, pickup))}</Fact>
          <Fact label={say('paymentMethod')}>{say(methodOf(paymentMethod).label)}</Fact>
          {termsFacts(order, sayTerms).map(([label, value]) => (
            <Fact key={label} label={label}>
              {value}
            </Fact>
          ))}
        </dl>
        <PaymentStatus order={order} />
        <HowToPay order={order} />
        <Shipments order={order} />
        {dispatchOn && underWay && <Dispatch day={dispatchOn} wait={order.afterPayment ?? null} pickup={pickup} />}
        <OrderNewsList news={news} currency={currency} />
        <Refunds refunds={refunds} currency={currency} />
        {order.purchaseNotes.map((note) => (
          <Alert key={note} tone="info">
            {note}
          </Alert>
        ))}
        <dl className={styles.addresses}>
          {order.shipping && <Fact label={say('shipping')}>{order.shipping.join('\n')}</Fact>}
          {place && <Fact label={say('pickup')}>{place}</Fact>}
          <Fact label={say('billingAddress')}>{order.billing.join('\n')}</Fact>
          <Fact label={say('contact')}>{`${order.email}\n${order.phone}`}</Fact>
          {order.note && <Fact label={say('note')}>{order.note}</Fact>}
        </dl>
      </div>
      <section className={styles.bought} aria-label={say('summary')}>
        <h2>{say('summary')}</h2>
        <Items groups={order.groups} marks={order.groups.map((_, at) => creditMarks(order, at, sayRefund))} proofs />
        <Totals totals={totals} currency={currency} />
        <Balance order={order} />
      </section>
    </div>
  );
}
