import type { ReactElement } from 'react';
import { CART_PATH } from '~/core/catalog/paths';
import type { OrderStore } from '~/core/clubs/club';
import { clubText } from '~/core/text/clubs';
import { Alert } from '~/ui/alert';
import { buttonClass } from '~/ui/button';
import { useText } from '../shop-settings';

export interface AfterOrderProps {
  store: Pick<OrderStore, 'name' | 'path'> | null;
  /** What its checkout left in the cart, for another order. */
  leftInCart: number;
}

export function AfterOrder({ store, leftInCart }: AfterOrderProps): ReactElement {
  const say = useText(clubText);
  return (
    <>
      {leftInCart > 0 && (
        <Alert tone="info">
          {say('leftInCart', { count: leftInCart })} <a href={CART_PATH}>{say('toCart')}</a>
        </Alert>
      )}
      {store && (
        <p>
          <a href={store.path} className={buttonClass({ tone: 'link' })}>
            {say('backToStore', { club: store.name })}
          </a>
        </p>
      )}
    </>
  );
}
