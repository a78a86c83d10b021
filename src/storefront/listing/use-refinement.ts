import { startTransition, useState } from 'react';
import { useLocation, useNavigate, useNavigation } from 'react-router';
import type { Filters, ListingQuery } from '~/core/listing/query';
import type { Listing } from '~/core/listing/view';
import { currencyOf } from '~/core/settings/currency';
import { listingAddress } from '~/protocol/listing';
import { useStalled } from '../layout/connection';
import { useSettings } from '../shop-settings';

export interface Refinement {
  /** What the shopper has asked for, which the controls show while its products are still on their way. */
  query: ListingQuery;
  busy: boolean;
  decimals: number;
  /** The address of the first page after a change. */
  address(change: Partial<ListingQuery>): string;
  /** The same, for a change of filters. */
  filtered(change: Partial<Filters>): string;
  go(change: Partial<ListingQuery>): void;
}

export function useRefinement(listing: Listing): Refinement {
  const { decimals } = currencyOf(useSettings());
  const navigate = useNavigate();
  const { key } = useLocation();
  const stalled = useStalled();
  const busy = useNavigation().state === 'loading' && !stalled;
  const [asked, setAsked] = useState<{ from: string; query: ListingQuery; underWay: boolean } | null>(null);
  // A listing that arrives while this is under way answers an earlier choice, and must not undo the latest.
  const query = asked && (asked.underWay || asked.from === key) ? asked.query : listing.query;
  const address: Refinement['address'] = (change) => listingAddress({ ...query, page: 1, ...change }, decimals);
  return {
    query,
    busy,
    decimals,
    address,
    filtered: (change) => address({ filters: { ...query.filters, ...change } }),
    async go(change) {
      const wanted = { from: key, query: { ...query, ...change }, underWay: true };
      setAsked(wanted);
      await navigate(address(change), { preventScrollReset: true });
      startTransition(() => setAsked((latest) => (latest === wanted ? { ...wanted, underWay: false } : latest)));
    },
  };
}
