import { closeUpOf } from '~/core/lettering/close-up';
import { HEX_COLOR } from '~/core/lettering/model';
import type { Print, ProofSide } from '~/core/lettering/proof';
import { paperText } from '~/core/text/papers';
import { translator } from '~/core/text/wording';
import type { LetterDrawer } from './letter-shapes';
import { GROUND, INK, QUIET, RULE, STRONG } from './look';
import type { Sheet } from './sheet';

/** Stands in for a lost picture. White and black letters can both be read on it. */
const BLANK_CLOTH = '#a9abb0';

interface Square {
  x: number;
  y: number;
  size: number;
}

/** One side of a garment with its prints, as close up as on the order's page. */
export async function drawSide(
  sheet: Sheet,
  letters: LetterDrawer,
  side: ProofSide,
  { x, y, size }: Square,
): Promise<void> {
  const { ctx, doc, type, pictures } = sheet;
  const view = closeUpOf(side.picture, side.areas);
  const width = size / view.width;
  const height = (width * side.picture.height) / side.picture.width;
  const [left, top] = [x - view.x * width, y - view.y * width];
  const garment = side.plain ? null : await pictures.garment(side.picture.key);

  doc.save().roundedRect(x, y, size, size, 3).clip();
  doc.rect(x, y, size, size).fill(garment ? GROUND : (side.plain?.match(HEX_COLOR)?.[0] ?? BLANK_CLOTH));
  if (garment) pictures.draw(garment, left, top, width, height);
  else if (!side.plain) {
    const [line] = type.lines(translator(paperText, ctx.settings)('noPicture'), { ...QUIET, size: 6, color: INK });
    if (line) type.draw(line, x + 4, y + size - 4);
  }
  for (const print of side.prints) {
    const { area } = print;
    doc.save().translate(left + (area.x / 100) * width, top + (area.y / 100) * height);
    doc.rotate(area.tilt).scale(((area.width / 100) * width) / area.widthMm);
    await drawPrint(sheet, letters, print);
    doc.restore();
  }
  doc.restore();
  // White cloth needs an edge.
  if (side.plain) doc.roundedRect(x, y, size, size, 3).lineWidth(0.5).stroke(RULE);
}

/** In millimetres around the origin. What cannot be drawn, such as a PDF or a lost file, is a labelled box. */
async function drawPrint({ doc, type, pictures }: Sheet, letters: LetterDrawer, print: Print): Promise<void> {
  const { widthMm: width, heightMm: height } = print.area;
  if (print.kind === 'text') {
    if (await letters(print)) return;
  } else {
    const image = await (print.kind === 'artwork'
      ? pictures.upload(print.upload.id)
      : pictures.cutOut(print.picture.key));
    if (image) return pictures.draw(image, -width / 2, -height / 2, width, height);
  }
  const least = Math.min(width, height);
  doc.roundedRect(-width / 2, -height / 2, width, height, least / 8);
  doc
    .lineWidth(least / 40)
    .dash(least / 12, {})
    .fillAndStroke('#ffffff', INK);
  const [line] = type.lines(labelOf(print), { ...STRONG, size: least / 3 });
  if (!line) return;
  doc.scale(Math.min(1, (width * 0.85) / line.width));
  type.draw(line, -line.width / 2, least / 8);
}

function labelOf(print: Print): string {
  if (print.kind === 'artwork') return print.upload.name.split('.').at(-1)?.toUpperCase() ?? '';
  return print.kind === 'text' ? print.text : print.area.label;
}
