import { createContext, data, type RouterContext } from 'react-router';
import type { Attempt } from '~/server/platform/attempt';
import type { Topic } from '~/server/platform/changes';
import type { Shop } from '~/server/platform/shop';
import type { Session } from '~/server/platform/visitor';
import type * as server from '~/server/services';

/** What a loader or action is given for one request. */
export interface PageScope {
  shop: Shop;
  server: typeof server;
  /** Using it makes the page private. */
  session: Session;
  /** A cookie's value, or an empty text. Reading one makes the page private. */
  readCookie(name: string): string;
  /** Only on a club store's pages: the browser says that it has a cart, so this page is made for it alone. */
  hasCart: boolean;
  /** The posted form, already within its limits; empty for a GET. */
  form: FormData;
  /** What tells the posted form from a repeat of it. Null for a GET. */
  attempt: Attempt | null;
  /** The client's network address, for rate limits. */
  clientAddress: string;
  /** Where a payment provider can send the shopper back to. Null for a GET, or if no address is within their reach. */
  returnOrigin: string | null;
  /** Lets the page be cached until one of these topics changes, or the settings do. */
  cacheUntilChanged(...topics: Topic[]): void;
  /** For an error that no loader or action meant to throw. */
  reportFault(error: unknown): void;
  /** Also drops the cached page at this instant. */
  staleAt(instant: number): void;
  nonce: string;
  /** Hands over the finished page. As a response's body it would be encoded, streamed and decoded again. */
  sendDocument(html: string): void;
  /** Ends a loader, and answers with this as JSON in place of the page. */
  sendView(view: object): never;
}

export const pageScope: RouterContext<PageScope> = createContext();

export function notFound(what: 'order' | null = null): never {
  throw data(what, { status: 404 });
}

/** What the router's `data(value, status)` returns. */
export type WithStatus<Value> = ReturnType<typeof data<Value>>;
