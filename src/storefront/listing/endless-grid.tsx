import { type MouseEvent, type ReactElement, useEffect, useEffectEvent, useRef } from 'react';
import { Link, useLocation, useNavigation } from 'react-router';
import type { Listing } from '~/core/listing/view';
import { listingText } from '~/core/text/listing';
import { Alert } from '~/ui/alert';
import { Button, buttonClass } from '~/ui/button';
import { useSettings, useText } from '../shop-settings';
import { ProductGrid } from './grid';
import { Pagination } from './pagination';
import styles from './pagination.module.css';
import { useAddedPages } from './use-added-pages';

/** Later pages open by themselves, not below all the others. */
const LAST_ADDED_PAGE = 999;

/** History entries that have been scrolled past already. */
const passed = new Set<string>();

interface EndlessGridProps {
  listing: Listing;
  addressOf(page: number): string;
}

/** A listing that grows as the shopper scrolls or asks for more. */
export function EndlessGrid({ listing, addressOf }: EndlessGridProps): ReactElement {
  const say = useText(listingText);
  const { infinite_scroll_type, scroll_threshold, list_style } = useSettings();
  const { key } = useLocation();
  const { tiles, total, first, last, status, newFrom, loadNext } = useAddedPages(listing, addressOf);
  const list = useRef<HTMLDivElement>(null);
  const retry = useRef<HTMLButtonElement>(null);
  const askedFor = useRef(false);
  const canAdd = last < LAST_ADDED_PAGE;
  const resting = status === 'idle' || status === 'appended';
  const staying = useNavigation().state === 'idle';
  const automatic = infinite_scroll_type === 'spinner' && canAdd && resting && staying;
  const entry = `${key} ${addressOf(last)}`;

  const reachedEnd = useEffectEvent(() => {
    passed.add(entry);
    loadNext();
  });
  useEffect(() => {
    if (!automatic) return;
    // Back lands just where the next page loaded. Loading it again at once would trap the shopper here.
    let floor = Number.POSITIVE_INFINITY;
    const check = () => {
      const end = list.current?.getBoundingClientRect().bottom ?? Number.POSITIVE_INFINITY;
      if (scrollY <= floor || end - innerHeight > scroll_threshold) return;
      floor = Number.POSITIVE_INFINITY;
      reachedEnd();
    };
    const frame = requestAnimationFrame(() => {
      floor = passed.has(entry) ? scrollY + 1 : -1;
      check();
    });
    addEventListener('scroll', check, { passive: true });
    return () => {
      cancelAnimationFrame(frame);
      removeEventListener('scroll', check);
    };
  }, [automatic, entry, scroll_threshold]);

  // Whoever pressed the button goes on from the first new product.
  useEffect(() => {
    if (!askedFor.current || newFrom === tiles.length) return;
    askedFor.current = false;
    list.current?.querySelectorAll('article')[newFrom]?.querySelector('a')?.focus({ preventScroll: true });
  }, [newFrom, tiles.length]);

  // The link that was pressed is gone by then.
  useEffect(() => {
    if (status === 'error' && askedFor.current) retry.current?.focus({ preventScroll: true });
  }, [status]);

  const ask = (event: MouseEvent) => {
    if (!canAdd || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    askedFor.current = true;
    loadNext();
  };
  const seen = Math.min((first - 1) * listing.perPage + tiles.length, total);
  const spinning = status === 'loading' && infinite_scroll_type === 'spinner';

  return (
    <>
      {first > 1 && (
        <div className={`needs-script ${styles.earlier}`}>
          <Link to={addressOf(first - 1)} rel="prev" className={buttonClass({ tone: 'link' })}>
            {say('earlier')}
          </Link>
        </div>
      )}
      <div ref={list}>
        <ProductGrid tiles={tiles} eager masonry={list_style === 'masonry'} newFrom={newFrom} />
      </div>
      {listing.pages > 1 && (
        <div className={`needs-script ${styles.more}`} data-state={status}>
          <p role="status">
            {status === 'loading'
              ? say('loadingMore')
              : status === 'last'
                ? say('last')
                : say('progress', { shown: seen, total })}
          </p>
          <div className={styles.progress}>
            <span style={{ inlineSize: `${status === 'last' ? 100 : (100 * seen) / total}%` }} />
          </div>
          {spinning && <span className={styles.spinner} />}
          {(resting || (status === 'loading' && !spinning)) && (
            <a
              href={addressOf(last + 1)}
              rel="next"
              className={`next ${buttonClass({ tone: 'outline' })}`}
              aria-busy={status === 'loading' || undefined}
              onClick={ask}
            >
              {say('viewMore')}
            </a>
          )}
          {status === 'error' && (
            <>
              <Alert tone="error">{say('moreFailed')}</Alert>
              <Button ref={retry} tone="link" onClick={ask}>
                {say('retry')}
              </Button>
            </>
          )}
        </div>
      )}
      <div className="without-script">
        <Pagination page={listing.query.page} pages={listing.pages} addressOf={addressOf} />
      </div>
    </>
  );
}
