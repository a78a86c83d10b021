import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { PAGE_FONTS_PATH } from '~/core/appearance/page-font';
import { readPageFont } from '~/server/areas/page-fonts';
import type { Call } from '../call';
import type { Exchange } from '../env';

async function answer(c: Exchange): Promise<Response> {
  const [, key, format] = /^([0-9a-f]{32})\.(woff2?|ttf|otf)$/.exec(c.req.param('file') ?? '') ?? [];
  const font = key && (await readPageFont(c.var.shop, key));
  if (!font) return c.text('There is no such font.', 404);
  const packs = !format?.startsWith('woff') && c.req.header('accept-encoding')?.includes('gzip');
  return c.body(new Uint8Array(packs ? await promisify(gzip)(font) : font), 200, {
    'content-type': `font/${format}`,
    'cache-control': 'public, max-age=31536000, immutable',
    vary: 'accept-encoding',
    ...(packs && { 'content-encoding': 'gzip' }),
  });
}

export const calls: Call[] = [{ path: `${PAGE_FONTS_PATH}:file`, methods: ['GET'], answer }];
