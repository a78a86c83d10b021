import type { Product } from '../catalog/product';
import { context, jersey, jerseyForm } from '../pricing/quote.fixture';
import { rosterText } from '../text/roster';
import { translator } from '../text/wording';
import { layoutOf, type Player } from './roster';

export const say = translator(rosterText, context.wording);

export function sizeAttribute(...names: string[]) {
  const terms = names.map((name) => ({ name, value: name.toLowerCase(), color: null }));
  return {
    key: 'pa_size',
    name: 'Size',
    display: 'label' as const,
    terms,
    visible: true,
    varies: true,
    defaultValue: null,
  };
}

/** Only M and 2XL are on sale. */
export const product = {
  ...jersey,
  type: 'variable',
  attributes: [sizeAttribute('S', 'M', 'L', 'XL', '2XL')],
} as Product;
export const layout = layoutOf(product, jerseyForm);

/** "Smith|23|l", with a question mark after a doubtful one. */
export function brief({ size, answers, doubts }: Player): string {
  return `${answers.player_name?.text ?? ''}|${answers.player_number?.text ?? ''}|${size}${doubts ? '?' : ''}`;
}
