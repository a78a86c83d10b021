import { FILTER_TYPES, type Filter, type FilterType, pressed } from '~/core/reviews/filter';
import type { ReviewPage, Vote, Votes } from '~/core/reviews/review';

export const REVIEW_ACTIONS = {
  list: 'wcpr_ajax_load_more_reviews',
  block: 'woocommerce_photo_reviews_shortcode_ajax_get_reviews',
  vote: 'wcpr_helpful_button_handle',
} as const;

export const REVIEW_CALLS = {
  precheck: 'viwcpr_restrict_number_of_reviews',
  /** The visitor's own reviews that wait for approval. */
  own: 'own_reviews',
  /** What the block's popup needs to sell a product. */
  offer: 'review_offer',
} as const;

export const PRODUCT_PARAM = 'post_id';

export type Fields = Pick<URLSearchParams | FormData, 'get' | 'has'>;

export interface ListAnswer {
  html?: string;
  cpage: number;
  load_more_html?: string;
  update_count: Record<FilterType, number>;
  view: ReviewPage;
}

export interface VoteAnswer extends Votes {
  status: 'success';
  view: Votes & { vote: Vote };
}

/** Which of a product's reviews are asked for. With neither a page nor a review, the opening page. */
export interface ListRequest {
  filter: Filter;
  commentPage?: number | undefined;
  /** Asks for the page that holds this review. */
  reviewId?: number | undefined;
  /** Asks for the reviews that follow a page, by that page's `next`. */
  after?: string | undefined;
}

/** A whole number above 0, or undefined. */
export function positive(value: unknown): number | undefined {
  return (typeof value === 'string' && /^\d{1,15}$/.test(value) && Number(value)) || undefined;
}

export function isOn(value: unknown): boolean {
  return value === '1' || value === 'true' || value === 'on';
}

export function starsIn(value: unknown): number {
  return typeof value === 'string' && /^[1-5]$/.test(value) ? Number(value) : 0;
}

function readList(fields: Fields): ListRequest {
  return {
    filter: {
      rating: starsIn(fields.get('rating')),
      image: isOn(fields.get('image')),
      verified: isOn(fields.get('verified')),
    },
    commentPage: positive(fields.get('cpage')),
    reviewId: positive(fields.get('review')),
    after: fields.get('after')?.toString(),
  };
}

export function readListAddress({ pathname, searchParams }: URL): ListRequest {
  const request = readList(searchParams);
  return { ...request, commentPage: request.commentPage ?? positive(/\/comment-page-(\d+)/.exec(pathname)?.[1]) };
}

/** A call that names the pressed button starts the list again. */
export function readListCall(form: FormData): ListRequest {
  const request = readList(form);
  const type = FILTER_TYPES.find((known) => String(known) === form.get('filter_type'));
  if (!type) return request;
  return { filter: type === 'image' || type === 'verified' ? request.filter : pressed(request.filter, type) };
}

function listFields({ filter, commentPage, reviewId, after }: ListRequest): Record<string, string> {
  return {
    cpage: String(commentPage ?? ''),
    rating: String(filter.rating || ''),
    verified: filter.verified ? '1' : '',
    image: filter.image ? '1' : '',
    ...(reviewId && { review: String(reviewId) }),
    ...(after && { after }),
  };
}

export function listLink(productPath: string, request: ListRequest): string {
  const query = String(new URLSearchParams(Object.entries(listFields(request)).filter(([, value]) => value)));
  return `${productPath}${query && `?${query}`}#${request.reviewId ? `comment-${request.reviewId}` : 'reviews'}`;
}

export function listCall(productId: number, request: ListRequest, display: number, type?: FilterType): URLSearchParams {
  return new URLSearchParams({
    action: REVIEW_ACTIONS.list,
    [PRODUCT_PARAM]: String(productId),
    ...listFields(request),
    ...(type && { filter_type: String(type) }),
    is_shortcode: '',
    frontend_style: String(display),
  });
}

export function voteCall(reviewId: number, vote: Vote): URLSearchParams {
  return new URLSearchParams({ action: REVIEW_ACTIONS.vote, vote, comment_id: String(reviewId) });
}

export function readVote(form: FormData): { reviewId: number; vote: Vote } | null {
  const reviewId = positive(form.get('comment_id'));
  const vote = form.get('vote');
  return reviewId && (vote === 'up' || vote === 'down') ? { reviewId, vote } : null;
}
