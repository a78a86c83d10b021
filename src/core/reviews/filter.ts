export interface Filter {
  /** 0 is any rating. */
  rating: number;
  image: boolean;
  verified: boolean;
}

export const NO_FILTER: Filter = { rating: 0, image: false, verified: false };
export const STARS = [5, 4, 3, 2, 1] as const;
export const FILTER_TYPES = ['all', 'image', 'verified', ...STARS] as const;

/** One button of the filter bar. */
export type FilterType = (typeof FILTER_TYPES)[number];
export type Counts = Record<FilterType, number>;

/** How many reviews have exactly this rating, with or without media, verified or not. */
export interface RatingCount extends Filter {
  count: number;
}

export interface Summary {
  /** The average in hundredths of a star. */
  hundredths: number;
  /** Reviews that have a rating, and all reviews. */
  ratings: number;
  reviews: number;
  /** In the order of `STARS`. */
  byStar: number[];
}

export function isActive(filter: Filter, type: FilterType): boolean {
  if (type === 'image' || type === 'verified') return filter[type];
  return filter.rating === (type === 'all' ? 0 : type);
}

/** The filter after a press of a button. */
export function pressed(filter: Filter, type: FilterType): Filter {
  if (type === 'image' || type === 'verified') return { ...filter, [type]: !filter[type] };
  return { ...filter, rating: type === 'all' ? 0 : type };
}

export function countOf(ratingCounts: readonly RatingCount[], { rating, image, verified }: Filter): number {
  return ratingCounts
    .filter((cell) => (!rating || cell.rating === rating) && (!image || cell.image) && (!verified || cell.verified))
    .reduce((sum, { count }) => sum + count, 0);
}

/** For each button, the length of the list while that button is on and the rest stay as they are. */
export function countsOf(ratingCounts: readonly RatingCount[], filter: Filter): Counts {
  const whileOn = (type: FilterType) => countOf(ratingCounts, isActive(filter, type) ? filter : pressed(filter, type));
  return Object.fromEntries(FILTER_TYPES.map((type) => [type, whileOn(type)])) as Counts;
}

export function summaryOf(ratingCounts: readonly RatingCount[]): Summary {
  const byStar = STARS.map((rating) => countOf(ratingCounts, { ...NO_FILTER, rating }));
  const ratings = byStar.reduce((sum, count) => sum + count);
  const stars = ratingCounts.reduce((sum, { rating, count }) => sum + rating * count, 0);
  const nearest = ratings && Math.round((stars * 100) / ratings);
  // Pages round it again, to tenths, which would take 4.448 by way of 4.45 to 4.5.
  const hundredths = nearest % 10 === 5 && nearest * ratings > stars * 100 ? nearest - 1 : nearest;
  return { hundredths, ratings, reviews: countOf(ratingCounts, NO_FILTER), byStar };
}
