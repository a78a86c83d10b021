import { setImmediate } from 'node:timers/promises';
import { escapeUTF8 } from 'entities';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { LRUCache } from 'lru-cache';
import sharp from 'sharp';
import { sum } from '~/core/money/money';
import { contoursOf, type Point } from '~/core/production/contours';
import type { CutOptions } from '~/core/production/cutter';
import { MARGIN_MM, type Placed } from '~/core/production/nest';
import { readMaster } from '../../areas/media';
import type { Context } from '../../platform/context';
import { pictureWork } from '../../platform/picture-work';
import { Refusal } from '../../platform/refusal';
import type { CutPlan, CutSheet, Piece, Transfer } from './cut-plan';

const hundredths = (value: number) => Math.round(value * 100) / 100;

/** How far a weeding box stands from its piece. */
const BOX_MM = MARGIN_MM - 2;

/** A team's name is cut once for each player, and worked out only once. */
const alreadyTraced = new LRUCache<string, Point[][]>({
  maxSize: 200_000,
  sizeCalculation: (contours) => 1 + sum(contours.map(({ length }) => length)),
});

async function trace({ letters, outlineMm }: Piece): Promise<Point[][]> {
  // Shoppers get a turn between pieces.
  await setImmediate();
  const key = `${outlineMm} ${letters}`;
  const contours = alreadyTraced.get(key) ?? contoursOf(letters, outlineMm);
  alreadyTraced.set(key, contours);
  return contours;
}

function boxAround({ x, y, width, height }: Piece): Point[] {
  const [left, top, right, bottom] = [x - BOX_MM, y - BOX_MM, x + width + BOX_MM, y + height + BOX_MM];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/**
 * One unit is one millimetre. There is nothing but closed paths, with each turn and mirroring worked into their
 * points, because cutters' programs differ in what else they understand.
 */
async function sheetSvg({ color, length, placed }: CutSheet, options: CutOptions): Promise<string> {
  const { width, mirrored, boxed } = options;
  const paths: string[] = [];
  for (const each of placed) {
    const closed = (contour: Point[]) => {
      const points = contour.map((point) => onSheet(point, each, mirrored));
      return `M${points.map(({ x, y }) => `${hundredths(x)} ${hundredths(y)}`).join('L')}Z`;
    };
    const letters = (await trace(each.piece)).map(closed).join('');
    const title = escapeUTF8(each.piece.title.replace(/\p{C}/gu, ''));
    paths.push(`<path fill="${color}" fill-rule="evenodd" d="${letters}"><title>${title}</title></path>\n`);
    if (boxed) paths.push(`<path fill="none" stroke="${color}" d="${closed(boxAround(each.piece))}"/>\n`);
  }
  const height = Math.ceil(length);
  const size = `width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>\n${paths.join('')}</svg>\n`;
}

function onSheet(point: Point, { piece, x, y, turned }: Placed<Piece>, mirrored: boolean): Point {
  const along = mirrored ? piece.x + piece.width - point.x : point.x - piece.x;
  const down = point.y - piece.y;
  return turned ? { x: x + piece.height - down, y: y + along } : { x: x + along, y: y + down };
}

/** The picture at its real size, with all its pixels. Null when its file is missing from storage. */
async function transferSvg(ctx: Context, transfer: Transfer, { mirrored }: CutOptions): Promise<string | null> {
  const master = await readMaster(ctx, transfer.picture.key);
  if (!master) return null;
  const png = await pictureWork(() => sharp(master).autoOrient().flop(mirrored).png().toBuffer());
  const [width, height] = [hundredths(transfer.widthMm), hundredths(transfer.heightMm)];
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}">\n` +
    `<image width="${width}" height="${height}" xlink:href="data:image/png;base64,${png.toString('base64')}"/>\n</svg>\n`
  );
}

const lost = ({ title }: Transfer) => `${title}. The artwork is missing from storage. Restore it from a backup.`;

/** A sheet or a transfer. The name holds the revision, so a page that was opened before a correction fetches nothing. */
export async function cutFile(ctx: Context, plan: CutPlan, name: string, options: CutOptions): Promise<string> {
  const sheet = plan.sheets.find(({ fileName }) => fileName === name);
  if (sheet) return sheetSvg(sheet, options);
  const transfer = plan.transfers.find(({ fileName }) => fileName === name);
  if (!transfer) throw new Refusal('There is no such sheet. If the order has changed, take the new one.');
  const svg = await transferSvg(ctx, transfer, options);
  if (!svg) throw new Refusal(lost(transfer));
  return svg;
}

/** Every sheet and transfer, made as it is sent. */
export async function* cutFilesZip(ctx: Context, plan: CutPlan, options: CutOptions): AsyncGenerator<Uint8Array> {
  const { sheets, transfers } = plan;
  const leftOut = [...plan.leftOut];
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const add = (name: string, text: string) => {
    const file = new ZipDeflate(name, { level: 1 });
    zip.add(file);
    file.push(strToU8(text), true);
  };

  for (const transfer of transfers) {
    const svg = await transferSvg(ctx, transfer, options);
    if (svg) add(transfer.fileName, svg);
    else leftOut.push(lost(transfer));
    yield* ready.splice(0);
  }
  if (leftOut.length > 0) add('NOT-CUT.txt', `${leftOut.join('\r\n')}\r\n`);
  for (const sheet of sheets) {
    add(sheet.fileName, await sheetSvg(sheet, options));
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}
