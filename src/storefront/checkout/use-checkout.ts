import { type FormEvent, type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type FetcherWithComponents, useFetcher } from 'react-router';
import { checkEntries } from '~/core/orders/check-entries';
import type { EntryErrors, EntryName } from '~/core/orders/entries';
import type { CheckoutPage, CheckoutView, Setback } from '~/core/orders/views';
import { type CheckoutPhrase, checkoutText } from '~/core/text/checkout';
import type { Say } from '~/core/text/wording';
import { CHECKOUT_INPUTS, ENTRY_INPUTS, readCheckoutPost } from '~/protocol/checkout';
import { useText } from '../shop-settings';
import { useVisitor } from '../visitor';

/** Every answer says who is asking, since the shopper may have signed in from another tab after the page was drawn. */
export type ServedCheckout = CheckoutPage & { token: string; isGuest: boolean };

/** Null when the shop could not be reached. */
export type CheckoutAnswer = ServedCheckout | null;

/** Long enough to take a browser's autofill of every field as one change. */
const SETTLE_MS = 120;

export interface LiveCheckout {
  page: ServedCheckout;
  /** Why the last attempt to order failed. */
  setback: Setback | null;
  /** Its errors, less those that were mended since. */
  errors: EntryErrors;
  unreachable: boolean;
  updating: boolean;
  placing: boolean;
  Form: FetcherWithComponents<CheckoutAnswer>['Form'];
  formProps: {
    ref: RefObject<HTMLFormElement | null>;
    onInput: (event: FormEvent) => void;
    onSubmit: (event: FormEvent) => void;
  };
}

/** Sends the form whenever an entry changes, and shows the server's answer. The inputs themselves are never reset. */
export function useCheckout(served: ServedCheckout): LiveCheckout {
  const say = useText(checkoutText);
  const fetcher = useFetcher<CheckoutAnswer>();
  const form = useRef<HTMLFormElement>(null);
  const timer = useRef<number>(undefined);
  const [answer, setAnswer] = useState(fetcher.data);
  const [page, setPage] = useState(served);
  const [setback, setSetback] = useState(served.view ? served.setback : null);
  const [edited, setEdited] = useState<string[]>([]);

  if (fetcher.data !== answer) {
    setAnswer(fetcher.data);
    if (fetcher.data) setPage(fetcher.data);
    if (fetcher.data?.view && fetcher.data.setback) {
      setSetback(fetcher.data.setback);
      setEdited([]);
    } else if (setback && Object.keys(setback.errors).length === 0) {
      // It named a total that this answer replaces.
      setSetback(null);
    }
  }

  const updating = fetcher.state !== 'idle';
  const placing = updating && !fetcher.formData?.has(CHECKOUT_INPUTS.intent);

  const update = useEffectEvent(() => {
    if (!form.current || placing) return;
    const entries = new FormData(form.current);
    entries.set(CHECKOUT_INPUTS.intent, 'update');
    fetcher.submit(entries, { method: 'post', action: form.current.getAttribute('action') ?? undefined });
  });

  const catchUp = useEffectEvent((element: HTMLFormElement) => {
    // A quick shopper, or autofill, may have entered an address before this script arrived.
    const { billing, shipping, shipsElsewhere, shippingId } = readCheckoutPost(new FormData(element)).entries;
    const shown = page.view;
    const typed = [billing, shipsElsewhere && shipping, shippingId];
    const known = [
      shown?.entries.billing,
      shown?.entries.shipsElsewhere && shown.entries.shipping,
      shown?.totals.shipping?.id ?? '',
    ];
    if (JSON.stringify(typed) !== JSON.stringify(known)) update();
  });

  useEffect(() => {
    const element = form.current;
    if (!element) return;
    // React's own onChange fires on every key; the browser's waits until a field is left.
    const schedule = () => {
      clearTimeout(timer.current);
      timer.current = window.setTimeout(() => update(), SETTLE_MS);
    };
    element.addEventListener('change', schedule);
    catchUp(element);
    return () => {
      element.removeEventListener('change', schedule);
      clearTimeout(timer.current);
    };
  }, []);

  // Totals that could not be fetched follow as soon as they can.
  const resume = useEffectEvent(() => fetcher.data === null && update());
  useEffect(() => {
    const onOnline = () => resume();
    addEventListener('online', onOnline);
    return () => removeEventListener('online', onOnline);
  }, []);

  // Another tab can change the cart under this page.
  const cartSubtotal = useVisitor()?.cart.subtotal;
  const followCart = useEffectEvent(
    (subtotal: number) => subtotal !== page.view?.totals.subtotal && !updating && update(),
  );
  useEffect(() => {
    if (cartSubtotal !== undefined) followCart(cartSubtotal);
  }, [cartSubtotal]);

  useEffect(() => {
    if (setback) form.current?.querySelector<HTMLElement>('[aria-invalid], [data-setback]')?.focus();
  }, [setback]);

  return {
    page,
    setback,
    errors: setback && page.view ? unmended(setback.errors, edited, page.view, say) : {},
    unreachable: fetcher.data === null && !updating,
    updating,
    placing,
    Form: fetcher.Form,
    formProps: {
      ref: form,
      onInput: ({ target }) => {
        const { name } = target as HTMLInputElement;
        if (setback && !edited.includes(name)) setEdited((before) => [...before, name]);
      },
      onSubmit: (event) => {
        clearTimeout(timer.current);
        if (placing) event.preventDefault();
      },
    },
  };
}

/** An error goes when its field is edited, or when another change cures it, as a new country does a missing state. */
function unmended(
  errors: EntryErrors,
  edited: readonly string[],
  view: CheckoutView,
  say: Say<CheckoutPhrase>,
): EntryErrors {
  const wrong: EntryErrors = {
    ...checkEntries(view.entries, { ...view, hasTerms: view.terms !== null }, say),
    coupon: view.couponProblem ?? undefined,
    paymentMethod: errors.paymentMethod,
  };
  const stands = (entry: EntryName) => wrong[entry] && !edited.includes(ENTRY_INPUTS[entry]);
  return Object.fromEntries(Object.entries(errors).filter(([entry]) => stands(entry as EntryName)));
}
