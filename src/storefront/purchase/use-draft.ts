import {
  type Dispatch,
  type RefObject,
  type SetStateAction,
  use,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useState,
} from 'react';
import type { Offer } from '~/core/catalog/offer';
import type { Notice } from '~/core/notices/notice';
import { useHydrated } from '~/ui/use-hydrated';
import { Previewing } from '../fields/previewing';
import { recall, remember } from '../fields/tab-memory';
import { useSettings } from '../shop-settings';
import { type Draft, draftFrom, type Entries, freshDraft, withAddress, withInputs, writeDraft } from './draft';

interface Saved {
  /** The entries that the form was opened with, so that a newer refusal or another line's edit beats this. */
  origin: string;
  entries: Entries;
}

interface DraftState {
  draft: Draft;
  setDraft: Dispatch<SetStateAction<Draft>>;
  /** False for a form that is being added, so that the next visit starts afresh. */
  keep(wanted: boolean): void;
}

/** The form's contents. They follow the query `search`, outlive a reload and Back, and pass from quick view to the page. */
export function useDraft(
  offer: Offer,
  notice: Notice | null | undefined,
  form: RefObject<HTMLFormElement | null>,
  search: string,
): DraftState {
  const { init_triggers } = useSettings();
  const drawnByServer = !useHydrated();
  const lasting = !use(Previewing);
  const key = `draft:${offer.product.storePath ?? offer.product.id}`;
  const origin = JSON.stringify(notice?.entries ?? null);
  const [opening] = useState(() =>
    notice?.entries ? draftFrom(offer, notice.entries) : withAddress(offer, freshDraft(offer), search),
  );
  const [draft, setDraft] = useState(opening);

  const restored = (): Draft | null => {
    const saved: Saved | null = JSON.parse((lasting && recall(key)) || 'null');
    const earlier = saved && draftFrom(offer, saved.entries);
    const fits = saved?.origin === origin || !(notice?.entries || earlier?.lineKey);
    return earlier && fits ? withAddress(offer, earlier, search) : null;
  };
  const takeOver = useEffectEvent(() => {
    const start = restored() ?? opening;
    setDraft(drawnByServer && form.current ? withInputs(offer, start, form.current, 'changed') : start);
  });
  useLayoutEffect(() => takeOver(), []);

  // A link to this same page can name another variation, or bring a cart line to edit.
  const [followed, setFollowed] = useState(search);
  if (followed !== search) {
    setFollowed(search);
    setDraft(
      notice?.entries && notice.tone !== 'error' ? draftFrom(offer, notice.entries) : withAddress(offer, draft, search),
    );
  }

  const saved = JSON.stringify({ origin, entries: writeDraft(offer.form, draft) } satisfies Saved);
  const unsaved = !lasting || draft === opening ? null : saved;
  useEffect(() => {
    if (unsaved) remember(key, unsaved);
  }, [key, unsaved]);

  const readAgain = useEffectEvent(() => form.current && setDraft(withInputs(offer, draft, form.current, 'all')));
  useEffect(() => {
    const stop = new AbortController();
    for (const name of init_triggers) addEventListener(name, () => readAgain(), { signal: stop.signal, capture: true });
    return () => stop.abort();
  }, [init_triggers]);

  return { draft, setDraft, keep: (wanted) => lasting && remember(key, wanted ? saved : null) };
}
