import { type StoreCart, storeCartOf } from '~/core/clubs/cart-players';
import { storeState } from '~/core/clubs/schedule';
import type { StoreFront, StoreSign } from '~/core/clubs/store-front';
import { clubPageText } from '~/core/text/club-pages';
import { translator } from '~/core/text/wording';
import type { Terms } from '~/server/areas/cart';
import type { PageScope } from '../scope';
import { describePage } from '../search-engines/head';
import type { Entry } from './enter-store';

/** What both of a store's pages are given. */
export interface StoreVisit extends Pick<Entry, 'isPreview' | 'hasLostLink' | 'query'> {
  front: StoreFront;
  /** The name on the private link that was followed. */
  linkedName: string | null;
  /** Null on a page that is the same for everyone. */
  cart: StoreCart | null;
}

export async function loadVisit(scope: PageScope, entry: Entry, items: readonly Terms[]): Promise<StoreVisit> {
  const { shop, server, session, hasCart } = scope;
  const { isPreview, hasLostLink, query, linked } = entry;
  const front = server.clubPages.storeFront(shop, entry, items);
  const cart = hasCart ? storeCartOf(await server.cart.viewCart(shop, session.known()?.id), front) : null;
  return { front, isPreview, hasLostLink, query, cart, linkedName: linked?.name ?? null };
}

/** A link in a group chat shows the club's crest. Search engines get only an open store that the owner has listed. */
export function describeStore(scope: PageScope, entry: Entry, page?: { path: string; title: string }): StoreSign {
  const { shop, server } = scope;
  const { store, query } = entry;
  const sign = server.clubPages.storeSign(entry);
  describePage(scope, async () => {
    const isWithheld = (await server.withheldIds(shop, 'stores')).includes(store.id);
    return {
      ...{ path: sign.path, title: sign.title, picture: sign.crest, ...page },
      description: translator(clubPageText, shop.settings)('about', { club: sign.clubName }),
      listed: store.isListed && storeState(store, shop.now()) === 'open' && !query && !isWithheld,
    };
  });
  return sign;
}
