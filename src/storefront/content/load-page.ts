import { data, redirect } from 'react-router';
import { type ContactEntries, type ContactOutcome, readContactEntries } from '~/core/content/contact';
import { pagePath } from '~/core/content/paths';
import type { PageView } from '~/core/content/view';
import { movedTo } from '../moved-to';
import { loadReviewBlock, type ReviewBlockData } from '../reviews/load';
import { notFound, type PageScope, type WithStatus } from '../scope';
import { describeContent } from '../search-engines/describe-content';

export interface PageData {
  page: PageView;
  /** One for each reviews block, under the block's id. */
  reviews: ReviewBlockData[];
}

export interface RefusedMessage extends ContactOutcome {
  entries: ContactEntries;
}

export async function loadPage(scope: PageScope, slug: string, request: Request): Promise<PageData> {
  const { shop, server } = scope;
  const page = await server.viewPage(shop, slug);
  if (!page) {
    const moved = await server.content.pageMovedFrom(shop, slug);
    return movedTo(moved && pagePath(moved), request);
  }
  describeContent(scope, page);
  const url = new URL(request.url);
  const shown = page.blocks.flatMap((block) => (block.type === 'products' ? block.tiles : []));
  scope.cacheUntilChanged('content', 'catalog', ...shown.map(({ id }) => `product:${id}` as const));
  const reviews = page.blocks.flatMap((block) =>
    block.type === 'reviews' ? loadReviewBlock(scope, { ...block.settings, id: block.id }, url) : [],
  );
  return { page, reviews: await Promise.all(reviews) };
}

/** The contact form, posted without JavaScript. */
export async function submitContactForm(
  { shop, server, session, form, clientAddress, attempt }: PageScope,
  slug: string,
): Promise<Response | WithStatus<RefusedMessage>> {
  const page = await server.content.pageBySlug(shop, slug);
  if (page?.draft || !page?.blocks.some(({ type }) => type === 'contact')) notFound();

  const visitorId = session.start().id;
  const outcome = await server.content.receiveMessage(shop, form, clientAddress, { visitorId, attempt });
  if (outcome.status !== 'sent') {
    const entries = readContactEntries((name) => form.get(name));
    return data({ ...outcome, entries }, outcome.status === 'failed' ? 429 : 422);
  }
  const notice = { tone: 'success', message: outcome.message, place: 'contact' } as const;
  const back = `${pagePath(slug)}#contact-form`;
  return redirect(await server.notices.withNotice(shop, visitorId, back, notice), 303);
}
