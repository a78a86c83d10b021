import { type ReactElement, type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { CartView } from '~/core/cart/view';
import { CART_PATH, CHECKOUT_PATH, SHOP_PATH } from '~/core/catalog/paths';
import type { Notice } from '~/core/notices/notice';
import type { WaitingOrder } from '~/core/payments/pay-page';
import type { CartQuoting } from '~/core/quotations/views';
import { cartText } from '~/core/text/cart';
import { clubText } from '~/core/text/clubs';
import { CART_CALLS, LINE_KEY_INPUT, restoreLink } from '~/protocol/cart';
import { TOKEN_INPUT } from '~/protocol/session';
import { Alert } from '~/ui/alert';
import { Button, buttonClass } from '~/ui/button';
import { focusMain } from '../layout/page-change';
import { EditingNote, QuoteActions } from '../quotations/cart-actions';
import { useText } from '../shop-settings';
import { callCart } from './calls';
import { CART_FORM_ID, CartGroup, type RemovedLine } from './cart-group';
import styles from './cart-page.module.css';
import { EmptyCart } from './mini-cart-content';
import { Unreached } from './unreached';
import { WaitingOrders } from './waiting-orders';

interface CartPageProps {
  cart: CartView;
  token: string;
  waiting: WaitingOrder[];
  quoting: CartQuoting;
  refusal: Notice | undefined;
  totals: ReactNode;
  partNote: string | null;
  laterIds: number[];
  store: { name: string; path: string } | null;
}

export function CartPage({
  cart,
  token,
  waiting,
  quoting,
  refusal,
  partNote,
  laterIds,
  store,
  totals,
}: CartPageProps): ReactElement {
  const say = useText(cartText);
  const sayClub = useText(clubText);
  const [removed, setRemoved] = useState<RemovedLine | null>(null);
  const [unreached, setUnreached] = useState(false);
  const typed = Object.fromEntries(refusal?.entries ?? []);
  const adjustable = cart.groups.some(({ lines }) => lines.some(({ maxQuantity }) => maxQuantity !== null));

  const later = cart.groups.filter(({ id }) => laterIds.includes(id));
  const list = (groups: CartView['groups']) => (
    <ul>
      {groups.map((group) => (
        <CartGroup key={group.id} group={group} typed={typed} onRemoved={setRemoved} />
      ))}
    </ul>
  );

  const undo = async (key: string) => {
    const answer = await callCart(CART_CALLS.restore, new URLSearchParams({ [LINE_KEY_INPUT]: key }));
    setUnreached(!answer);
    if (!answer) return;
    if (answer.error) return location.assign(restoreLink(key));
    // The button that has focus is about to go.
    focusMain();
    setRemoved(null);
  };

  return (
    <div className={styles.cart}>
      <div className={styles.title}>
        <h1>{say('title')}</h1>
        {cart.count > 0 && <p>{say('items', { count: cart.count })}</p>}
      </div>
      {refusal && <Alert tone="error">{refusal.message}</Alert>}
      {removed && (
        <Alert key={removed.key} tone="info">
          {say('removed', { name: removed.name })} {/* The control that had focus has just gone with its line. */}
          <Button tone="link" className={styles.undo} autoFocus onClick={() => undo(removed.key)}>
            {say('undo')}
          </Button>
        </Alert>
      )}
      {removed && unreached && <Unreached onRetry={() => undo(removed.key)} />}
      <WaitingOrders orders={waiting} />
      {quoting.editing !== null && (
        <EditingNote id={quoting.editing} token={token} withButtons={cart.groups.length === 0} />
      )}
      {cart.groups.length === 0 ? (
        <EmptyCart />
      ) : (
        <div className={styles.columns}>
          <div>
            {list(cart.groups.filter((group) => !later.includes(group)))}
            {later.length > 0 && (
              <section className={styles.later} aria-labelledby="cart-later">
                <h2 id="cart-later">{sayClub('forNextOrder')}</h2>
                {list(later)}
              </section>
            )}
            <form id={CART_FORM_ID} method="post" action={CART_PATH} className="without-script" hidden={!adjustable}>
              <input type="hidden" name={TOKEN_INPUT} value={token} />
              <Button type="submit" tone="outline" size="small">
                {say('update')}
              </Button>
            </form>
          </div>
          <section className={styles.summary} aria-labelledby="cart-summary">
            <h2 id="cart-summary">{say('summary')}</h2>
            {partNote && <Alert tone="info">{partNote}</Alert>}
            <div aria-live="polite">{totals}</div>
            {quoting.editing === null && (
              <Link to={CHECKOUT_PATH} className={buttonClass({ tone: 'accent', size: 'large', wide: true })}>
                {say('checkout')}
              </Link>
            )}
            {(!store || quoting.editing !== null) && <QuoteActions quoting={quoting} token={token} />}
            <Link to={store?.path ?? SHOP_PATH} className={`${buttonClass({ tone: 'link' })} ${styles.back}`}>
              {store ? sayClub('backToStore', { club: store.name }) : say('keepShopping')}
            </Link>
          </section>
        </div>
      )}
    </div>
  );
}
