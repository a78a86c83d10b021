import { expect, test } from 'vitest';
import { shownSettings } from './settings-form';

test('timings and pixel sizes are advanced, and what an owner decides is not', () => {
  const advanced = shownSettings().flatMap(({ key, advanced }) => (advanced ? key : []));
  expect(advanced).toEqual([
    ...['sticky_height', 'hide_on_scroll_debounce', 'hover_intent_sensitivity', 'hover_intent_interval'],
    ...['hover_intent_timeout', 'lightbox_removal_delay', 'count_up_duration', 'accordion_duration'],
    ...['scroll_to_duration', 'notice_scroll_duration', 'notice_scroll_offset', 'lazy_script_timeout'],
    ...['scroll_threshold', 'fade_in_duration', 'swatches_box_reset_time', 'quick_search_delay'],
  ]);
});
