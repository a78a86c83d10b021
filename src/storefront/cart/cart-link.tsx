import type { MouseEventHandler, ReactElement } from 'react';
import { Link } from 'react-router';
import { CART_PATH } from '~/core/catalog/paths';
import { cartControlText } from '~/core/text/cart-controls';
import { Icon } from '~/ui/icon';
import { useText } from '../shop-settings';
import styles from './mini-cart.module.css';

interface CartLinkProps {
  /** Null while it is not known. */
  count: number | null;
  onClick?: MouseEventHandler;
  expanded?: boolean | undefined;
}

export function CartLink({ count, onClick, expanded }: CartLinkProps): ReactElement {
  const say = useText(cartControlText);
  const label = count === null ? say('title') : say('link', { count });
  return (
    <Link
      to={CART_PATH}
      className={`cart-contents ${styles.link}`}
      aria-label={label}
      aria-expanded={expanded}
      onClick={onClick}
    >
      <Icon name="bag" size={24} />
      {!!count && <span className={styles.count}>{count}</span>}
    </Link>
  );
}
