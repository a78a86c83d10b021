import { gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { drawText } from '~/core/lettering/drawing';
import { isFontId } from '~/core/lettering/fonts';
import { setText } from '~/core/lettering/layout';
import { lookSchema } from '~/core/lettering/schema';
import { PAGE_COUNT } from '~/core/lettering/typeface';
import { FONTS_PATH, PRINT_LENGTH, PRINT_MEASURES, PRINT_PATH } from '~/protocol/lettering';
import { typefaceOf, typefacePage } from '~/server/areas/lettering';
import { Refusal } from '~/server/platform/refusal';
import type { Call } from '../call';
import type { Exchange } from '../env';

const WEEK = 7 * 24 * 60 * 60;

/** Outlines are digits, which pack to a third. */
function send(c: Exchange, body: string, type: string, audience: 'public' | 'private'): Response {
  const headers = { 'content-type': type, 'cache-control': `${audience}, max-age=${WEEK}`, vary: 'accept-encoding' };
  if (!c.req.header('accept-encoding')?.includes('gzip')) return c.body(body, 200, headers);
  return c.body(new Uint8Array(gzipSync(body)), 200, { ...headers, 'content-encoding': 'gzip' });
}

async function fontPage(c: Exchange): Promise<Response> {
  const font = c.req.param('font');
  const page = Number(/^(\d+)\.json$/.exec(c.req.param('page') ?? '')?.[1]);
  const typeface = isFontId(font) && page < PAGE_COUNT && (await typefacePage(c.var.shop, font, page));
  if (!typeface) return c.text('There is no such font.', 404);
  return send(c, JSON.stringify(typeface), 'application/json', 'public');
}

async function print(c: Exchange): Promise<Response> {
  const { text = '', size = '', ...rest } = c.req.query();
  if (text.length > PRINT_LENGTH) throw new Refusal(`The text is over ${PRINT_LENGTH} characters.`);
  const measures = size.split('_').map((measure, index) => [PRINT_MEASURES[index], Number(measure)]);
  const look = v.safeParse(lookSchema, { ...rest, ...Object.fromEntries(measures) });
  if (!look.success) throw new Refusal(look.issues[0].message);
  const typeface = await typefaceOf(c.var.shop, look.output.font, text);
  if (!typeface) throw new Refusal('There is no such font.');
  const drawing = drawText(setText(text, look.output, typeface), look.output, look.output);
  return send(c, drawing, 'image/svg+xml', 'private');
}

export const calls: Call[] = [
  { path: `${FONTS_PATH}:font/:page`, methods: ['GET'], answer: fontPage },
  { path: PRINT_PATH, methods: ['GET'], answer: print },
];
