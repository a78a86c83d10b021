import type { Picture } from '../catalog/product';
import type { Counts, Filter, Summary } from './filter';

export type Vote = 'up' | 'down';
export type Votes = Record<Vote, number>;
export type VideoKind = 'mp4' | 'webm';

/** A stored file. A video's width and height are not known, and are 0. */
export interface StoredMedia extends Pick<Picture, 'key' | 'width' | 'height'> {
  kind: 'photo' | VideoKind;
}

export interface ReviewMedia extends StoredMedia {
  caption: string;
}

/** A review as anyone may see it. */
export interface Review extends Votes {
  id: number;
  product: { id: number; name: string; slug: string };
  author: string;
  /** 0 when none was given. */
  rating: number;
  text: string;
  /** In the shop's own format, and as an ISO day. */
  date: string;
  day: string;
  verified: boolean;
  demo: boolean;
  pending: boolean;
  media: ReviewMedia[];
  reply: string;
}

export interface ReviewQuery {
  filter: Filter;
  /** Counted from 1 in the order of reading. */
  page: number;
  /** The `next` of the page before. It wins over `page`, whose reviews move as others are approved. */
  after?: string | undefined;
}

export interface ReviewPage extends Omit<ReviewQuery, 'after'> {
  reviews: Review[];
  pages: number;
  /** Marks the place of the last review here, if any follow it. */
  next: string | null;
  /** How many reviews pass the filter. */
  total: number;
  counts: Counts;
  summary: Summary;
}

export function videoUrl({ key, kind }: StoredMedia): string {
  return `/videos/${key}.${kind}`;
}
