import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { CART_PATH } from '~/core/catalog/paths';
import { ADDED_EVENT, CART_CALLS, type CartAnswer, type CartRefusal } from '~/protocol/cart';
import { sendOnce } from '../send-once';
import { useSettings } from '../shop-settings';
import { callCart } from './calls';

export type AddState = 'idle' | 'loading' | 'added' | 'failed';

interface AddOptions {
  /** A refusal then loads this page again, with the reason, in place of the product's page. */
  inReview?: boolean;
}

export interface Adder {
  state: AddState;
  add(entries: URLSearchParams, options?: AddOptions): Promise<CartAnswer | CartRefusal | null>;
}

/** Adds to the cart, then goes to it or reveals the mini-cart, as the shop is set. */
export function useAddToCart(): Adder {
  const [state, setState] = useState<AddState>('idle');
  const navigate = useNavigate();
  const onCartPage = useLocation().pathname === CART_PATH;
  const { cart_redirect_after_add } = useSettings();

  // A page that comes back from the browser's history must not still be loading.
  useEffect(() => {
    const wake = () => setState((current) => (current === 'loading' ? 'idle' : current));
    addEventListener('pageshow', wake);
    return () => removeEventListener('pageshow', wake);
  }, []);

  const add: Adder['add'] = async (entries, { inReview } = {}) => {
    setState('loading');
    // The event hands other scripts the whole answer, fragments included.
    const announces = !cart_redirect_after_add;
    const answer = await sendOnce(entries, () =>
      callCart(inReview ? CART_CALLS.addFromReview : CART_CALLS.add, entries, announces),
    );
    if (!answer) {
      setState('failed');
    } else if (answer.error) {
      const { pathname, search } = new URL(answer.product_url ?? location.href);
      const samePage = pathname === location.pathname;
      if (inReview) location.replace(`${location.pathname}${answer.view.search ?? ''}`);
      else await navigate(`${pathname}${search}`, { replace: samePage, preventScrollReset: samePage });
      setState('idle');
    } else {
      if (announces) document.body.dispatchEvent(new CustomEvent(ADDED_EVENT, { detail: answer }));
      else if (!onCartPage) await navigate(CART_PATH);
      setState('added');
    }
    return answer;
  };
  return { state, add };
}
