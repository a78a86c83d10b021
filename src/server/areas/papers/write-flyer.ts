import { buffer } from 'node:stream/consumers';
import type { Flyer, PaperSize } from '~/core/clubs/flyer';
import { readableOn } from '~/core/color/contrast';
import type { ProofSide } from '~/core/lettering/proof';
import type { Context } from '../../platform/context';
import { drawSide } from './draw-side';
import { type LetterDrawer, letterDrawer } from './letter-shapes';
import { BODY, GROUND, GUTTER, HEADING, MARGIN, QUIET, SOFT_INK, STRONG } from './look';
import { newSheet, PAGE_SIZES } from './new-sheet';
import type { Sheet } from './sheet';
import type { Style } from './typesetter';

/** Home printers leave an edge, so nothing runs off the page. */
const EDGE = 32;
const BANNER = 132;
const PANEL = 172;
const CAPTION = 38;
const MOST_ITEMS = 8;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The banner and the panel have fixed heights, and the items take what is left, so it is always one page. */
export async function writeFlyer(ctx: Context, flyer: Flyer, size: PaperSize): Promise<Uint8Array> {
  const [pageWidth, pageHeight] = PAGE_SIZES[size];
  const sheet = newSheet(ctx, flyer.title, pageWidth - 2 * EDGE);
  const { doc, width } = sheet;
  doc.addPage({ size: [pageWidth, pageHeight], margin: 0 }).translate(EDGE, 0);

  await banner(sheet, flyer, { x: 0, y: EDGE, width, height: BANNER });
  let top = EDGE + BANNER + 2 * GUTTER;
  if (flyer.welcome) {
    const welcome = flyer.welcome.replace(/\s+/g, ' ');
    top = write(sheet, welcome, { ...BODY, size: 12 }, { x: 0, y: top - 4, width, height: 48 }) + GUTTER;
  }
  const panelTop = pageHeight - EDGE - PANEL;
  await items(sheet, flyer, { x: 0, y: top, width, height: panelTop - GUTTER - top });
  panel(sheet, flyer, { x: 0, y: panelTop, width, height: PANEL });
  doc.end();
  return buffer(doc);
}

/** Sets a text smaller until it fits, down to `least` of its size, and then cuts it short. Gives where it ends. */
function write({ type }: Sheet, text: string, wanted: Style, box: Box, { least = 0.75, centred = false } = {}): number {
  const leading = wanted.face === 'display' ? 1.05 : 1.3;
  const room = ({ size }: Style) => Math.max(1, Math.floor(box.height / (size * leading)));
  let style = wanted;
  const overflows = (words: string) => type.lines(words, style, box.width).length > room(style);
  while (overflows(text) && style.size * 0.95 >= wanted.size * least) style = { ...style, size: style.size * 0.95 };
  let shown = text;
  for (let kept = [...text]; overflows(shown) && kept.length > 0; shown = `${kept.join('').trimEnd()}…`) {
    kept = kept.slice(0, Math.floor(kept.length * 0.95));
  }
  let lines = type.lines(shown, style, box.width);
  // A title's lines are evened out, so that no word stands alone on the last.
  for (let width = box.width * 0.95; centred && lines.length > 1; width *= 0.95) {
    const narrower = type.lines(shown, style, width);
    if (narrower.length > lines.length || shown.split(' ').some((word) => type.widthOf(word, style) > width)) break;
    lines = narrower;
  }
  const step = style.size * leading;
  const top = box.y + (centred ? (box.height - lines.length * step) / 2 : 0);
  for (const [at, line] of lines.entries()) type.draw(line, box.x, top + at * step + style.size * 0.9);
  return top + lines.length * step;
}

async function banner(sheet: Sheet, { title, colors, crestKey }: Flyer, { y, width, height }: Box): Promise<void> {
  const { doc, pictures } = sheet;
  doc.rect(0, y, width, height).fill(colors.main);
  doc.rect(0, y + height, width, 7).fill(colors.second);
  const crest = crestKey && (await pictures.cutOut(crestKey));
  const [inset, tile] = [16, height - 32];
  if (crest) {
    // A crest is often in the club's own colour, on which it would be lost.
    doc.roundedRect(inset, y + inset, tile, tile, 6).fill('#fff');
    pictures.draw(crest, inset + 7, y + inset + 7, tile - 14, tile - 14);
  }
  const x = crest ? height + 4 : MARGIN / 2;
  const style = { ...HEADING, size: 46, color: readableOn(colors.main) };
  const box = { x, y: y + inset, width: width - x - inset, height: tile };
  write(sheet, title.toLocaleUpperCase(sheet.ctx.settings.language), style, box, { least: 0.4, centred: true });
}

async function items(sheet: Sheet, flyer: Flyer, box: Box): Promise<void> {
  const shown = flyer.items.slice(0, MOST_ITEMS);
  const left = flyer.items.length - shown.length;
  const height = box.height - (left > 0 ? 16 : 0);
  const rows = shown.length > 3 ? 2 : 1;
  const across = Math.ceil(shown.length / rows);
  const width = (box.width + GUTTER) / across - GUTTER;
  const size = Math.min(width, height / rows - CAPTION);
  const top = box.y + (height - rows * (size + CAPTION)) / 2;
  const letters = letterDrawer(sheet);
  for (const [at, { name, price, fronts }] of shown.entries()) {
    const [x, y] = [(at % across) * (width + GUTTER), top + Math.floor(at / across) * (size + CAPTION)];
    await garments(sheet, letters, fronts, { x, y, width, height: size });
    const line = { x, width, height: 14 };
    write(sheet, name, { ...STRONG, size: 10.5 }, { ...line, y: y + size + 5 });
    write(sheet, price, { ...BODY, size: 10.5, color: SOFT_INK }, { ...line, y: y + size + 18 });
  }
  if (left > 0) write(sheet, flyer.more(left), { ...STRONG, size: 10.5 }, { ...box, y: box.y + height, height: 14 });
}

/** Side by side, each as large as its part of the tile allows. */
async function garments(sheet: Sheet, letters: LetterDrawer, fronts: ProofSide[], tile: Box): Promise<void> {
  const { doc } = sheet;
  doc.roundedRect(tile.x, tile.y, tile.width, tile.height, 3).fill(GROUND);
  const width = tile.width / fronts.length;
  for (const [at, front] of fronts.entries()) {
    const size = Math.min(tile.height, width * Math.max(1, front.picture.height / front.picture.width));
    const x = tile.x + at * width;
    doc.save().rect(x, tile.y, width, tile.height).clip();
    const square = { x: x + (width - size) / 2, y: tile.y + (tile.height - size) / 2, size };
    // Without its areas a garment is shown whole, and not close up.
    await drawSide(sheet, letters, { ...front, areas: [] }, square);
    doc.restore();
  }
}

function panel(sheet: Sheet, flyer: Flyer, { y, width, height }: Box): void {
  const { doc } = sheet;
  const [inset, side] = [14, height - 28];
  doc.roundedRect(0, y, width, height, 6).fill(GROUND).link(0, y, width, height, flyer.link);
  doc.rect(inset, y + inset, side, side).fill('#fff');
  doc.save().translate(inset, y + inset);
  doc
    .scale(side / flyer.qr.size)
    .path(flyer.qr.path)
    .fill('#000')
    .restore();

  const column = { x: height + 4, width: width - height - 4 - inset };
  const address = decodeURI(flyer.link).replace(/^https:\/\/|\/$/g, '');
  const texts: [text: string, style: Style, height: number, least: number, after: number][] = [
    [flyer.deadline, { ...HEADING, size: 25 }, 27, 0.5, 7],
    [flyer.invitation, { ...BODY, size: 11 }, 15, 0.75, 0],
    // What has to be typed is never cut short.
    [address, { ...STRONG, size: 13 }, 34, 0.3, 4],
    [flyer.passcode, { ...STRONG, size: 13 }, 17, 0.3, 4],
  ];
  let top = y + inset + 10;
  for (const [text, style, most, least, after] of texts) {
    if (text) top = write(sheet, text, style, { ...column, y: top, height: most }, { least }) + after;
  }
  const rest = { ...column, y: top + 4, height: y + height - 8 - top - 4 };
  write(sheet, flyer.notes.join(flyer.notes.length * 14 <= rest.height ? '\n' : ' '), { ...QUIET, size: 10.5 }, rest, {
    least: 0.6,
  });
}
