import type { FaceMetrics } from './metrics';

export const PAGE_FONTS_PATH = '/typefaces/';
export const PAGE_FONT_ENDINGS = '.woff2,.woff,.ttf,.otf';
const MOST_BYTES = 1024 * 1024;

/** A font that the owner uploaded for the shop's pages. */
export interface PageFont {
  /** A hash of the file. */
  key: string;
  name: string;
  format: 'woff2' | 'woff' | 'ttf' | 'otf';
  /** Whether the one file has a bold as well. */
  isVariable: boolean;
  capHeight: number;
  metrics: FaceMetrics;
}

export function pageFontUrl({ key, format }: Pick<PageFont, 'key' | 'format'>): string {
  return `${PAGE_FONTS_PATH}${key}.${format}`;
}

export function pageFontWeightProblem({ name, size }: { name: string; size: number }): string | null {
  if (size <= MOST_BYTES) return null;
  return `${name} is larger than 1 MB, and every shopper would have to download it. Upload its WOFF2 version.`;
}
