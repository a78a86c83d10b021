import { lazy, type MouseEvent, type PointerEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { useLocation, useRouteLoaderData } from 'react-router';
import type { CartView } from '~/core/cart/view';
import { CART_PATH, CHECKOUT_PATH } from '~/core/catalog/paths';
import { cartControlText } from '~/core/text/cart-controls';
import { siteText } from '~/core/text/site';
import { ADDED_EVENT } from '~/protocol/cart';
import { useCloseOnBack } from '~/ui/close-on-back';
import { Dialog } from '~/ui/dialog';
import { useMedia } from '~/ui/use-media';
import { Chunk } from '../layout/chunk';
import { useSettings, useText } from '../shop-settings';
import { useVisitor } from '../visitor';
import { CartLink } from './cart-link';
import styles from './mini-cart.module.css';

const MiniCartContent = lazy(async () => ({ default: (await import('./mini-cart-content')).MiniCartContent }));

const REVEAL_MS = 5000;

/** Why it is open, which decides what closes it. */
type Opened = 'hover' | 'click' | 'reveal' | null;

/** The header's cart link, with the cart behind it as a dropdown or an off-canvas panel. */
export function MiniCart(): ReactElement {
  const say = useText(cartControlText);
  const closeLabel = useText(siteText)('close');
  const { mini_cart, is_mini_cart_reveal } = useSettings();
  const { pathname } = useLocation();
  const cartPage = useRouteLoaderData<{ cart: CartView }>('routes/cart');
  const cart = useVisitor()?.cart ?? cartPage?.cart;
  const [opened, setOpened] = useState<Opened>(null);
  const holder = useRef<HTMLDivElement>(null);
  const asPanel = useMedia('(max-width: 549px)') || mini_cart === 'off-canvas';
  const offered = cart !== undefined && pathname !== CART_PATH && !pathname.startsWith(CHECKOUT_PATH);
  const open = offered && opened !== null;
  useCloseOnBack(open && !asPanel && opened === 'click', () => setOpened(null));

  // biome-ignore lint/correctness/useExhaustiveDependencies: it closes on each new page
  useEffect(() => setOpened(null), [pathname]);

  useEffect(() => {
    const reveal = () => is_mini_cart_reveal && setOpened('reveal');
    document.body.addEventListener(ADDED_EVENT, reveal);
    return () => document.body.removeEventListener(ADDED_EVENT, reveal);
  }, [is_mini_cart_reveal]);

  useEffect(() => {
    if (opened === null || asPanel) return;
    const close = () => setOpened(null);
    const listening = new AbortController();
    const { signal } = listening;
    const closeIfOutside = ({ target }: Event) => holder.current?.contains(target as Node) || close();
    const closeOnEscape = ({ key }: KeyboardEvent) => {
      if (key !== 'Escape') return;
      if (holder.current?.contains(document.activeElement)) holder.current.querySelector('a')?.focus();
      close();
    };
    document.addEventListener('pointerdown', closeIfOutside, { signal });
    document.addEventListener('focusin', closeIfOutside, { signal });
    document.addEventListener('keydown', closeOnEscape, { signal });
    const timer = opened === 'reveal' ? setTimeout(close, REVEAL_MS) : undefined;
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [opened, asPanel]);

  const onClick = (event: MouseEvent) => {
    // A mouse that already shows the dropdown clicks through to the cart page, as does a new-tab click.
    if (!offered || opened === 'hover' || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    setOpened(opened === 'click' ? null : 'click');
  };
  const onHover = (next: Opened) => (event: PointerEvent) => {
    if (!asPanel && event.pointerType === 'mouse' && opened !== 'click') setOpened(next);
  };
  const content = open && (
    <Chunk id="mini-cart-content">
      <MiniCartContent cart={cart} />
    </Chunk>
  );

  return (
    <div ref={holder} className={styles.holder} onPointerEnter={onHover('hover')} onPointerLeave={onHover(null)}>
      <CartLink count={cart?.count ?? null} onClick={onClick} expanded={offered ? open : undefined} />
      {asPanel ? (
        <Dialog shape="end" open={open} onClose={() => setOpened(null)} title={say('title')} closeLabel={closeLabel}>
          {content}
        </Dialog>
      ) : (
        open && (
          <section aria-label={say('title')} className={styles.dropdown} onFocus={() => setOpened('click')}>
            {content}
          </section>
        )
      )}
    </div>
  );
}
