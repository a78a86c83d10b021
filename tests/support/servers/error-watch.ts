import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const SCRIPT = '/error-watch.js';

/** Runs first in every page. */
function keepErrors() {
  const keep = (what) => sessionStorage.setItem('errors', `${sessionStorage.getItem('errors') ?? ''}${what}\n`);
  const notLoaded = ({ src, href, error }) => `Not loaded: ${src ?? href} ${error?.message ?? ''}`;
  console.error = (...parts) => keep(parts.join(' '));
  // Leaving a page cuts off the videos that it is loading, which is no fault of theirs.
  let leaving = false;
  addEventListener('beforeunload', () => {
    leaving = true;
  });
  const isCutOff = (target) => leaving && target instanceof HTMLVideoElement;
  addEventListener('error', ({ message, target }) => isCutOff(target) || keep(message ?? notLoaded(target)), true);
  addEventListener('unhandledrejection', ({ reason }) => keep(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => keep(`Blocked: ${blockedURI}`));
}

/** Runs in the page: the tab's errors since the last call. */
export function takeErrors(): string {
  const errors = sessionStorage.getItem('errors') ?? '';
  sessionStorage.removeItem('errors');
  return errors;
}

/** The shop, with a script in each page that keeps its errors. WebDriver has no call for the console, and a driven WebKit prints none. */
export async function watchErrors(shopUrl: string) {
  const server = createServer((asked, reply) => {
    if (asked.url === SCRIPT)
      return reply.writeHead(200, { 'content-type': 'text/javascript' }).end(`(${keepErrors})()`);
    const headers = { ...asked.headers, 'accept-encoding': 'identity' };
    const passed = request(shopUrl + asked.url, { method: asked.method, headers }, async (answer) => {
      if (!answer.headers['content-type']?.startsWith('text/html'))
        return answer.pipe(reply.writeHead(answer.statusCode, answer.headers));
      const { 'content-length': _, ...others } = answer.headers;
      const page = (await text(answer)).replace('</head>', `<script src="${SCRIPT}"></script></head>`);
      reply.writeHead(answer.statusCode, others).end(page);
    });
    asked.pipe(passed.on('error', () => reply.destroy()));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
