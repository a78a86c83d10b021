import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Link, useNavigationType } from 'react-router';
import { SHOP_PATH } from '~/core/catalog/paths';
import { NO_FILTERS } from '~/core/listing/query';
import { listingText } from '~/core/text/listing';
import { listingAddress } from '~/protocol/listing';
import { Button, buttonClass } from '~/ui/button';
import { Dialog } from '~/ui/dialog';
import { EmptyState } from '~/ui/empty-state';
import { Icon } from '~/ui/icon';
import { Breadcrumbs } from '../layout/breadcrumbs';
import { PageTitle } from '../page-title';
import { useSettings, useText } from '../shop-settings';
import { ActiveFilters, useActiveFilters } from './active-filters';
import { EndlessGrid } from './endless-grid';
import type { AddedPage } from './fetch-page';
import { FilterForm } from './filters';
import { ProductGrid } from './grid';
import { listingName } from './listing-name';
import styles from './listing-page.module.css';
import type { ListingData } from './load-listing';
import { Pagination } from './pagination';
import { applyTypedPrices } from './price-bounds';
import { SortForm } from './sort-form';
import { type Refinement, useRefinement } from './use-refinement';

/** The shop, a category or search results. */
export function ListingPage({ data: { listing, titles, inPage } }: { data: ListingData }): ReactElement {
  const say = useText(listingText);
  const { infinite_scroll, list_style } = useSettings();
  const refinement = useRefinement(listing);
  const active = useActiveFilters(listing);
  const [panelOpen, setPanelOpen] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const { query, tiles, total, pages } = listing;
  const addressOf = (page: number) => listingAddress({ ...query, page }, refinement.decimals);

  // A filter ticked far down a long list shows its results from their start.
  const firstPage = addressOf(1);
  const shownBefore = useRef(firstPage);
  const stepsBack = useNavigationType() === 'POP';
  useEffect(() => {
    const isBelow = (body.current?.getBoundingClientRect().top ?? 0) < 0;
    if (shownBefore.current !== firstPage && isBelow && !stepsBack) body.current?.scrollIntoView();
    shownBefore.current = firstPage;
  }, [firstPage, stepsBack]);

  if (total === 0 && active.length === 0 && !(query.search && query.categoryPath)) {
    return (
      <div className={`page shop-container ${styles.listing}`}>
        <Heading listing={listing} titles={titles} />
        <Nothing search={query.search !== null} inShop={query.categoryPath === null} />
      </div>
    );
  }

  // A phone leaves the cursor in a box when a button is tapped, so no blur has applied it.
  const closePanel = () => {
    applyTypedPrices(panel.current?.querySelector('form') ?? null, refinement);
    setPanelOpen(false);
  };
  const filterLabel = (
    <>
      <Icon name="filter" />
      {say('filters')}
      {active.length > 0 && ` (${active.length})`}
    </>
  );
  return (
    <div className={`page ${styles.listing}`}>
      <Heading listing={listing} titles={titles} />
      <div ref={body} className={styles.body}>
        <div className={styles.toolbar}>
          <Button
            tone="outline"
            size="small"
            className={`needs-script ${styles.opener}`}
            aria-haspopup="dialog"
            onClick={() => setPanelOpen(true)}
          >
            {filterLabel}
          </Button>
          <a
            href="#filters"
            className={`without-script ${styles.opener} ${buttonClass({ tone: 'outline', size: 'small' })}`}
          >
            {filterLabel}
          </a>
          <p role="status" className={styles.total}>
            {say('count', { count: total })}
          </p>
          <SortForm orderby={listing.orderby} refinement={refinement} />
          {active.length > 0 && <ActiveFilters active={active} refinement={refinement} />}
        </div>
        <section id="filters" aria-label={say('filters')} className={styles.sidebar}>
          <a href="#products" className={styles.skip}>
            {say('skipFilters')}
          </a>
          <FilterForm listing={listing} refinement={refinement} />
        </section>
        <div
          id="products"
          className={`shop-container ${styles.results}`}
          aria-busy={refinement.busy || undefined}
          data-view={inPage ? JSON.stringify({ tiles, total, pages } satisfies AddedPage) : undefined}
        >
          <h2 className="visually-hidden">{say('products')}</h2>
          {total === 0 && <NoMatch refinement={refinement} />}
          {total > 0 && infinite_scroll && <EndlessGrid listing={listing} addressOf={addressOf} />}
          {total > 0 && !infinite_scroll && (
            <>
              <ProductGrid tiles={tiles} eager masonry={list_style === 'masonry'} />
              <Pagination page={query.page} pages={pages} addressOf={addressOf} />
            </>
          )}
        </div>
      </div>
      <Dialog
        open={panelOpen}
        onClose={closePanel}
        title={say('filters')}
        closeLabel={say('closeFilters')}
        shape="start"
      >
        {panelOpen && (
          <div ref={panel} className={styles.panel}>
            <FilterForm listing={listing} refinement={refinement} />
            <div className={styles.done}>
              <Button wide busy={refinement.busy} onClick={closePanel}>
                {say('showResults', { count: total })}
              </Button>
            </div>
          </div>
        )}
      </Dialog>
    </div>
  );
}

function Heading({ listing, titles }: Pick<ListingData, 'listing' | 'titles'>): ReactElement {
  const say = useText(listingText);
  const { query, trail, description, corrected } = listing;
  const { search } = query;
  const title = listingName(listing, say);
  return (
    <div className={styles.heading}>
      <PageTitle {...titles} />
      {search === null && trail.length > 0 && <Breadcrumbs trail={trail.slice(0, -1)} current={title} />}
      <h1>{title}</h1>
      {search === null && description && <p>{description}</p>}
      {search && corrected && <p>{say('corrected', { typed: search })}</p>}
    </div>
  );
}

function Nothing({ search, inShop }: { search: boolean; inShop: boolean }): ReactElement {
  const say = useText(listingText);
  return (
    <EmptyState
      icon={search ? 'search' : 'shirt'}
      title={say(search ? 'noResultsTitle' : 'emptyTitle')}
      text={say(search ? 'noResultsText' : 'emptyText')}
    >
      {(search || !inShop) && (
        <Link to={SHOP_PATH} className={buttonClass()}>
          {say('browse')}
        </Link>
      )}
    </EmptyState>
  );
}

function NoMatch({ refinement: { query, address } }: { refinement: Refinement }): ReactElement {
  const say = useText(listingText);
  const categoryPath = query.search === null ? query.categoryPath : null;
  return (
    <EmptyState icon="filter" title={say('noMatchTitle')} text={say('noMatchText')}>
      <Link to={address({ filters: NO_FILTERS, categoryPath })} className={buttonClass()}>
        {say('clearFilters')}
      </Link>
    </EmptyState>
  );
}
