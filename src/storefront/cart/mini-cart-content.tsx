import { type MouseEvent, type ReactElement, useRef, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { type CartGroupView, type CartView, itemName, type LineView } from '~/core/cart/view';
import { CART_PATH, CHECKOUT_PATH, isProductPage, SHOP_PATH } from '~/core/catalog/paths';
import { cartText } from '~/core/text/cart';
import { removeLink } from '~/protocol/cart';
import { buttonClass } from '~/ui/button';
import { EmptyState } from '~/ui/empty-state';
import { FieldError } from '~/ui/field';
import { useHydrated } from '~/ui/use-hydrated';
import { editableBlanks, editableValues } from '../cart-edit/editable-values';
import { useMoney, useText } from '../shop-settings';
import { useVisitor } from '../visitor';
import { BlankNote } from './blank-note';
import { removeFromCart } from './calls';
import { GroupSummary } from './group-summary';
import styles from './mini-cart.module.css';
import { WaitingOrders } from './waiting-orders';

export function MiniCartContent({ cart }: { cart: CartView }): ReactElement {
  const say = useText(cartText);
  const money = useMoney();
  const waiting = useVisitor()?.waiting ?? [];
  const content = useRef<HTMLDivElement>(null);
  const holdFocus = () => content.current?.focus({ preventScroll: true });
  return (
    <div ref={content} tabIndex={-1} className={`widget_shopping_cart_content ${styles.content}`}>
      <WaitingOrders orders={waiting} />
      {cart.groups.length === 0 ? (
        <EmptyCart />
      ) : (
        <>
          <ul className={styles.groups}>
            {cart.groups.map((group) => (
              <MiniGroup key={group.id} group={group} onRemove={holdFocus} />
            ))}
          </ul>
          <div className={styles.foot}>
            <p>
              {say('subtotal')} <strong>{money(cart.subtotal)}</strong>
            </p>
            <Link to={CART_PATH} className={buttonClass({ tone: 'outline' })}>
              {say('viewCart')}
            </Link>
            <Link to={CHECKOUT_PATH} className={buttonClass({ tone: 'accent' })}>
              {say('miniCheckout')}
            </Link>
          </div>
        </>
      )}
    </div>
  );
}

export function EmptyCart(): ReactElement {
  const say = useText(cartText);
  return (
    <EmptyState icon="bag" title={say('emptyTitle')} text={say('emptyText')}>
      <Link to={SHOP_PATH} className={buttonClass()}>
        {say('startShopping')}
      </Link>
    </EmptyState>
  );
}

function MiniGroup({ group, onRemove }: { group: CartGroupView; onRemove: () => void }): ReactElement {
  const say = useText(cartText);
  const [blocked, setBlocked] = useState(false);
  const fieldIds = isProductPage(useLocation().pathname) ? group.customFields : group.editable;
  // As a fragment for other scripts it is bare markup, in which the buttons would do nothing.
  const isLive = useHydrated();
  const remove = (line: LineView) => async (event: MouseEvent) => {
    event.preventDefault();
    // The link is about to be blocked and then go, and focus must not fall out of the cart with it.
    onRemove();
    setBlocked(true);
    await removeFromCart(line.key);
    setBlocked(false);
  };
  return (
    <li className="woocommerce-mini-cart-item" inert={blocked} aria-busy={blocked || undefined}>
      <GroupSummary
        brief
        group={group}
        renderValue={editableValues(group, isLive ? fieldIds : [])}
        renderUnanswered={editableBlanks(group, isLive ? fieldIds : [])}
        action={(line) => (
          <a
            href={removeLink(line.key)}
            rel="nofollow"
            className={`remove_from_cart_button ${buttonClass({ tone: 'link' })}`}
            aria-label={say('removeItem', { name: itemName(group.name, line.choices) })}
            data-cart_item_key={line.key}
            onClick={remove(line)}
          >
            {say('remove')}
          </a>
        )}
      />
      <BlankNote group={group} />
      {group.problem && <FieldError>{group.problem}</FieldError>}
    </li>
  );
}
