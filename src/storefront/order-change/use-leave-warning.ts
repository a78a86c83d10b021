import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import { useBlocker } from 'react-router';
import type { ChangePage } from '~/core/orders/shopper-change';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { textEntries } from '~/protocol/cart';
import { CHANGE_INPUTS } from '~/protocol/order-change';
import { hasChangedInputs } from '../purchase/draft';
import { useText } from '../shop-settings';

const NOT_SAVED: string[] = [CHANGE_INPUTS.search, CHANGE_INPUTS.agreed];

function entriesOf(form: HTMLFormElement): string {
  return JSON.stringify(textEntries(new FormData(form)).filter(([name]) => !NOT_SAVED.includes(name)));
}

/** A new proof looks like a finished correction, so whoever leaves without saving is asked first. */
export function useLeaveWarning(form: RefObject<HTMLFormElement | null>, page: ChangePage, isSending: boolean): void {
  const say = useText(shopperChangeText);
  /** Null when the form held something unsaved from the start. */
  const saved = useRef<string | null>(null);
  const isUnsaved = () => !isSending && form.current !== null && entriesOf(form.current) !== saved.current;

  const arrive = useEffectEvent(() => {
    const { address, message, review } = page;
    const isHeld = address?.isChanged || message?.text || Object.values(review.rows).some((row) => row.isChanged);
    if (form.current && !isHeld && !hasChangedInputs(form.current)) saved.current = entriesOf(form.current);
  });
  const unload = useEffectEvent((event: BeforeUnloadEvent) => {
    if (isUnsaved()) event.preventDefault();
  });
  useEffect(() => {
    arrive();
    const listener = (event: BeforeUnloadEvent) => unload(event);
    window.addEventListener('beforeunload', listener);
    return () => window.removeEventListener('beforeunload', listener);
  }, []);

  useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && isUnsaved() && !window.confirm(say('leave')),
  );
}
