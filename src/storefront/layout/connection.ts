import { useSyncExternalStore } from 'react';

/** How to try again, for each request that could not reach the shop. */
const waiting = new Set<() => void>();
const listeners = new Set<() => void>();
let scriptLost = false;

function changed(): void {
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether a request has failed, and waits for the shopper to try again. */
export function useStalled(): boolean {
  return useSyncExternalStore(subscribe, () => waiting.size > 0, Boolean);
}

/** Whether a page's script has failed. A browser may never ask for it again until a new document is loaded. */
export function useScriptLost(): boolean {
  return useSyncExternalStore(subscribe, () => scriptLost, Boolean);
}

export function endWaiting(retry: boolean): void {
  if (retry) for (const again of waiting) again();
  waiting.clear();
  changed();
}

/** Asks until the shop gives a whole answer. Rejects only when the request is aborted. */
async function untilAnswered(ask: () => Promise<Response>, signal?: AbortSignal | null): Promise<Response> {
  for (;;) {
    try {
      const response = await ask();
      await response.clone().arrayBuffer();
      // From 502 up, it is a proxy that has no shop behind it, or a shop that has no database.
      if (response.status < 502) return response;
    } catch {
      signal?.throwIfAborted();
    }
    await new Promise<void>((again) => {
      waiting.add(again);
      changed();
      signal?.addEventListener('abort', () => {
        waiting.delete(again);
        changed();
        again();
      });
    });
  }
}

let leaving: AbortController | undefined;

/** The shopper has gone on to something else. */
export function stopLeaving(): void {
  leaving?.abort();
}

/** Goes on only once the shop answers: the browser would show its own error page. */
function whenReached(go: (atOnce: boolean) => void): void {
  stopLeaving();
  leaving = new AbortController();
  const { signal } = leaving;
  let tries = 0;
  const ask = () => {
    tries += 1;
    return fetch('/healthz', { signal });
  };
  untilAnswered(ask, signal).then(
    () => go(tries === 1),
    () => {},
  );
}

/** Loads a new document. */
export function leaveFor(address: string): void {
  whenReached(() =>
    new URL(address, location.href).href === location.href ? location.reload() : location.assign(address),
  );
}

/** From now on, a page that cannot be fetched leaves the one before it in place. */
export function watchConnection(): void {
  // The router has no hook for this: it calls `fetch`, and draws the error page if that fails.
  const { fetch } = window;
  window.fetch = (address, options) => {
    const ask = () => fetch(address, options);
    if (!(address instanceof URL && address.pathname.endsWith('.data')) || options?.method) return ask();
    return untilAnswered(ask, options?.signal);
  };

  // Sent by the router, as `vite.config.ts` arranges.
  addEventListener('page-script-lost', () => {
    scriptLost = true;
    changed();
  });

  // Links that the router does not take.
  addEventListener('click', (event) => {
    const link = (event.target as Element).closest?.('a:not([download], [target])');
    if (navigator.onLine || event.defaultPrevented || event.metaKey || event.ctrlKey) return;
    if (!(link instanceof HTMLAnchorElement) || !link.protocol.startsWith('http')) return;
    if (link.href.startsWith(`${location.href.split('#')[0]}#`)) return;
    event.preventDefault();
    leaveFor(link.href);
  });

  // Forms that no script takes, or whose script has not come. A browser can be online with no way to the shop.
  let cleared = false;
  addEventListener('submit', (event) => cleared && event.stopPropagation(), true);
  addEventListener('submit', (event) => {
    const form = event.target as HTMLFormElement;
    if (event.defaultPrevented || (navigator.onLine && form.getAttribute('method') !== 'post')) return;
    event.preventDefault();
    whenReached((atOnce) => {
      // After a wait it is a new press, which the form's own script may now be there to take.
      cleared = atOnce;
      form.requestSubmit(event.submitter?.isConnected ? event.submitter : null);
      cleared = false;
    });
  });
}
