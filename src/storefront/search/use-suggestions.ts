import { useEffect, useState } from 'react';
import type { Suggestions } from '~/core/listing/view';
import { ADMIN_AJAX } from '~/protocol/endpoints';
import { QUICK_SEARCH, type QuickSearchAnswer } from '~/protocol/search';
import { useSettings } from '../shop-settings';
import { post } from '../visitor';

interface Suggesting {
  /** The last answer stays until the next one comes. Null while the text is too short. */
  found: Suggestions | 'failed' | null;
  busy: boolean;
  retry(): void;
}

/** Asks once the shopper pauses. An answer to older text is dropped, however late it comes. */
export function useSuggestions(typed: string): Suggesting {
  const { quick_search_delay, quick_search_min_characters } = useSettings();
  const [answer, setAnswer] = useState<{ text: string; found: Suggestions | 'failed' } | null>(null);
  const [attempt, setAttempt] = useState(0);
  const text = [...typed.trim()].length < quick_search_min_characters ? '' : typed.trim();

  // biome-ignore lint/correctness/useExhaustiveDependencies: another attempt asks again
  useEffect(() => {
    if (!text) return setAnswer(null);
    let wanted = true;
    const timer = setTimeout(async () => {
      const request = new URLSearchParams({ action: QUICK_SEARCH.action, [QUICK_SEARCH.text]: text });
      const reply = await post<QuickSearchAnswer>(ADMIN_AJAX, request).catch(() => null);
      if (wanted) setAnswer({ text, found: reply?.view ?? 'failed' });
    }, quick_search_delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [text, attempt, quick_search_delay]);

  return {
    found: text ? (answer?.found ?? null) : null,
    busy: text !== '' && answer?.text !== text,
    retry: () => setAttempt(attempt + 1),
  };
}
