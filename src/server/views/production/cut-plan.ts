import { setImmediate } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { nearestColorName } from '~/core/catalog/color-names';
import { slugify } from '~/core/catalog/slug';
import type { Box } from '~/core/lettering/frame';
import { type Outlines, setText } from '~/core/lettering/layout';
import type { SidePicture } from '~/core/lettering/model';
import type { PicturePrint, TextPrint } from '~/core/lettering/proof';
import { fittedSize } from '~/core/lettering/resolution';
import { groupBy } from '~/core/lists/group-by';
import { sum } from '~/core/money/money';
import { MOST_APART } from '~/core/orders/itemise';
import { type CutOptions, isChosen } from '~/core/production/cutter';
import { canBeCut, type Garment, jobParts } from '~/core/production/garments';
import { footprint, type NestedSheet, nest } from '~/core/production/nest';
import { revisionOf } from '~/core/production/progress';
import { sidesOf } from '~/core/production/proofs';
import { typefaceOf } from '../../areas/lettering';
import type { Context } from '../../platform/context';
import type { Job } from './job';

/** One text in one colour of vinyl. An outlined text is two: a larger piece is pressed first, and the letters on it. */
export interface Piece extends Box {
  /** Such as "Jersey, item 3, Player name: O'NEIL". */
  title: string;
  color: string;
  letters: string;
  /** How far it reaches beyond the letters. */
  outlineMm: number;
}

export interface CutSheet extends NestedSheet<Piece> {
  fileName: string;
  color: string;
}

/** Fixed artwork at one real size. It has many colours, so it is printed and not cut from vinyl. */
export interface Transfer {
  fileName: string;
  title: string;
  picture: SidePicture;
  widthMm: number;
  heightMm: number;
  copies: number;
}

export interface CutPlan {
  /** Starts each file's name, which tells what is in it once it has left the screen. */
  name: string;
  sheets: CutSheet[];
  transfers: Transfer[];
  /** The texts that are on no sheet, each with its reason. */
  leftOut: string[];
}

/** Each sheet that is fetched needs the size of every text of its order, and a club has a thousand. */
const alreadySet = new LRUCache<string, Outlines>({ maxSize: 16e6, sizeCalculation: ({ d }) => d.length + 500 });

async function outlinesFor(ctx: Context, print: TextPrint): Promise<Outlines> {
  const { font, widthMm, heightMm, arch, spacing, outlineMm } = print.area;
  const key = [font, widthMm, heightMm, arch, spacing, outlineMm, print.text].join(' ');
  const known = alreadySet.get(key);
  if (known) return known;
  // Shoppers get a turn between texts.
  await setImmediate();
  const typeface = (await typefaceOf(ctx, font, print.text)) ?? { glyphs: {}, kerning: {} };
  const outlines = setText(print.text, print.area, typeface);
  alreadySet.set(key, outlines);
  return outlines;
}

/** Lays an order's lettering out on sheets of vinyl, one colour to a sheet. */
export async function planCuts(ctx: Context, { work, progress }: Job, options: CutOptions): Promise<CutPlan> {
  const { only, mirrored } = options;
  const chosen = (garment: Garment) => isChosen(only, garment.key, revisionOf(garment, progress));
  const wanted = (garment: Garment) => chosen(garment) && !garment.lacksApproval;
  // A garment that has left is cut again only when it is chosen by itself.
  const parts = jobParts(work.groups, only === '' || only === 'corrected' ? undefined : canBeCut);
  const all = parts.flatMap(({ group, garments }) =>
    garments
      .filter(wanted)
      .flatMap((garment) =>
        sidesOf(group, garment).flatMap((side) =>
          side.prints.map((print) => ({ print, garment, product: group.name })),
        ),
      ),
  );
  // Garments that bear only fixed text are alike, and so are one pile however few they are.
  const isRoomy = sum(parts.flatMap(({ garments }) => garments.filter(wanted).map(({ count }) => count))) <= MOST_APART;
  const prints = all.flatMap(({ print, garment: { unit, count, isRemake }, product }) => {
    if (print.kind !== 'text') return [];
    return Array.from({ length: isRoomy ? count : 1 }, (_, at) => ({
      print,
      copies: isRoomy ? 1 : count,
      title: `${product}, item ${unit + at}${isRemake ? ' (remake)' : ''}, ${print.area.label}: ${print.text}`,
    }));
  });

  const pieces: Piece[] = [];
  const leftOut = parts.flatMap(({ group, garments }) => {
    const held = garments.filter((garment) => group.lettering && chosen(garment) && garment.lacksApproval);
    if (held.length === 0) return [];
    const items = `${held.length > 1 ? 'items' : 'item'} ${held.map(({ unit }) => unit).join(', ')}`;
    return `${group.name}, ${items}. The customer has not approved the proof.`;
  });
  // Texts of one print area are about as tall as each other, so together they fill their rows.
  for (const alike of groupBy(prints, ({ print }) => print.area).values()) {
    for (const { print, copies, title } of alike) {
      const outlines = await outlinesFor(ctx, print);
      const problem = problemWith(outlines, copies, options);
      if (problem) leftOut.push(`${title}. ${problem}`);
      else pieces.push(...layersOf(print, outlines, title));
    }
  }

  const part = only && `-${only === 'corrected' ? only : `item-${only.replace('.', '-')}`}`;
  const name = `order-${work.id}-rev${progress.revision}${part}${mirrored ? '-mirrored' : ''}`;
  const sheets = [...groupBy(pieces, ({ color }) => color)].flatMap(([color, ofColor]) =>
    nest(ofColor, options).map((sheet, at, { length }) => ({
      ...sheet,
      color,
      fileName: `${name}-${nearestColorName(color).replace(' ', '-')}-${color.slice(1)}-${at + 1}of${length}.svg`,
    })),
  );
  const pictures = all.flatMap(({ print, garment, product }) =>
    print.kind === 'picture' ? { print, product, copies: garment.count } : [],
  );
  return { name, sheets, transfers: transfersOf(pictures, name), leftOut };
}

function transfersOf(uses: { print: PicturePrint; product: string; copies: number }[], name: string): Transfer[] {
  return [...groupBy(uses, ({ print }) => print.area).values()].map((alike, at) => {
    const [{ print, product }] = alike;
    const { area, picture } = print;
    const size = fittedSize(area, picture);
    const copies = sum(alike.map((use) => use.copies));
    const words = slugify(area.label)
      .replace(/[^a-z\d-]/g, '')
      .slice(0, 40);
    const fileName = `${name}-artwork-${at + 1}-${words && `${words}-`}${Math.round(size.widthMm)}mm-x${copies}.svg`;
    return { fileName, title: `${product}: ${area.label}`, picture, ...size, copies };
  });
}

function problemWith({ missing, bounds }: Outlines, copies: number, options: CutOptions): string | null {
  if (missing.length > 0) return `The font has no ${missing.map((character) => `“${character}”`).join(' or ')}.`;
  if (copies > 1) return `The order is too large to lay out, and needs ${copies} of these.`;
  if (footprint(bounds, options)) return null;
  return `At ${Math.ceil(bounds.width)} × ${Math.ceil(bounds.height)} mm, it does not fit on a sheet.`;
}

function layersOf({ area, ink }: TextPrint, { d, bounds }: Outlines, title: string): Piece[] {
  const layer = (color: string, outlineMm: number): Piece => {
    const inset = area.outlineMm - outlineMm;
    return {
      ...{ title, outlineMm, letters: d, color: color.toLowerCase() },
      ...{
        x: bounds.x + inset,
        y: bounds.y + inset,
        width: bounds.width - 2 * inset,
        height: bounds.height - 2 * inset,
      },
    };
  };
  if (area.outlineMm === 0) return [layer(ink.fill, 0)];
  const under = layer(ink.outline, area.outlineMm);
  return under.color === ink.fill.toLowerCase() ? [under] : [layer(ink.fill, 0), under];
}
