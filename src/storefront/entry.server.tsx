import { text } from 'node:stream/consumers';
import {
  type EntryContext,
  type HandleErrorFunction,
  isRouteErrorResponse,
  type RouterContextProvider,
  ServerRouter,
} from 'react-router';
import { DrawerContext } from './lettering/still-letters';
import { NonceContext } from './nonce';
import { paintFirst } from './paint-first';
import { pageScope } from './scope';
import { withHead } from './search-engines/head';
import { wholeMarkup } from './whole-markup';

/** Pages are rendered whole, as the cache needs them. */
export default async function render(
  request: Request,
  status: number,
  headers: Headers,
  router: EntryContext,
  context: RouterContextProvider,
): Promise<Response> {
  const scope = context.get(pageScope);
  const { nonce, sendDocument } = scope;
  const { serverHandoffStream, ...rest } = router;
  const drawer = scope.server.printDrawer();
  const page = (
    <NonceContext value={nonce}>
      <DrawerContext value={drawer}>
        <ServerRouter context={rest} url={request.url} nonce={nonce} />
      </DrawerContext>
    </NonceContext>
  );
  const first = await wholeMarkup(page);
  const markup = (await drawer.catchUp(scope.shop)) ? await wholeMarkup(page) : first;
  const html = await withHead(paintFirst(markup), scope, request, status);
  const script = serverHandoffStream ? handOver(await text(serverHandoffStream), nonce) : '';
  const end = html.lastIndexOf('</body>');
  headers.set('content-type', 'text/html; charset=utf-8');
  sendDocument(`<!DOCTYPE html>${html.slice(0, end)}${script}${html.slice(end)}`);
  return new Response(null, { status, headers });
}

/** Gives the browser the loader data as the router itself would, which it can do only while streaming. */
function handOver(data: string, nonce: string): string {
  const stream = 'window.__reactRouterContext.streamController';
  const quoted = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<script nonce="${nonce}">${stream}.enqueue(${quoted});${stream}.close();</script>`;
}

export const handleError: HandleErrorFunction = (error, { context }) => {
  if (!isRouteErrorResponse(error)) context.get(pageScope).reportFault(error);
};
