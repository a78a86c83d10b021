import { type FormEvent, type RefObject, use, useEffect, useEffectEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { textEntries } from '~/protocol/cart';
import { PRODUCT_INPUTS } from '~/protocol/product-form';
import { type AddState, useAddToCart } from '../cart/use-add-to-cart';
import { Previewing } from '../fields/previewing';
import { useSettings } from '../shop-settings';
import { showFirstError } from './show-first-error';

interface SubmitOptions {
  form: RefObject<HTMLFormElement | null>;
  /** The variation, or else the product. */
  itemId: number;
  inReview: boolean;
  /** There is nothing to buy, so a click does nothing. */
  unavailable: boolean;
  invalid: boolean;
  uploading: boolean;
  pricePending: boolean;
  showErrors(shown: boolean): void;
  onAdded(): void;
  keepDraft(wanted: boolean): void;
}

interface Submitter {
  onSubmit(event: FormEvent): void;
  state: AddState;
  /** The shopper tried to add during an upload that is still going. */
  heldByUpload: boolean;
}

/** Checks the form and adds it to the cart. A click while the price is being confirmed takes effect once it is. */
export function useSubmit(options: SubmitOptions): Submitter {
  const { form, itemId, inReview, unavailable, invalid, uploading, pricePending } = options;
  const { ajax_add_to_cart } = useSettings();
  const previewing = use(Previewing);
  const { state, add } = useAddToCart();
  const [heldBy, setHeldBy] = useState<'upload' | 'price' | null>(null);
  if (heldBy === 'upload' && !uploading) setHeldBy(null);

  const resume = useEffectEvent(() => {
    setHeldBy(null);
    // Outside the effect, since submitting draws errors at once.
    queueMicrotask(() => form.current?.requestSubmit());
  });
  useEffect(() => {
    if (heldBy === 'price' && !pricePending) resume();
  }, [heldBy, pricePending]);

  const send = async (element: HTMLFormElement) => {
    const entries = new URLSearchParams(textEntries(new FormData(element)));
    if (!inReview) entries.delete(PRODUCT_INPUTS.addToCart);
    entries.set(PRODUCT_INPUTS.productId, entries.get(PRODUCT_INPUTS.addToCart) ?? String(itemId));
    const answer = await add(entries, { inReview });
    options.keepDraft(!answer || !!answer.error);
    if (!answer || answer.error) return;
    options.showErrors(false);
    options.onAdded();
  };

  const onSubmit = (event: FormEvent) => {
    const ready = !(unavailable || invalid || uploading || pricePending || state === 'loading');
    if (ready && !ajax_add_to_cart && !inReview && !previewing) return options.keepDraft(false);
    event.preventDefault();
    if (unavailable || state === 'loading') return;
    if (uploading) setHeldBy('upload');
    else if (invalid) {
      flushSync(() => options.showErrors(true));
      showFirstError(form.current);
    } else if (pricePending) setHeldBy('price');
    else if (previewing) options.onAdded();
    else if (form.current) send(form.current);
  };

  return { onSubmit, state: heldBy === 'price' ? 'loading' : state, heldByUpload: heldBy === 'upload' };
}
