import type { PathCommand } from 'opentype.js';
import { ALPHABETS, smallLettersOf } from '~/core/lettering/alphabets';
import type { Glyph, Typeface } from '~/core/lettering/typeface';

export type Point = [x: number, y: number];

/** From a font's own units, with y growing upwards, to a glyph's. */
export interface Scale {
  across: number;
  up: number;
  /** How far right a point moves for each unit of its height. */
  slant?: number;
}

/** A lone accent or a control character has a glyph, but is nothing to print. */
export const PRINTABLE: RegExp = /[^\p{M}\p{C}]/u;

const bothCases = (name: string) => {
  const capitals = ALPHABETS.find((alphabet) => alphabet.name === name)?.characters ?? '';
  return capitals + smallLettersOf(capitals);
};

/** The characters among which pairs are kerned. */
export const KERNED: Record<'latin' | 'greek' | 'cyrillic', string> = {
  latin: `${bothCases('A to Z')}0123456789 .,'&-`,
  greek: bothCases('Greek'),
  cyrillic: bothCases('Cyrillic'),
};

/** Phones type the first of each pair unasked, and many a font has only the second. */
const STAND_INS = ["’'", "'’", "‘'", 'ʼ’', '“"', '”"', '–-', '‐-', '‑-'];

export function withStandIns({ glyphs, kerning }: Typeface): Typeface {
  const all = { ...glyphs };
  for (const [wanted = '', alike = ''] of STAND_INS) {
    const glyph = all[wanted] ?? all[alike];
    if (glyph) all[wanted] = glyph;
  }
  return { glyphs: all, kerning };
}

/** A step that goes nowhere would make a cutter stutter. */
export function traceGlyph(commands: PathCommand[], advance: number, { across, up, slant = 0 }: Scale): Glyph {
  const scaled = (x: number, y: number): Point => [x * across + y * up * slant, -y * up];
  const written = ([x, y]: Point) => `${Math.round(x)} ${Math.round(y)}`;
  let pen: Point = [0, 0];
  const steps = commands.map((step) => {
    if (step.type === 'Z') return 'Z';
    const from = pen;
    pen = scaled(step.x, step.y);
    if (step.type === 'M') return `M${written(pen)}`;
    if (step.type === 'C') {
      const curves = quadratics([from, scaled(step.x1, step.y1), scaled(step.x2, step.y2), pen]);
      return curves.map(([control, end]) => `Q${written(control)} ${written(end)}`).join('');
    }
    if (written(pen) === written(from)) return '';
    return step.type === 'L' ? `L${written(pen)}` : `Q${written(scaled(step.x1, step.y1))} ${written(pen)}`;
  });
  // An OTF's contours close by themselves, but a stroke would leave a gap in one.
  return [Math.round(advance * across), steps.join('').replace(/([^Z])(?=M|$)/g, '$1Z')];
}

/** A thousandth of a capital's height. */
const CURVE_TOLERANCE = 1;
const MOST_PIECES = 8;

/** Lettering knows only quadratic curves, so an OTF's cubic one is cut into as many as will follow it. */
function quadratics([a, b, c, d]: [Point, Point, Point, Point]): [control: Point, end: Point][] {
  const mix = (wa: number, wb: number, wc: number, wd: number): Point => [
    wa * a[0] + wb * b[0] + wc * c[0] + wd * d[0],
    wa * a[1] + wb * b[1] + wc * c[1] + wd * d[1],
  ];
  const at = (t: number) => mix((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t ** 2 * (1 - t), t ** 3);
  const stray = (Math.hypot(...mix(-1, 3, -3, 1)) * Math.sqrt(3)) / 36;
  const pieces = Math.min(Math.max(Math.ceil(Math.cbrt(stray / CURVE_TOLERANCE)), 1), MOST_PIECES);
  return Array.from({ length: pieces }, (_, piece) => {
    const [start, middle, end] = [at(piece / pieces), at((piece + 0.5) / pieces), at((piece + 1) / pieces)];
    // This control point takes the piece through the cubic's own middle.
    const control = (axis: 0 | 1) => 2 * middle[axis] - (start[axis] + end[axis]) / 2;
    return [[control(0), control(1)], end];
  });
}
