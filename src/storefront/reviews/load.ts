import type { Product } from '~/core/catalog/product';
import type { ReviewBlockSettings } from '~/core/reviews/block';
import type { Review, ReviewPage } from '~/core/reviews/review';
import { readBlockQuery } from '~/protocol/review-block';
import { REVIEW_INPUTS } from '~/protocol/review-form';
import { readListAddress } from '~/protocol/reviews';
import type { PageScope } from '../scope';

export interface ProductReviewsData {
  list: ReviewPage;
  /** The visitor's own reviews that wait for approval. Only on the thank-you page, which is private. */
  own: Review[];
  /** The key of the review request that led here, if it is still good. */
  inviteKey: string;
}

export interface ReviewBlockData {
  settings: ReviewBlockSettings;
  list: ReviewPage;
}

/** An address may outlive the page that it names. */
async function orFirst(list: ReviewPage, first: () => Promise<ReviewPage>): Promise<ReviewPage> {
  return list.reviews.length > 0 || (list.total === 0 && list.page === 1) ? list : first();
}

export async function loadProductReviews(scope: PageScope, product: Product, url: URL): Promise<ProductReviewsData> {
  const { shop, server, session } = scope;
  const asked = readListAddress(url);
  const inviteKey = url.searchParams.get(REVIEW_INPUTS.invite) ?? '';
  // Asking for the session also keeps a page with a review request's key out of the cache.
  const visitor = inviteKey || url.searchParams.has('notice') ? session.known() : null;
  return {
    list: await orFirst(await server.reviews.productPage(shop, product.id, asked), () =>
      server.reviews.productPage(shop, product.id, { filter: asked.filter }),
    ),
    own: visitor ? await server.reviews.pendingReviewsBy(shop, product.id, visitor.id) : [],
    inviteKey: (await server.reviews.openInvite(shop, product.id, inviteKey)) ? inviteKey : '',
  };
}

export async function loadReviewBlock(
  scope: PageScope,
  settings: ReviewBlockSettings,
  url: URL,
): Promise<ReviewBlockData> {
  const { shop, server } = scope;
  const query = readBlockQuery(url.searchParams, settings);
  const list = await orFirst(await server.reviews.blockPage(shop, settings, query), () =>
    server.reviews.blockPage(shop, settings, { filter: query.filter, page: 1 }),
  );
  scope.cacheUntilChanged('reviews', 'catalog', ...list.reviews.map(({ product }) => `product:${product.id}` as const));
  return { settings, list };
}
