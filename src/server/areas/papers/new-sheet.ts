import type { PaperSize } from '~/core/clubs/flyer';
import type { Context } from '../../platform/context';
import { SpelledDocument } from './document';
import { Pictures } from './pictures';
import type { Sheet } from './sheet';
import { Typesetter } from './typesetter';

export const PAGE_SIZES: Record<PaperSize, readonly [width: number, height: number]> = {
  a4: [595.28, 841.89],
  letter: [612, 792],
};

/** A document that has no page yet. */
export function newSheet(ctx: Context, title: string, width: number): Sheet {
  const doc = new SpelledDocument({
    autoFirstPage: false,
    // Or it would load Helvetica, which is not embedded.
    font: '',
    pdfVersion: '1.7',
    lang: ctx.settings.language,
    displayTitle: true,
    info: { Title: title, Author: ctx.settings.shop_name, Creator: 'Kitroom', CreationDate: new Date(ctx.now()) },
  });
  return { ctx, doc, type: new Typesetter(doc), pictures: new Pictures(ctx, doc), width };
}
