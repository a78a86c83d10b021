import type { Print } from './proof';

/** Below this, the pixels of a print on cloth show at arm's length. */
const LEAST_DPI = 150;
const MM_IN_INCH = 25.4;

export interface Coarseness {
  /** The artwork's name. */
  name: string;
  /** Its width, and the width that it should have. */
  pixels: number;
  needed: number;
  /** How wide it is printed. */
  mm: number;
}

/** How large a picture comes out when it is fitted into its area. */
export function fittedSize(
  { widthMm, heightMm }: { widthMm: number; heightMm: number },
  { width, height }: { width: number; height: number },
): { widthMm: number; heightMm: number } {
  const mmInPixel = Math.min(widthMm / width, heightMm / height);
  return { widthMm: width * mmInPixel, heightMm: height * mmInPixel };
}

/** Null for what prints sharply: text, drawings such as an SVG or a PDF, and pictures with pixels enough. */
export function coarsenessOf(print: Print): Coarseness | null {
  if (print.kind === 'text') return null;
  const size = print.kind === 'picture' ? print.picture : print.upload.pixels;
  if (!size) return null;
  const { widthMm } = fittedSize(print.area, size);
  const needed = Math.ceil((widthMm / MM_IN_INCH) * LEAST_DPI);
  const name = print.kind === 'picture' ? print.area.label : print.upload.name;
  return size.width < needed ? { name, pixels: size.width, needed, mm: Math.round(widthMm) } : null;
}
