import * as v from 'valibot';
import { reviewBlockSchema } from '~/core/reviews/block';
import { commentPage } from '~/core/reviews/paging';
import type { Review } from '~/core/reviews/review';
import { MINUTE } from '~/core/time/zone';
import { BLOCK_SETTINGS_PARAM, type BlockAnswer, readBlockQuery, withBlockData } from '~/protocol/review-block';
import { type PrecheckAnswer, readReviewForm } from '~/protocol/review-form';
import {
  isOn,
  type ListAnswer,
  PRODUCT_PARAM,
  positive,
  REVIEW_ACTIONS,
  REVIEW_CALLS,
  readListCall,
  readVote,
  type VoteAnswer,
} from '~/protocol/reviews';
import { productByItemId } from '~/server/areas/catalog';
import { blockPage, castVote, pendingReviewsBy, productPage } from '~/server/areas/reviews';
import { withinRate } from '~/server/platform/rate-limit';
import { Refusal } from '~/server/platform/refusal';
import { offerProduct } from '~/server/views/products/offer-product';
import { precheckReview } from '~/server/workflows/reviews/submit-review';
import { LoadMore } from '~/storefront/reviews/pager';
import { ReviewCard, type ReviewLayout } from '~/storefront/reviews/review-card';
import { productSource } from '~/storefront/reviews/sources';
import type { Call } from '../call';
import { clientAddress, type Exchange } from '../env';
import { rendererFor } from '../markup';
import { attemptOf } from '../repeats';

/** A visitor is only a cookie, so one client could be any number of them. */
const VOTES_BY_ADDRESS = { name: 'review votes', most: 200, windowMs: 10 * MINUTE };
const NO_PRODUCT = 'There is no such product.';

const blockInJson = v.pipe(
  v.string(),
  v.parseJson(undefined, 'must be JSON'),
  v.transform(withBlockData),
  reviewBlockSchema,
);

function cards(c: Exchange, reviews: Review[], layout: ReviewLayout, inBlock: boolean): string | undefined {
  const drawn = reviews.map((review) => <ReviewCard key={review.id} {...{ review, layout, inBlock }} />);
  return rendererFor(c)?.markup(drawn);
}

async function list(c: Exchange): Promise<Response> {
  const { shop, form } = c.var;
  const product = await productByItemId(shop, positive(form.get(PRODUCT_PARAM)) ?? 0);
  if (!product) return c.text(NO_PRODUCT, 404);

  const view = await productPage(shop, product.id, readListCall(form));
  const { reviews, filter, page, pages } = view;
  const display = positive(form.get('frontend_style')) ?? shop.settings.display;
  const next = productSource(product, shop.settings).link(
    { filter, page: page + 1, after: view.next ?? undefined },
    pages,
  );
  const hasMore = reviews.length > 0 && page < pages;
  return c.json({
    html: cards(c, reviews, display === 1 ? 'masonry' : 'list', isOn(form.get('is_shortcode'))),
    cpage: commentPage(page, pages, shop.settings.sort),
    load_more_html: rendererFor(c)?.markup(hasMore && <LoadMore href={next} busy={false} onGo={() => {}} />),
    update_count: view.counts,
    view,
  } satisfies ListAnswer);
}

async function block(c: Exchange): Promise<Response> {
  const { shop, url } = c.var;
  const parsed = v.safeParse(blockInJson, url.searchParams.get(BLOCK_SETTINGS_PARAM) || '{}');
  if (!parsed.success) {
    const [issue] = parsed.issues;
    return c.text(`${v.getDotPath(issue) ?? BLOCK_SETTINGS_PARAM}: ${issue.message}.`, 400);
  }
  const view = await blockPage(shop, parsed.output, readBlockQuery(url.searchParams, parsed.output));
  return c.json({ html: cards(c, view.reviews, parsed.output.style, true), view } satisfies BlockAnswer);
}

async function vote(c: Exchange): Promise<Response> {
  const { shop, session, form } = c.var;
  const refuse = (message: string, status: 400 | 404 | 429) => c.json({ status: 'error', message }, status);
  const asked = readVote(form);
  if (!asked) return refuse('A vote is "up" or "down", and names a review.', 400);
  if (!(await withinRate(shop, VOTES_BY_ADDRESS, clientAddress(c)))) return refuse('Too many votes. Try later.', 429);

  const { id } = session.start();
  const votes = await shop.transaction((tx) => castVote(tx, id, asked.reviewId, asked.vote));
  if (!votes) return refuse('There is no such review.', 404);
  return c.json({ status: 'success', ...votes, view: { ...votes, vote: asked.vote } } satisfies VoteAnswer);
}

async function precheck(c: Exchange): Promise<Response> {
  const { shop, session, form } = c.var;
  const answer = (error: string, heldId: string) =>
    c.json({
      error,
      remove_upload_file: heldId !== '',
      img_id: heldId,
      view: { problem: error || null, heldId: heldId || null },
    } satisfies PrecheckAnswer);
  try {
    const sender = { visitorId: session.start().id, address: clientAddress(c), attempt: attemptOf(c) };
    return answer('', await precheckReview(shop, sender, readReviewForm(form)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return answer(error.message, '');
  }
}

const productIdIn = (c: Exchange) => positive(c.req.query(PRODUCT_PARAM)) ?? 0;

export const calls: Call[] = [
  { action: REVIEW_ACTIONS.list, methods: ['POST'], answer: list },
  { action: REVIEW_ACTIONS.block, methods: ['GET'], answer: block },
  { action: REVIEW_ACTIONS.vote, methods: ['POST'], answer: vote },
  { endpoint: REVIEW_CALLS.precheck, methods: ['POST'], answer: precheck },
  {
    endpoint: REVIEW_CALLS.own,
    methods: ['GET'],
    async answer(c) {
      const visitor = c.var.session.known();
      return c.json(visitor ? await pendingReviewsBy(c.var.shop, productIdIn(c), visitor.id) : []);
    },
  },
  {
    endpoint: REVIEW_CALLS.offer,
    methods: ['GET'],
    async answer(c) {
      const product = await productByItemId(c.var.shop, productIdIn(c));
      return product ? c.json(await offerProduct(c.var.shop, product)) : c.text(NO_PRODUCT, 404);
    },
  },
];
