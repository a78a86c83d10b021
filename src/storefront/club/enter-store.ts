import { storeItemPath, storePath } from '~/core/clubs/club';
import type { RegisteredPlayer } from '~/core/clubs/players';
import { nextClose, storeState } from '~/core/clubs/schedule';
import { PLAYER_LINK_PARAM, PREVIEW_PARAM } from '~/core/clubs/store-front';
import { passCookie } from '~/protocol/club-pages';
import type { WholeStore } from '~/server/areas/clubs';
import { movedTo } from '../moved-to';
import { notFound, type PageScope } from '../scope';

/** How one request stands with a store. */
export interface Entry extends WholeStore {
  isAdmitted: boolean;
  isPreview: boolean;
  /** Whose private link was followed. */
  linked: RegisteredPlayer | null;
  hasLostLink: boolean;
  /** Empty, or the query with the key that the store's own links and forms have to pass on. */
  query: string;
}

/** Every loader and action of a store starts here. Whatever depends on a key or a pass is kept out of the cache. */
export async function enterStore(
  scope: PageScope,
  { slug, item }: { slug: string; item?: string },
  request: Request,
): Promise<Entry> {
  const { shop, server, session } = scope;
  const { clubPages } = server;
  const whole = (await clubPages.storeBySlug(shop, slug)) ?? notFound();
  const { store } = whole;
  const { searchParams } = new URL(request.url);
  const [previewKey, linkKey] = [searchParams.get(PREVIEW_PARAM), searchParams.get(PLAYER_LINK_PARAM)];
  if (previewKey !== null || linkKey !== null) session.known();

  const isPreview = previewKey !== null && clubPages.isPreviewKey(store, previewKey);
  if (!store.isPublished && !isPreview) notFound();
  if (store.slug !== slug && request.method === 'GET') {
    movedTo(item === undefined ? storePath(store) : storeItemPath(store, { slug: item }), request);
  }
  const linked = linkKey && !isPreview ? await clubPages.playerByLink(shop, store, linkKey) : null;
  const isAdmitted =
    isPreview || !!linked || !store.passcode || clubPages.holdsPass(store, scope.readCookie(passCookie(store.id)));
  const key = isPreview ? [PREVIEW_PARAM, previewKey] : linked && [PLAYER_LINK_PARAM, linked.linkKey];
  return {
    ...{ ...whole, isAdmitted, isPreview, linked },
    hasLostLink: linkKey !== null && !linked && !isPreview,
    query: key ? `?${new URLSearchParams([key])}` : '',
  };
}

/** Lets a store's page be cached, if nothing personal has been asked, until it or one of these products changes. */
export function cacheStorePage(scope: PageScope, { store }: Entry, productIds: readonly number[]): void {
  const now = scope.shop.now();
  const products = productIds.map((id) => `product:${id}` as const);
  scope.cacheUntilChanged('catalog', 'content', `store:${store.id}`, ...products);
  const state = storeState(store, now);
  if (state === 'upcoming') scope.staleAt(store.opensAt);
  if (state !== 'closed') scope.staleAt(nextClose(store, now, scope.shop.settings.time_zone));
}
