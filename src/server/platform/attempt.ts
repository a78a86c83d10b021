/** What tells a shopper's write from a repeat of it. A program that sends no key has none, and each of its writes counts. */
export interface Attempt {
  /** Null for a browser's plain form or link, which may come from a cached page and so can carry no key. */
  key: string | null;
  /** Stands for all that was sent. */
  content: string;
}
