import type { Choices } from '../catalog/product';
import type { Upload } from '../fields/answers';
import { groupBy } from '../lists/group-by';
import type { ShownAnswer } from '../pricing/model';
import { capitalsOf, otherCapitals } from './capitals';
import {
  type Blank,
  type Garment,
  HEX_COLOR,
  type Ink,
  type Lettering,
  type PrintArea,
  type SidePicture,
} from './model';
import { areaOn } from './sizes';

export interface TextPrint {
  kind: 'text';
  area: PrintArea;
  /** As it is printed: on one line, and in capitals where the area says so. */
  text: string;
  /** Its capitals as they might have been meant instead. */
  otherwise: string | null;
  ink: Ink;
}

export interface ArtworkPrint {
  kind: 'artwork';
  area: PrintArea;
  upload: Upload;
}

/** Artwork that the owner put there. */
export interface PicturePrint {
  kind: 'picture';
  area: PrintArea;
  picture: SidePicture;
}

export type Print = TextPrint | ArtworkPrint | PicturePrint;

export interface ProofSide {
  name: string;
  picture: SidePicture;
  /** The colour of the plain cloth that is shown in the picture's place. */
  plain: string | null;
  areas: PrintArea[];
  /** An area whose field is blank has none. */
  prints: Print[];
}

export type PrintedAnswer = Pick<ShownAnswer, 'fieldId' | 'text' | 'color' | 'colors' | 'uploads'>;

export function blankOf(
  { colorAttribute, sizeAttribute }: Lettering,
  choices: Choices,
): { color: string | null; size?: string } {
  const size = sizeAttribute && choices[sizeAttribute];
  return { color: (colorAttribute && choices[colorAttribute]) || null, ...(size && { size }) };
}

/** One garment from every side, given its blank and its answers, shared and own. */
export function proofOf(lettering: Lettering, blank: Blank, answers: readonly PrintedAnswer[]): ProofSide[] {
  const { color = null, size } = blank;
  const answerTo = (id: string | null) => (id ? answers.find(({ fieldId }) => fieldId === id) : undefined);
  const garment = { color, design: answerTo(lettering.designFieldId)?.text ?? null };
  const printIn = (area: PrintArea): Print | [] => {
    const answer = answerTo(area.fieldId);
    const upload = answer?.uploads[0];
    if (area.picture) return { kind: 'picture', area, picture: area.picture };
    if (area.kind === 'artwork') return upload ? { kind: 'artwork', area, upload } : [];
    const line = (area.fieldId ? answer?.text : area.fixedText) ?? '';
    const text = printedText(line, area, lettering);
    if (!text) return [];
    const otherwise = area.capitals && area.fieldId ? otherCapitals(oneLine(line), lettering.language) : null;
    return { kind: 'text', area, text, otherwise, ink: inkOf(area, color, answerTo(area.inkFieldId)) };
  };
  return lettering.sides.map((side) => {
    const areas = side.areas.map((area) => areaOn(area, size));
    const { picture } = variantFor(side.variants, garment) ?? side;
    const plain = color && side.plainFor && Object.hasOwn(side.plainFor, color) ? side.plainFor[color] : null;
    return { name: side.name, picture, plain: plain ?? null, areas, prints: areas.flatMap(printIn) };
  });
}

/** The colour matters more than the design: a red shirt in the wrong pattern is nearer than a blue one in the right. */
export function variantFor<Variant extends Garment>(
  variants: Variant[],
  { color, design }: Garment,
): Variant | undefined {
  const ofColor = variants.filter((variant) => variant.color === color);
  const designed = (wanted: string | null) => ofColor.find((variant) => variant.design === wanted);
  return designed(design) ?? designed(null) ?? ofColor[0];
}

function inkOf({ ink, colorInks }: PrintArea, color: string | null, chosen: PrintedAnswer | undefined): Ink {
  const { fill, outline } = colorInks.find((each) => each.color === color) ?? ink;
  const valid = (hex: string | null | undefined) => hex?.match(HEX_COLOR)?.[0];
  return {
    fill: valid(chosen?.colors?.[0] ?? chosen?.color) ?? fill,
    outline: valid(chosen?.colors?.at(-1)) ?? outline,
  };
}

export function textPrints(sides: readonly ProofSide[]): TextPrint[] {
  return sides.flatMap(({ prints }) => prints).filter((print) => print.kind === 'text');
}

export function printedText(
  typed: string,
  { capitals }: Pick<PrintArea, 'capitals'>,
  { language }: Pick<Lettering, 'language'>,
): string {
  return capitals ? capitalsOf(oneLine(typed), language) : oneLine(typed);
}

function oneLine(typed: string): string {
  // Names pasted from a chat carry invisible direction marks.
  return typed
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();
}

/** What a cart's group and an order's have in common. */
export interface LetteredGroup {
  lettering?: Lettering | undefined;
  answers: readonly PrintedAnswer[];
  lines: readonly (Blank & {
    quantity: number;
    answers: readonly (PrintedAnswer & { unit: number | null })[];
  })[];
  /** An order's units that were refunded or taken off it. */
  credited?: readonly Run[] | undefined;
}

/** So many units, from this number on. */
interface Run {
  number: number;
  count: number;
}

export interface UnitProof {
  /** An index into the group's lines. */
  line: number;
  /** From 1 through the group; the first, when it stands for several. */
  unit: number;
  /** The units of a line with no answers of their own are alike, and share one proof. */
  count: number;
  sides: ProofSide[];
}

/** A proof for each garment that is not credited, in the order of the units. None when the product has no print areas. */
export function unitProofs({ lettering, answers: shared, lines, credited = [] }: LetteredGroup): UnitProof[] {
  if (!lettering) return [];
  let numbered = 0;
  return lines.flatMap(({ color, size, quantity, answers }, line) => {
    const first = numbered + 1;
    numbered += quantity;
    const byUnit = groupBy(answers, ({ unit }) => unit);
    return without({ number: first, count: quantity }, credited).flatMap((run) => {
      const count = byUnit.size > 0 ? 1 : run.count;
      return Array.from({ length: run.count / count }, (_, at) => {
        const unit = run.number + at;
        const sides = proofOf(lettering, { color, size }, [...shared, ...(byUnit.get(unit) ?? [])]);
        return { line, unit, count, sides };
      });
    });
  });
}

function without(whole: Run, gaps: readonly Run[]): Run[] {
  const end = whole.number + whole.count;
  const inside = gaps.filter(({ number }) => number >= whole.number && number < end);
  let from = whole.number;
  return [...inside.sort((a, b) => a.number - b.number), { number: end, count: 0 }].flatMap(({ number, count }) => {
    const run = { number: from, count: number - from };
    from = number + count;
    return run.count > 0 ? run : [];
  });
}
