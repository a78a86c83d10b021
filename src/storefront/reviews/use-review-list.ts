import { useEffect, useRef, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { type Filter, type FilterType, pressed } from '~/core/reviews/filter';
import type { PagingMode } from '~/core/reviews/paging';
import type { Review, ReviewPage } from '~/core/reviews/review';

/** Without a page, the one that the list opens with. */
export interface Wanted {
  filter: Filter;
  page?: number;
  after?: string | undefined;
  pressed?: FilterType;
}

/** Where a list's pages come from: a product's reviews, or a block's. */
export interface ReviewSource {
  id: string;
  mode: PagingMode;
  link(wanted: Wanted, pages: number): string;
  fetch(wanted: Wanted, pages: number): Promise<ReviewPage>;
}

export interface ReviewList extends ReviewPage {
  mode: PagingMode;
  /** The first of the pages on show; `page` is the last. */
  firstPage: number;
  /** Whether "Load more" has anything left to bring. */
  hasMore: boolean;
  busy: boolean;
  /** Set while the last request stands failed. */
  retry: (() => void) | null;
  link(wanted: Wanted): string;
  /** Resolves to whether the list changed. */
  show(wanted: Wanted): Promise<boolean>;
  loadMore(): Promise<boolean>;
  replace(load: () => Promise<ReviewPage>): Promise<boolean>;
}

export function afterPress(filter: Filter, type: FilterType): Wanted {
  return { filter: pressed(filter, type), pressed: type };
}

type Shown = ReviewPage & { firstPage: number };

const MOST_REMEMBERED = 20;

/** What had been fetched at each step of the history, for Back. */
const remembered = new Map<string, Shown>();

function remember(visit: string, list: Shown | null): void {
  remembered.delete(visit);
  if (list) remembered.set(visit, list);
  for (const old of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(old);
}

/** Adds the reviews that follow. Once none do, it adds those that were approved into the part already read. */
async function extended(list: Shown, source: ReviewSource): Promise<Shown> {
  const known = new Set(list.reviews.map(({ id }) => id));
  let page: ReviewPage = list;
  let unseen: Review[];
  do {
    page = await source.fetch(
      { filter: list.filter, ...(page.next && { page: page.page + 1, after: page.next }) },
      page.pages,
    );
    unseen = page.reviews.filter(({ id }) => !known.has(id));
  } while (unseen.length === 0 && page.next);
  const reviews = [...list.reviews, ...unseen];
  const atEnd = !list.next && { page: page.pages, next: null, ...(unseen.length === 0 && { total: reviews.length }) };
  return { ...page, ...atEnd, reviews, firstPage: list.firstPage };
}

/** Starts from the page's own data, and again whenever that becomes another list. */
export function useReviewList(given: ReviewPage, source: ReviewSource): ReviewList {
  const navigate = useNavigate();
  const visit = `${useLocation().key} ${source.id}`;
  const origin = JSON.stringify([source.id, given.page, given.filter, given.total, given.reviews[0]?.id]);
  const [held, setHeld] = useState({ origin, list: remembered.get(visit) ?? null });
  if (held.origin !== origin) setHeld({ origin, list: remembered.get(visit) ?? null });
  const fetched = held.list;
  const setFetched = (list: Shown | null) => setHeld((now) => (now.origin === origin ? { origin, list } : now));
  useEffect(() => remember(visit, fetched), [visit, fetched]);
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState<{ retry: () => void } | null>(null);
  const running = useRef(false);
  const list = fetched ?? { ...given, firstPage: given.page };

  const alone = async (request: () => Promise<void>): Promise<boolean> => {
    if (running.current) return false;
    running.current = true;
    setBusy(true);
    setFailed(null);
    try {
      await request();
      return true;
    } catch (error) {
      console.error(error);
      setFailed({ retry: () => alone(request) });
      return false;
    } finally {
      running.current = false;
      setBusy(false);
    }
  };

  const replace: ReviewList['replace'] = (load) =>
    alone(async () => {
      const next = await load();
      setFetched({ ...next, firstPage: next.page });
    });

  const link = (wanted: Wanted) => source.link(wanted, list.pages);
  return {
    ...list,
    mode: source.mode,
    hasMore: list.next !== null || (list.firstPage === 1 && list.reviews.length < list.total),
    busy,
    retry: failed?.retry ?? null,
    link,
    replace,
    show: (wanted) =>
      source.mode === 'navigate'
        ? alone(async () => {
            // With the link's hash the router would jump there.
            await navigate(link(wanted).replace(/#.*/, ''), { preventScrollReset: true });
            setFetched(null);
          })
        : replace(() => source.fetch(wanted, list.pages)),
    loadMore: () => alone(async () => setFetched(await extended(list, source))),
  };
}
