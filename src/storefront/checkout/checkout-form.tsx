import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { CART_PATH, CHECKOUT_PATH } from '~/core/catalog/paths';
import type { CheckoutView, Setback } from '~/core/orders/views';
import { currencyOf } from '~/core/settings/currency';
import { checkoutText } from '~/core/text/checkout';
import { CHECKOUT_INPUTS } from '~/protocol/checkout';
import { TOKEN_INPUT } from '~/protocol/session';
import { Alert } from '~/ui/alert';
import { Button, buttonClass } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { CheckoutAnalytics } from '../analytics/checkout';
import { useSettings, useText } from '../shop-settings';
import styles from './checkout.module.css';
import { Delivery, Payment } from './choices';
import { Addresses, Contact } from './details';
import { Items } from './items';
import { CouponEntry, OrderBump } from './offers';
import { Terms } from './terms';
import { Totals } from './totals';
import type { LiveCheckout } from './use-checkout';

interface CheckoutFormProps {
  view: CheckoutView;
  token: string;
  live: LiveCheckout;
}

export function CheckoutForm({ view, token, live }: CheckoutFormProps): ReactElement {
  const say = useText(checkoutText);
  const currency = currencyOf(useSettings());
  const { Form, formProps, setback, errors, placing } = live;
  const blocked = view.cartProblems.length > 0 && (
    <>
      {view.cartProblems.join(' ')} <Link to={CART_PATH}>{say('editCart')}</Link>
    </>
  );
  const step = { view, errors };
  const namesFields = setback !== null && Object.keys(setback.errors).length > 0;

  return (
    <Form method="post" action={CHECKOUT_PATH} name="checkout" noValidate className={styles.checkout} {...formProps}>
      <input type="hidden" name={TOKEN_INPUT} value={token} />
      <input type="hidden" name={CHECKOUT_INPUTS.key} value={view.key} />
      <input type="hidden" name={CHECKOUT_INPUTS.total} value={view.totals.total} />
      <CheckoutAnalytics view={view} />

      <div className={styles.steps}>
        {blocked && !setback && <Alert tone="error">{blocked}</Alert>}
        {namesFields && Object.keys(errors).length > 0 && <Mistakes setback={{ ...setback, errors }} />}
        {view.partNote && <Alert tone="info">{view.partNote}</Alert>}
        <Contact {...step} />
        <Addresses {...step} />
        <Delivery {...step} />
        <Payment {...step} />
      </div>

      <section className={styles.review} aria-label={say('summary')}>
        <header>
          <h2>{say('summary')}</h2>
          <Link to={CART_PATH} className={buttonClass({ tone: 'link' })}>
            {say('editCart')}
          </Link>
        </header>
        <Items groups={view.groups} unlinked />
        {view.bump && <OrderBump bump={view.bump} />}
        <div className={styles.sums} aria-busy={live.updating}>
          <CouponEntry view={view} />
          <Totals totals={view.totals} currency={currency} />
        </div>
        {view.terms && <Terms {...step} terms={view.terms} />}
        {setback && !namesFields && (
          // Without scripts, autofocus is what brings the shopper back down to the button.
          <Alert tone="error" tabIndex={-1} autoFocus data-setback>
            {blocked || setback.message}
          </Alert>
        )}
        {live.unreachable && <Alert tone="error">{say('unreachable')}</Alert>}
        <Button type="submit" tone="accent" size="large" wide busy={placing}>
          <Icon name="lock" />
          {say('placeOrder')}
        </Button>
      </section>
    </Form>
  );
}

function Mistakes({ setback }: { setback: Setback }): ReactElement {
  const say = useText(checkoutText);
  return (
    <Alert tone="error" className={styles.mistakes}>
      <strong>{setback.message}</strong>
      <ul>
        {Object.entries(setback.errors).map(([entry, problem]) => (
          <li key={entry}>{entry.startsWith('shipping.') ? say('inShipping', { problem }) : problem}</li>
        ))}
      </ul>
    </Alert>
  );
}
