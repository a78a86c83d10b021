import sharp from 'sharp';
import type { CartView } from '../../src/core/cart/view';
import type { Shopper } from './shopper';

const AJAX = '/wp-admin/admin-ajax.php';

export const JERSEY = 'adult-basketball-jersey';
export const RED_M = { attribute_pa_color: 'red', attribute_pa_size: 'm' };

/** Makes one of the `wcff_ajax` calls and reads its JSON. */
export async function customFields(shopper: Shopper, context: string, payload: unknown, request = 'GET') {
  const wcff_param = JSON.stringify({ request, context, post: '', post_type: 'wccpf', payload });
  return (await shopper.post(AJAX, { action: 'wcff_ajax', wcff_param })).json();
}

export function picture(width = 64, height = width) {
  return sharp({ create: { width, height, channels: 3, background: '#d9261c' } });
}

/** Makes the upload call and reads its JSON. */
export async function upload(
  shopper: Shopper,
  details: unknown,
  name: string,
  content: string | Uint8Array,
  headers = {},
) {
  const form = new FormData();
  form.set('action', 'wcpa_ajax_upload');
  form.set('wcpa_file_details', JSON.stringify(details));
  form.set('wcpa_file', new File([Buffer.from(content)], name));
  return (await shopper.post(AJAX, form, headers)).json();
}

export async function cartOf(shopper: Shopper) {
  return (await shopper.call('get_refreshed_fragments')).view;
}

export function linesOf(cart: CartView) {
  return cart.groups.flatMap(({ lines }) => lines);
}

/** The id of the variation with these attributes, as the shop itself finds it. */
export async function variationId(shopper: Shopper, slug: string, attributes: Record<string, string>) {
  const { view } = await shopper.call('quote', { product_id: await shopper.productId(slug), ...attributes });
  return view.lines[0].variationId;
}
