import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { CART_PATH } from '~/core/catalog/paths';
import { cartControlText } from '~/core/text/cart-controls';
import { Button, buttonClass } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { useText } from '../shop-settings';
import styles from './add-outcome.module.css';
import type { AddState } from './use-add-to-cart';

/** Stands after an add button: the way to the cart once added, or a quiet retry when the shop was out of reach. */
export function AddOutcome({ state, onRetry }: { state: AddState; onRetry: () => void }): ReactElement {
  const say = useText(cartControlText);
  const onCartPage = useLocation().pathname === CART_PATH;
  return (
    <div role="status" className={styles.outcome}>
      {state === 'added' && !onCartPage && (
        <Link to={CART_PATH} className={buttonClass({ tone: 'link' })}>
          <Icon name="check" size={16} />
          {say('viewCart')}
        </Link>
      )}
      {state === 'failed' && (
        <>
          {say('failed')}{' '}
          <Button tone="link" onClick={onRetry}>
            {say('retry')}
          </Button>
        </>
      )}
    </div>
  );
}
