import type { ReviewBlockSettings } from '~/core/reviews/block';
import { countOf, countsOf, type Filter, summaryOf } from '~/core/reviews/filter';
import { commentPage, OLDEST_FIRST } from '~/core/reviews/paging';
import type { ReviewPage, ReviewQuery } from '~/core/reviews/review';
import type { Context } from '../../platform/context';
import { type ProductIds, shownRatingCounts } from './rating-counts';
import { db } from './tables';
import { viewReviews } from './view';

interface List {
  products: ProductIds;
  filter: Filter;
  perPage: number;
  after: string | undefined;
}

function matching(ctx: Context, { products, filter }: List) {
  return db(ctx)
    .selectFrom('reviews')
    .where('product_id', 'in', products)
    .where('status', '=', 'approved')
    .$if(!!ctx.withholdsDemo, (query) => query.where('demo', '=', 0))
    .$if(filter.rating > 0, (query) => query.where('rating', '=', filter.rating))
    .$if(filter.image, (query) => query.where('has_media', '=', 1))
    .$if(filter.verified, (query) => query.where('verified', '=', 1));
}

/** A review's place in every list. */
interface Place {
  created_at: number;
  id: number;
}

const markOf = ({ created_at, id }: Place) => `${created_at}_${id}`;

function placeIn(mark = ''): Place | undefined {
  const [, instant, id] = /^(-?\d{1,15})_(\d{1,9})$/.exec(mark) ?? [];
  return id ? { created_at: Number(instant), id: Number(id) } : undefined;
}

/** A page outside the list has no reviews. */
async function readPage(ctx: Context, list: List, choosePage: (pages: number) => number): Promise<ReviewPage> {
  const { filter, perPage } = list;
  const ratingCounts = await shownRatingCounts(ctx, list.products);
  const total = countOf(ratingCounts, filter);
  const pages = Math.max(1, Math.ceil(total / perPage));
  const after = placeIn(list.after);
  const before = after ? await countUpTo(ctx, list, after) : (choosePage(pages) - 1) * perPage;

  const length = Math.min(perPage, total - before);
  const left = total - before - length;
  const found = before >= 0 && length > 0 ? await placesBetween(ctx, list, before, length, left) : [];
  const last = left > 0 ? found.at(-1) : undefined;
  const nearest = Math.round(before / perPage) + 1;
  return {
    reviews: await viewReviews(
      ctx,
      found.map(({ id }) => id),
    ),
    filter,
    // Reviews that start between two pages take the nearer number, and the last number only if none follow.
    page: !after ? nearest : last ? Math.min(nearest, pages - 1) : pages,
    pages,
    next: last ? markOf(last) : null,
    total,
    counts: countsOf(ratingCounts, filter),
    summary: summaryOf(ratingCounts),
  };
}

/** Counts in from the nearer end, so the last page costs no more than the first. */
async function placesBetween(
  ctx: Context,
  list: List,
  before: number,
  length: number,
  after: number,
): Promise<Place[]> {
  const backwards = after < before;
  const direction = (ctx.settings.sort === OLDEST_FIRST) === backwards ? 'desc' : 'asc';
  const rows = await matching(ctx, list)
    .select(['created_at', 'id'])
    .orderBy('created_at', direction)
    .orderBy('id', direction)
    .limit(length)
    .offset(backwards ? after : before)
    .execute();
  return backwards ? rows.reverse() : rows;
}

/** How many reviews are read up to a place, with the one that stands there. */
async function countUpTo(ctx: Context, list: List, { created_at, id }: Place): Promise<number> {
  const upTo = ctx.settings.sort === OLDEST_FIRST ? '<=' : '>=';
  const { count } = await matching(ctx, list)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(({ eb, refTuple, tuple }) => eb(refTuple('created_at', 'id'), upTo, tuple(created_at, id)))
    .executeTakeFirstOrThrow();
  return count;
}

async function pageHolding(ctx: Context, list: List, reviewId: number): Promise<number | undefined> {
  const review = await matching(ctx, list).select(['created_at', 'id']).where('id', '=', reviewId).executeTakeFirst();
  return review && Math.ceil((await countUpTo(ctx, list, review)) / list.perPage);
}

/** The page that holds a review, or else the comment page asked for, or else the one that the shop opens with. */
export async function productPage(
  ctx: Context,
  productId: number,
  asked: {
    filter: Filter;
    commentPage?: number | undefined;
    reviewId?: number | undefined;
    after?: string | undefined;
  },
): Promise<ReviewPage> {
  const { sort, load_more, default_comments_page, comments_per_page } = ctx.settings;
  const list = { products: [productId], filter: asked.filter, perPage: comments_per_page, after: asked.after };
  const holding = asked.reviewId && (await pageHolding(ctx, list, asked.reviewId));
  // "Load more" only goes forwards, so it has to start at the beginning.
  const named = asked.commentPage ?? (default_comments_page === 'oldest' && !load_more ? 1 : undefined);
  return readPage(ctx, list, (pages) => holding || (named ? commentPage(named, pages, sort) : 1));
}

export function blockPage(
  ctx: Context,
  block: ReviewBlockSettings,
  { filter, page, after }: ReviewQuery,
): Promise<ReviewPage> {
  const products = db(ctx)
    .selectFrom('products')
    .select('id')
    .where('review_count', '>', 0)
    .where('status', '=', 'published')
    // A product that is hidden from the catalogue appears only in a block that names it.
    .where((row) => (block.products.length > 0 ? row('id', 'in', block.products) : row('visibility', '!=', 'hidden')));
  return readPage(ctx, { products, filter, perPage: block.comments_per_page, after }, () => page);
}
