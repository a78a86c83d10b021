import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { CART_PATH, CHECKOUT_PATH } from '~/core/catalog/paths';
import { CHECKOUT_INPUT } from '~/core/clubs/store-front';
import { clubPageText } from '~/core/text/club-pages';
import { ADDED_PLACE } from '~/protocol/club-pages';
import { Button, buttonClass } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { useNotice } from '../layout/site';
import { useMoney, useText } from '../shop-settings';
import styles from './club.module.css';
import type { StoreVisit } from './load-store';
import { useStoreCart } from './use-store-cart';

/** Stays at the foot of the screen once the cart holds something of this store. */
export function OrderBar({ visit }: { visit: StoreVisit }): ReactElement | null {
  const say = useText(clubPageText);
  const money = useMoney();
  const added = useNotice(ADDED_PLACE);
  const cart = useStoreCart(visit);
  if (!cart?.count || visit.front.state !== 'open' || visit.isPreview) return null;
  const checkout = (
    <>
      {say('checkout')}
      <Icon name="arrow-next" />
    </>
  );
  return (
    <section aria-label={say('yourOrder')} className={styles.bar}>
      <div className="page">
        {added && (
          <p role="status" className={styles.added}>
            <Icon name="check" />
            {added.message}
          </p>
        )}
        <p className={styles.sum}>
          <b>
            {say('count', { count: cart.count })} · {money(cart.total)}
          </b>
          <Link to={CART_PATH}>{say('viewCart')}</Link>
        </p>
        {cart.isOvertaken ? (
          <form method="post" action={visit.front.path}>
            <Button type="submit" tone="accent" name={CHECKOUT_INPUT} value="1">
              {checkout}
            </Button>
          </form>
        ) : (
          <Link to={CHECKOUT_PATH} className={buttonClass({ tone: 'accent' })}>
            {checkout}
          </Link>
        )}
      </div>
    </section>
  );
}
