import type { Context } from '../../platform/context';
import type { Pictures } from './pictures';
import type { Typesetter } from './typesetter';

/** What every part of a paper is laid out and drawn with. */
export interface Sheet {
  ctx: Context;
  doc: PDFKit.PDFDocument;
  type: Typesetter;
  pictures: Pictures;
  /** Between the margins. */
  width: number;
}

/** A band across the page, which is never split. Its left edge is at 0. */
export interface Strip {
  height: number;
  /** Left out for mere space, which is dropped at the top of a page. */
  draw?(top: number): unknown;
  /** It stays on the page of the strip that follows. */
  keep?: boolean;
  /** What to put above it when it opens a page, such as its table's head. */
  head?: Strip[];
}
