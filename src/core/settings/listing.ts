import * as v from 'valibot';
import type { Sort } from '../listing/query';
import { choice, flag, section, structured, unpublished, whole } from './setting';

const SORT_NAMES: Record<Sort, string> = {
  menu_order: 'Your own order',
  popularity: 'Best selling',
  rating: 'Best rated',
  date: 'Newest',
  price: 'Lowest price',
  'price-desc': 'Highest price',
};

export const listingSettings = {
  ...section('listing', 'Layout', {
    products_per_page: unpublished(
      whole('Products per page', 12, [1, 120], 'How many products one page of a listing holds.'),
    ),
    default_orderby: unpublished(
      choice('Default order', 'menu_order', SORT_NAMES, 'The order of a listing until the shopper picks another.'),
    ),
    filter_attributes: unpublished(
      structured(
        'Filters',
        ['pa_size', 'pa_color', 'pa_colour'],
        'The attributes that shoppers can filter by.',
        v.pipe(
          v.array(v.string('must hold text only'), 'must be a JSON list'),
          v.maxLength(12, 'must hold 12 at most'),
        ),
        { kind: 'some-of', source: 'attributes' },
      ),
    ),
    columns_large: whole('Columns on a computer', 3, [1, 6], 'Products in a row from 850 px.'),
    columns_medium: whole('Columns on a tablet', 3, [1, 4], 'Products in a row from 550 to 849 px.'),
    columns_small: whole('Columns on a phone', 2, [1, 3], 'Products in a row up to 549 px.'),
    list_style: choice(
      'Grid style',
      'grid',
      { grid: 'Equal rows', masonry: 'Masonry' },
      'Equal rows, or columns in which each picture keeps its shape.',
    ),
    quick_view: flag('Quick view', true, 'Offer a quick view on product tiles.'),
  }),
  ...section('listing', 'Endless scrolling', {
    infinite_scroll: flag('Endless scrolling', true, 'Add further products to the page, in place of numbered pages.'),
    infinite_scroll_type: choice(
      'Load more products',
      'spinner',
      { spinner: 'On scrolling', button: 'With a button' },
      'Add them on scrolling, or with a "View more" button.',
    ),
    infinite_scroll_history: choice(
      'The Back button',
      'push',
      { push: 'Steps through the added pages', replace: 'Leaves the list' },
      'Whether each added page is a step for Back.',
    ),
    scroll_threshold: whole(
      'Loading distance',
      400,
      [0, 5000],
      'How many pixels before the end of the list the next page loads.',
    ),
    fade_in_duration: whole('Fade-in time', 300, [0, 5000], 'How many milliseconds added products take to fade in.'),
  }),
  ...section('listing', 'Swatches on tiles', {
    swatches_box_limit: whole(
      'Swatches shown',
      5,
      [0, 50],
      'Swatches on a tile before a "more" button; 0 shows them all.',
    ),
    swatches_box_select_event: choice(
      'Select a swatch by',
      'click',
      { click: 'Clicking', hover: 'Pointing' },
      "What selects a tile's swatch.",
    ),
    swatches_box_behavior_selected: choice(
      'A second click',
      'deselect',
      { deselect: 'Clears the swatch', navigate: 'Opens the product' },
      'What a click on a selected swatch does.',
    ),
    swatches_box_update_urls: flag(
      'Carry the swatch to the product',
      true,
      "Add the selected swatch to the tile's links.",
    ),
    swatches_box_reset: flag('Clear on leaving', false, "Clear a tile's swatch when the pointer leaves."),
    swatches_box_reset_extent: choice(
      'Clear on leaving what',
      'product-box',
      { 'product-box': 'The tile', swatch: 'The swatch' },
      'What the pointer must leave.',
    ),
    swatches_box_reset_time: whole(
      'Clearing delay',
      300,
      [0, 60_000],
      'How many milliseconds later the swatch is cleared.',
    ),
  }),
  ...section('listing', 'Quick search', {
    quick_search_delay: whole(
      'Search delay',
      300,
      [0, 5000],
      'Milliseconds between the last keystroke and a quick search.',
    ),
    quick_search_min_characters: whole('Fewest characters', 2, [1, 10], 'How many characters start a quick search.'),
  }),
};
