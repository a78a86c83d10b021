import type { ReactElement } from 'react';
import { Form, useNavigation } from 'react-router';
import { formatMoney } from '~/core/money/money';
import { BANK_TRANSFER, isOnline } from '~/core/orders/payment-methods';
import type { PayPage } from '~/core/payments/pay-page';
import { checkoutText } from '~/core/text/checkout';
import { paymentsText } from '~/core/text/payments';
import { termsText } from '~/core/text/terms';
import { Alert } from '~/ui/alert';
import { Button } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { MethodChoice } from '../checkout/choices';
import choices from '../checkout/choices.module.css';
import { useText } from '../shop-settings';
import styles from './pay.module.css';

/** The key in the address is the form's token: whoever opens the order's link may pay, from any browser. */
export function PayForm({ page: { order, methods, action } }: { page: PayPage }): ReactElement {
  const say = useText(paymentsText);
  const checkout = useText(checkoutText);
  const sayTerms = useText(termsText);
  const busy = useNavigation().formMethod === 'POST';
  if (methods.length === 0) return <Alert tone="error">{checkout('noPayment')}</Alert>;

  const isUnderWay = order.fulfilment !== 'waiting';
  // The way here says "Pay online", and the order's own page has the bank details.
  const chosen = methods.find((id) => id === order.paymentMethod && isOnline(id)) ?? methods[0];
  return (
    <Form method="post" action={action} className={styles.form}>
      <fieldset className={choices.choices}>
        <legend>
          <h2>{say('method')}</h2>
        </legend>
        {methods.map((id) => (
          <MethodChoice
            key={id}
            id={id}
            chosen={id === chosen}
            ownHelp={id === BANK_TRANSFER && isUnderWay && sayTerms('transferHelp')}
          />
        ))}
      </fieldset>
      <Button type="submit" tone="accent" size="large" wide busy={busy}>
        <Icon name="lock" />
        {say('continue', { total: formatMoney(order.asked, order.currency) })}
      </Button>
    </Form>
  );
}
