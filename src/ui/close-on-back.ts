import { useEffect, useEffectEvent, useLayoutEffect } from 'react';

/*
 * Whatever opens over a page gets a history entry of its own, a copy of the page's, which the router never hears of.
 * Closing it by other means leaves that entry, because `history.back()` would race with a link followed in the same
 * click. The next page takes the spent entry's place, and Back steps over it.
 */

interface Entry {
  /** The same in a page's entry and in its copies. */
  page: number;
  /** 0 for the page's own. */
  depth: number;
}

/** How to close each open thing, the topmost last. */
const closers: (() => void)[] = [];
let addEntries = (): void => {};

const currentEntry = (): Entry | undefined => history.state?.overlay;

/** Until this is called Back is left alone. It must come before the router starts, so as to hear Back first. */
export function watchBack(): void {
  let last = { state: history.state, address: location.href };
  const noting = (write: History['pushState']) => (state: object, address?: string | URL | null) => {
    write.call(history, state, '', address);
    last = { state, address: location.href };
  };
  const push = noting(history.pushState);
  const replace = noting(history.replaceState);
  history.pushState = (state, _, address) => {
    const { pathname } = location;
    (currentEntry()?.depth ? replace : push)(state, address);
    if (location.pathname === pathname && closers.length > 0) addEntries();
  };
  history.replaceState = (state, _, address) => replace({ ...state, overlay: currentEntry() }, address);

  addEntries = () => {
    const { page = Math.random(), depth = 0 } = currentEntry() ?? {};
    if (!currentEntry()) replace({ ...history.state, overlay: { page, depth } });
    for (let next = depth + 1; next <= closers.length; next++)
      push({ ...history.state, overlay: { page, depth: next } });
  };

  addEventListener('popstate', (event) => {
    const from: Entry | undefined = last.state?.overlay;
    const to = currentEntry();
    const withinPage = from && from.page === to?.page;
    const closing = closers.splice(withinPage ? to.depth : 0);
    if (withinPage) {
      event.stopImmediatePropagation();
      // The address may have changed under what was open.
      replace({ ...last.state, overlay: to }, last.address);
      if (closing.length === 0) history.go(to.depth < from.depth ? -1 : 1);
    } else last = { state: history.state, address: location.href };
    for (const close of closing.reverse()) close();
  });
}

/** Has the next Back call `close`, and not leave the page. Returns the function to call once it has closed. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addEntries();
  return () => {
    if (closers.includes(close)) closers.splice(closers.indexOf(close), 1);
  };
}

/** While something is open, Back closes it. `Dialog` does this by itself. */
export function useCloseOnBack(open: boolean, close: () => void): void {
  const onBack = useEffectEvent(close);
  // Before the paint, or a Back in between would leave the page.
  useLayoutEffect(() => (open ? closeOnBack(() => onBack()) : undefined), [open]);
  // What is still open on another page has lost its entry to that page.
  useEffect(() => {
    if (open) addEntries();
  });
}
