import { decode as decodeBmp } from 'bmp-ts';
import sharp from 'sharp';
import { pictureWork } from '../../platform/picture-work';
import { drawSvg } from './draw-svg';

export const MAX_MEGAPIXELS = 64;
const PREVIEWED = ['png', 'jpg', 'jpeg', 'gif', 'webp', 'bmp'];
const FIT = { width: 480, height: 480, fit: 'inside' } as const;

export class TooManyPixels extends Error {}

/** A small upright PNG without metadata, or null for a file that is no picture. Rejects if it cannot be drawn. */
export async function previewOf(ending: string, bytes: Buffer): Promise<Buffer | null> {
  if (ending === 'svg') return drawSvg(bytes, FIT);
  if (!PREVIEWED.includes(ending)) return null;
  const picture = ending === 'bmp' ? openBmp(bytes) : await open(bytes);
  const preview = picture.resize({ ...FIT, withoutEnlargement: true }).png();
  return pictureWork(() => preview.toBuffer());
}

/** The upright size of a picture that is made of pixels, from its header. */
export async function pixelsOf(ending: string, bytes: Buffer): Promise<{ width: number; height: number } | undefined> {
  if (ending === 'bmp') return { width: Math.abs(bytes.readInt32LE(18)), height: Math.abs(bytes.readInt32LE(22)) };
  if (![...PREVIEWED, 'tif', 'tiff', 'heic'].includes(ending)) return undefined;
  const header = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => null);
  return header ? { width: header.autoOrient.width, height: header.autoOrient.height } : undefined;
}

function checkPixels({ width, height }: { width: number; height: number }): void {
  if (Math.abs(width * height) > MAX_MEGAPIXELS * 1e6) throw new TooManyPixels();
}

async function open(bytes: Buffer) {
  const picture = sharp(bytes, { limitInputPixels: false, failOn: 'error' });
  checkPixels(await picture.metadata());
  return picture.autoOrient();
}

function openBmp(bytes: Buffer) {
  checkPixels({ width: bytes.readInt32LE(18), height: bytes.readInt32LE(22) });
  const { data, width, height } = decodeBmp(bytes, { toRGBA: true });
  return sharp(data, { raw: { width, height, channels: 4 } }).removeAlpha();
}
