import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useLocation, useNavigate, useNavigation } from 'react-router';
import type { Tile } from '~/core/catalog/tile';
import type { Listing } from '~/core/listing/view';
import { useHydrated } from '~/ui/use-hydrated';
import { useSettings } from '../shop-settings';
import { type AddedPage, fetchPage } from './fetch-page';

/** Where the router keeps each history entry's scroll position while another document is open. */
const SAVED_POSITIONS = 'react-router-scroll-positions';

/** By address. It outlives the listing, so that Back can draw every page at once and the scroll position holds. */
const remembered = new Map<string, AddedPage>();

export interface AddedPages {
  tiles: Tile[];
  total: number;
  first: number;
  last: number;
  /** `appended` is idle again, with the newest tiles starting at `newFrom`. */
  status: 'idle' | 'loading' | 'appended' | 'last' | 'error';
  newFrom: number;
  loadNext(): void;
}

/** The run of pages that this history entry shows. Only its ends are in the entry's state. */
export function useAddedPages(listing: Listing, addressOf: (page: number) => string): AddedPages {
  const { infinite_scroll_history } = useSettings();
  const { key, state } = useLocation();
  const navigate = useNavigate();
  const live = useHydrated();
  const { page } = listing.query;
  const run: { first: number; last: number } | undefined = live ? state?.run : undefined;
  const addresses = run
    ? Array.from({ length: run.last - run.first + 1 }, (_, step) => addressOf(run.first + step))
    : [];
  const missing = addresses.filter((address) => !remembered.has(address));
  const shown = run && missing.length === 0 ? run : null;
  const { first, last } = shown ?? { first: page, last: page };
  const pages: AddedPage[] = shown ? addresses.flatMap((address) => remembered.get(address) ?? []) : [listing];

  const [outcome, setOutcome] = useState<{ key: string; status: 'loading' | 'last' | 'error' } | null>(null);
  const [appended, setAppended] = useState<{ address: string; from: number } | null>(null);
  const restoring = useRestoredRun(key, missing);
  // Changes as soon as the shopper sets off for anywhere else, which a page that arrives later must not call off.
  const heading = useNavigation().location?.key ?? key;
  const here = useRef<string | null>(heading);
  useEffect(() => {
    here.current = heading;
    return () => {
      here.current = null;
    };
  }, [heading]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: these are what `pages` follows
  const tiles = useMemo(
    // A product that moved between two loads would otherwise come twice.
    () => [...new Map(pages.flatMap((each) => each.tiles).map((tile) => [tile.id, tile])).values()],
    [listing, shown],
  );
  const newest = pages.at(-1) ?? listing;
  const justAppended = appended?.address === addressOf(last);
  const waiting = justAppended ? 'appended' : 'idle';
  const settled = last >= newest.pages ? 'last' : waiting;
  const status = restoring ? 'loading' : outcome?.key === key ? outcome.status : settled;

  const loadNext = async () => {
    if (status === 'loading') return;
    setOutcome({ key, status: 'loading' });
    const address = addressOf(last + 1);
    const added = await fetchPage(address).catch(() => 'error' as const);
    if (here.current !== heading) return setOutcome(null);
    if (added === 'error' || !added) return setOutcome({ key, status: added ?? 'last' });

    if (!shown) remembered.set(addressOf(page), listing);
    remembered.set(address, added);
    setAppended({ address, from: tiles.length });
    await navigate(address, {
      state: { run: { first, last: last + 1 } },
      replace: infinite_scroll_history === 'replace',
      preventScrollReset: true,
      defaultShouldRevalidate: false,
    });
  };
  if (outcome && outcome.key !== key) setOutcome(null);

  return {
    tiles,
    total: newest.total,
    first,
    last,
    status,
    newFrom: justAppended ? appended.from : tiles.length,
    loadNext,
  };
}

/** After a reload nothing is remembered, so the entry's pages are fetched again. True while that lasts. */
function useRestoredRun(key: string, missing: string[]): boolean {
  const [done, setDone] = useState<{ key: string; position: number | undefined } | null>(null);
  const wanted = missing.join(' ');

  useEffect(() => {
    if (!wanted) return;
    const position = JSON.parse(sessionStorage.getItem(SAVED_POSITIONS) ?? '{}')[key];
    const fetches = wanted.split(' ').map(async (address) => {
      const added = await fetchPage(address);
      if (added) remembered.set(address, added);
    });
    Promise.allSettled(fetches).then(() => setDone({ key, position }));
  }, [key, wanted]);

  const position = done?.key === key && !wanted ? done.position : undefined;
  useLayoutEffect(() => {
    if (position === undefined) return;
    scrollTo({ top: position, behavior: 'instant' });
    setDone(null);
  }, [position]);

  return wanted !== '' && done?.key !== key;
}
