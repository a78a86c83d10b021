import { type RefObject, useEffect, useRef } from 'react';
import { useFetcher } from 'react-router';
import type { ChangePage, ChangeReview } from '~/core/orders/shopper-change';
import { shopperChangeText } from '~/core/text/shopper-changes';
import { useText } from '../shop-settings';

const PAUSE_MS = 300;

export const UNANSWERED = 'unanswered';
/** What a post comes back with. Null once the link opens no order. */
export type Answered = ChangePage | null | typeof UNANSWERED;

interface LiveReview {
  review: ChangeReview;
  isBusy: boolean;
  /** Asks the shop about the form as it stands, once typing pauses. */
  refresh(): void;
}

/** Only the shop knows what was sold at which price, so the proof and the difference come from it. */
export function useLiveReview(form: RefObject<HTMLFormElement | null>, page: ChangePage): LiveReview {
  const fetcher = useFetcher<Answered>();
  const say = useText(shopperChangeText);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  const ask = () => {
    if (!form.current) return;
    const typed = [...new FormData(form.current)].filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string',
    );
    fetcher.submit(new URLSearchParams(typed), { method: 'post', action: page.path });
  };
  // After a preview that failed, the figures from before it are no longer those of the form.
  const unknown = { ...page.review, entries: [], difference: null, problems: [say('noPreview')] };
  const { data = page } = fetcher;
  return {
    review: data && data !== UNANSWERED ? data.review : unknown,
    isBusy: fetcher.state !== 'idle',
    refresh() {
      clearTimeout(timer.current);
      timer.current = setTimeout(ask, PAUSE_MS);
    },
  };
}
