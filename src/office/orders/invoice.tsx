import type { ReactElement } from 'react';
import { methodOf } from '~/core/orders/payment-methods';
import { termsFacts } from '~/core/payments/terms-words';
import { checkoutText } from '~/core/text/checkout';
import { paperText } from '~/core/text/papers';
import { termsText } from '~/core/text/terms';
import type { Letterhead } from '~/server/views/orders/letterhead';
import type { OrderFile } from '~/server/views/orders/order-file';
import { Refunds } from '~/storefront/payments/refund-list';
import { useText } from '~/storefront/shop-settings';
import { useDate } from '../shell/session';
import { Facts } from './facts';
import { Paper } from './paper';
import styles from './paper.module.css';
import { Prices } from './prices';

export function Invoice({
  data: { file, letterhead },
}: {
  data: { file: OrderFile; letterhead: Letterhead };
}): ReactElement {
  const [say, paper, date] = [useText(checkoutText), useText(paperText), useDate()];
  const { id, placedAt, paymentMethod, billing, shipping, bankDetails, fulfilment } = file.sale;
  const sayTerms = useText(termsText);
  const transfer = [...bankDetails, { label: say('reference'), value: say('referenceValue', { number: id }) }];
  return (
    <Paper kind={paper('invoice')} number={id} letterhead={letterhead}>
      {fulfilment === 'cancelled' && <strong>{paper('cancelled')}</strong>}
      <Facts
        facts={[
          [say('billingAddress'), billing],
          [say('shipping'), shipping],
          [say('date'), date(placedAt)],
          [say('paymentMethod'), say(methodOf(paymentMethod).label)],
          ...termsFacts(file.sale, sayTerms),
        ]}
      />
      <Prices file={file} itemised />
      <Refunds refunds={file.credits} currency={file.sale.currency} />
      {bankDetails.length > 0 && <Facts facts={transfer.map(({ label, value }) => [label, value])} />}
      {letterhead.footer && <p className={styles.footer}>{letterhead.footer}</p>}
    </Paper>
  );
}
