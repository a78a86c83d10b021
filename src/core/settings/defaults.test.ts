import { expect, test } from 'vitest';
import { defaultSettings } from './schema';

// A shop stores only what its owner changed, so a new default would change every shop that runs.
test.each(
  Object.entries({
    reviews: {
      ...{ max_files: 5, max_file_size: 2000, minimum_comment_length: 0, required_image: false, enable_photo: true },
      ...{ review_rating_required: true, image_captions: false, default_comments_page: 'newest', sort: 1, display: 1 },
      ...{ masonry_columns: 3, masonry_popup: 'review', ajax_pagination: false, load_more: false },
      ...{ restrict_number_of_reviews: false, reviews_container_id: 'comments' },
    },
    formats: {
      ...{ currency_symbol: '$', currency_position: 'left', thousands_separator: ',', decimal_separator: '.' },
      ...{ currency_decimals: '2', date_format: 'F j, Y', time_format: 'g:i a', start_of_week: 1, time_zone: 'UTC+7' },
    },
    'the product form': {
      ...{ cart_redirect_after_add: true, ajax_add_to_cart: true, price_by_quantity: false, time_step: 15 },
      ...{ validation: false, validation_type: 'submit', variation_update_url: false },
    },
    'the gallery': {
      gallery_slider: false,
      gallery_zoom: false,
      gallery_lightbox: true,
      gallery_thumbnail_crop: false,
    },
    listings: {
      ...{
        infinite_scroll: true,
        scroll_threshold: 400,
        fade_in_duration: 300,
        infinite_scroll_history: 'push',
        swatches_box_reset_time: 300,
      },
      ...{ columns_large: 3, columns_medium: 3, columns_small: 2 },
      ...{ quick_search_delay: 300, quick_search_min_characters: 2 },
    },
    motion: {
      ...{ sticky_height: 70, hide_on_scroll_debounce: 100, page_loader: false, parallax_mobile: false },
      ...{ hover_intent_sensitivity: 3, hover_intent_interval: 20, hover_intent_timeout: 70 },
      ...{ count_up_duration: 4000, lightbox_removal_delay: 300, scroll_to_duration: 500, accordion_duration: 200 },
      ...{ notice_scroll_offset: 100, notice_scroll_duration: 1000, lazy_script_timeout: 120 },
    },
  }),
)('the defaults for %s stay as shops know them', (_, defaults) => {
  expect(defaultSettings).toMatchObject(defaults);
});
