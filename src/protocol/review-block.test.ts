import { expect, it } from 'vitest';
import { withBlockData } from './review-block';

it('reads a block’s settings as a shortcode writes them', () => {
  const read = withBlockData({ wcpr_slide: 'on', cols_mobile: '', filters: '' });
  expect(read).toEqual({ style: 'slider', filters: '' });
});
