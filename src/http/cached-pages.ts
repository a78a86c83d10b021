import type { IncomingHttpHeaders, RequestListener } from 'node:http';
import type { Context } from '~/server/platform/context';
import { requestedOrigin } from './origins';
import { wantsOwnPage } from './own-pages';
import { type Answer, answerWith, type Page, wantedEncoding } from './page';
import { type PageCache, pageKey } from './page-cache';
import { hasUnknownProxy } from './public-visit';
import { requestedWith } from './requested-with';
import { securityHeaders } from './security-headers';

/**
 * Answers from the cache before any `Request` is built, which would cost more than sending the page. An address that is
 * not spelt exactly as it was cached, such as one with tracking parameters, goes on to `next` and finds it there.
 */
export function answerCachedPages(
  { now }: Context,
  cache: PageCache,
  publicOrigin: string | null,
  next: RequestListener,
): RequestListener {
  const always = securityHeaders(publicOrigin?.startsWith('https:') ?? false);
  // Putting the headers together costs a good part of sending a page, so it is done once for each.
  const wholeAnswers = new WeakMap<Page, Answer>();
  const answerOf = (page: Page, asked: IncomingHttpHeaders): Answer => {
    const isConditional = asked['if-none-match'] !== undefined;
    const known = !isConditional && wholeAnswers.get(page);
    if (known) return known;
    const answer = answerWith(page, asked);
    Object.assign(answer.headers, always);
    if (!isConditional) wholeAnswers.set(page, answer);
    return answer;
  };
  return (request, response) => {
    const { method, headers: asked, url } = request;
    const key = pageKey(
      `${publicOrigin ?? requestedOrigin(asked, asked.host ?? '')}${url}`,
      requestedWith(request),
      hasUnknownProxy(request, publicOrigin),
    );
    const page = (method === 'GET' || method === 'HEAD') && cache.ready(key, wantedEncoding(asked), now());
    if (!page || wantsOwnPage(request)) return next(request, response);
    const { status, headers, body } = answerOf(page, asked);
    response.writeHead(status, headers).end(body);
  };
}
