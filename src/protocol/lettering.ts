import type { Upload } from '~/core/fields/answers';
import type { FontId } from '~/core/lettering/model';
import { uploadPreviewUrl } from './uploads';

export const FONTS_PATH = '/lettering/fonts/';
export const PRINT_PATH = '/lettering/print.svg';
/** Turns the pages of proofs where there is no script. */
export const PROOFS_PAGE_PARAM = 'proofs';
/** The longest text that is drawn by address. */
export const PRINT_LENGTH = 200;
export const PRINT_MEASURES = ['widthMm', 'heightMm', 'arch', 'spacing', 'outlineMm'] as const;

/** Browsers keep a page for a week. Raise this when a built-in font gains characters. */
const FONTS_EDITION = 2;

export function fontPageUrl(font: FontId, page: number): string {
  return `${FONTS_PATH}${font}/${page}.json?v=${FONTS_EDITION}`;
}

/** Null for artwork that is no picture, such as a PDF. A file field shows no WebP, but the shop does draw one. */
export function artworkPictureUrl({ id, name }: Upload): string | null {
  return uploadPreviewUrl({ id, name: name.replace(/\.webp$/i, '.png') });
}
