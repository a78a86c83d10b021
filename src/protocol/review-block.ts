import type { ReviewBlockSettings } from '~/core/reviews/block';
import type { ReviewPage, ReviewQuery } from '~/core/reviews/review';
import { ADMIN_AJAX } from './endpoints';
import { isOn, positive, REVIEW_ACTIONS, starsIn } from './reviews';

export const BLOCK_SETTINGS_PARAM = 'reviews_shortcode';
const BLOCK_PARAM = 'wcpr_block';
const SWITCHES = ['full_screen_mobile', 'pagination_ajax', 'load_more', 'filters'];

export interface BlockAnswer {
  html?: string;
  view: ReviewPage;
}

export function blockAnchor({ id }: ReviewBlockSettings): string {
  return `reviews-${id}`;
}

/** A block's settings may name its filter, and whether it slides, as its parameters do. */
export function withBlockData(given: unknown): unknown {
  if (typeof given !== 'object' || given === null) return given;
  // A setting that was left empty has its default, but for a switch, which is then off.
  const filled = Object.entries(given).filter(
    ([key, value]) => value !== null && (value !== '' || SWITCHES.includes(key)),
  );
  const { wcpr_image, wcpr_verified, wcpr_rating, wcpr_slide, ...settings } = Object.fromEntries(filled);
  return {
    ...{ image: wcpr_image, verified: wcpr_verified, rating: wcpr_rating || undefined },
    ...settings,
    ...(isOn(String(wcpr_slide)) && { style: 'slider' }),
  };
}

/** What the parameters ask of this block. Whatever they leave out is as the block starts. */
export function readBlockQuery(asked: URLSearchParams, block: ReviewBlockSettings): ReviewQuery {
  const params = (asked.get(BLOCK_PARAM) ?? block.id) === block.id ? asked : new URLSearchParams();
  const read = <Value>(name: string, parse: (text: unknown) => Value, start: Value) =>
    params.has(name) ? parse(params.get(name)) : start;
  return {
    page: positive(params.get('wcpr_page')) ?? 1,
    after: params.get('wcpr_after') ?? undefined,
    filter: {
      rating: read('wcpr_rating', starsIn, block.rating),
      image: read('wcpr_image', isOn, block.image),
      verified: read('wcpr_verified', isOn, block.verified),
    },
  };
}

function blockFields({ page, filter, after }: ReviewQuery): Record<string, string> {
  return {
    wcpr_page: String(page),
    wcpr_image: filter.image ? '1' : '',
    wcpr_verified: filter.verified ? '1' : '',
    wcpr_rating: String(filter.rating || ''),
    ...(after && { wcpr_after: after }),
  };
}

/** Relative to the page that holds the block. */
export function blockLink(block: ReviewBlockSettings, query: ReviewQuery): string {
  return `?${new URLSearchParams({ [BLOCK_PARAM]: block.id, ...blockFields(query) })}#${blockAnchor(block)}`;
}

export function blockCall(block: ReviewBlockSettings, query: ReviewQuery): string {
  const fields = { action: REVIEW_ACTIONS.block, [BLOCK_SETTINGS_PARAM]: JSON.stringify(block), ...blockFields(query) };
  return `${ADMIN_AJAX}?${new URLSearchParams(fields)}`;
}
