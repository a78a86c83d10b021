import sharp from 'sharp';
import type { Context } from '../../platform/context';
import { pictureWork } from '../../platform/picture-work';
import { readMaster, renderPicture } from '../media';
import { readUpload } from '../uploads';

export interface Image {
  width: number;
  height: number;
}

/** PDFKit's way to embed a picture once and show it often, which its types leave out. */
interface OpensImages {
  openImage(bytes: Buffer): Image;
}

const THE_SHOP = { visitorId: null, accountId: null, orderKey: null, staff: true };
/** Beyond this many uploads in a paper each player has their own, and those are shown small. */
const SHARP_UPLOADS = 12;

/** The pictures of one document, each read and embedded once. One that is missing or damaged is null. */
export class Pictures {
  readonly #ctx: Context;
  readonly #doc: PDFKit.PDFDocument;
  readonly #opened = new Map<string, Image | null>();
  #uploads = 0;

  constructor(ctx: Context, doc: PDFKit.PDFDocument) {
    this.#ctx = ctx;
    this.#doc = doc;
  }

  garment(key: string): Promise<Image | null> {
    return this.#open(`garment ${key}`, () => renderPicture(this.#ctx, key, 800, 'jpg'));
  }

  /** A logo or fixed artwork, with its clear background. */
  cutOut(key: string): Promise<Image | null> {
    return this.#open(`cut-out ${key}`, async () => fitted(await readMaster(this.#ctx, key), 720));
  }

  upload(id: string): Promise<Image | null> {
    return this.#open(`upload ${id}`, async () => {
      const preview = await readUpload(this.#ctx, THE_SHOP, id, 'preview');
      this.#uploads += 1;
      return fitted(preview?.bytes, this.#uploads > SHARP_UPLOADS ? 128 : 480);
    });
  }

  /** As large as the box allows, in its middle. */
  draw(image: Image, x: number, y: number, width: number, height: number): void {
    this.#doc.image(image as unknown as Buffer, x, y, { fit: [width, height], align: 'center', valign: 'center' });
  }

  async #open(name: string, read: () => Promise<Buffer | null>): Promise<Image | null> {
    if (!this.#opened.has(name)) {
      const image = await read()
        .then((bytes) => bytes && (this.#doc as unknown as OpensImages).openImage(bytes))
        .catch((err: unknown) => this.#ctx.log.warn({ err, picture: name }, 'A PDF was made without a picture'));
      this.#opened.set(name, image ?? null);
    }
    return this.#opened.get(name) ?? null;
  }
}

/** A PDF takes only JPEG and PNG, and a photograph as PNG would be ten times the size. */
async function fitted(bytes: Buffer | null | undefined, pixels: number): Promise<Buffer | null> {
  if (!bytes) return null;
  return pictureWork(async () => {
    const sized = sharp(bytes).autoOrient().resize(pixels, pixels, { fit: 'inside', withoutEnlargement: true });
    const { data, info } = await sized.toColourspace('srgb').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    const small = sharp(data, { raw: info });
    const { isOpaque } = await small.stats();
    return (
      isOpaque ? small.jpeg({ quality: 90, chromaSubsampling: '4:4:4' }) : small.png({ palette: true, effort: 1 })
    ).toBuffer();
  });
}
