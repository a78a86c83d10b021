import { setImmediate } from 'node:timers/promises';
import type { PathCommand } from 'opentype.js';
import { OWN_FONT_HASH_LENGTH, rangesOf } from '~/core/lettering/fonts';
import type { OwnFont } from '~/core/lettering/model';
import { CAP_HEIGHT, PAGE_COUNT, PAGE_SIZE, type Typeface } from '~/core/lettering/typeface';
import { readFontFile, type TracedCharacter } from '../../platform/fonts/read-font';
import { Refusal } from '../../platform/refusal';
import { fingerprint } from '../../platform/tokens';
import { KERNED, type Point, PRINTABLE, traceGlyph, withStandIns } from './trace';

export interface TracedFont extends OwnFont {
  typeface: Typeface;
}

/** Letters are set one by one from the left, which would misspell Arabic, Hebrew, Thai and the scripts of India. */
const SETTABLE = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{scx=Common}\u00b7\u02bc]/u;
const BASIC = /[A-Z0-9]/;
/** Flat letters first, as round ones overshoot. A font for numbers alone is measured by a digit. */
const MEASURED_BY = 'HEITΗН14702';

/** These bound the work of drawing, welding and outlining a name. A plain letter has under 60 steps and no crossing. */
const MOST_STEPS = 500;
const MOST_CROSSINGS = 60;
const FARTHEST = 4 * CAP_HEIGHT;
const MOST_OUTLINE_BYTES = 4e6;

/** Turns an uploaded font into the outlines that lettering is set from. Throws a `Refusal`. */
export async function traceUpload(file: File): Promise<TracedFont> {
  const wanted = Array.from({ length: PAGE_COUNT * PAGE_SIZE }, (_, code) => String.fromCharCode(code)).filter(
    (character) => PRINTABLE.test(character) && SETTABLE.test(character),
  );
  const font = await readFontFile(file, {
    traced: wanted.join(''),
    kerned: Object.values(KERNED),
    mostSteps: MOST_STEPS,
  });
  const tooIntricate = (what: string) =>
    new Refusal(`${file.name} has ${what} too intricate to cut from vinyl. Use a font with smooth outlines.`);
  const rough = font.traced.find(({ character, steps }) => !steps && BASIC.test(character));
  if (rough) throw tooIntricate(`a “${rough.character}” that is`);
  const height = capitalHeight(font.traced);
  if (!height) throw new Refusal(`${file.name} has no capitals or digits that lettering can use.`);

  const scale = CAP_HEIGHT / height;
  const glyphs: Typeface['glyphs'] = { ' ': [Math.round((font.advances[' '] || 0.25) * scale), ''] };
  let bytes = 0;
  for (const { character, advance, steps } of font.traced) {
    // A trial font often has an empty glyph where it withholds a letter.
    if (steps?.length === 0) continue;
    await setImmediate();
    if (steps && advance * scale < FARTHEST && isCuttable(steps, FARTHEST / scale)) {
      const glyph = traceGlyph(steps, advance, { across: scale, up: scale });
      glyphs[character] = glyph;
      bytes += glyph[1].length;
    } else if (BASIC.test(character)) throw tooIntricate(`a “${character}” that is`);
    if (bytes > MOST_OUTLINE_BYTES) throw tooIntricate('characters that are');
  }
  const kerning = Object.entries(font.kerning)
    .map(([pair, shift]) => [pair, Math.round(shift * scale)] as const)
    .filter(([, shift]) => Math.abs(shift) < CAP_HEIGHT);
  const typeface = withStandIns({ glyphs, kerning: Object.fromEntries(kerning) });
  const id = `own-${fingerprint(font.bytes).slice(0, OWN_FONT_HASH_LENGTH)}` as const;
  return { id, name: font.name, ranges: rangesOf(Object.keys(typeface.glyphs)), typeface };
}

function capitalHeight(traced: TracedCharacter[]): number | undefined {
  const capitals = [...MEASURED_BY].flatMap((each) => traced.find(({ character }) => character === each) ?? []);
  return [...capitals, ...traced.filter(({ character }) => /[\p{Lu}\d]/u.test(character))]
    .map(({ steps }) => Math.max(...(steps ?? []).map((step) => (step.type === 'Z' ? 0 : step.y))))
    .find((top) => top > 0);
}

function isCuttable(steps: PathCommand[], farthest: number): boolean {
  const measures = steps.flatMap(({ type, ...point }) => Object.values<unknown>(point));
  if (!measures.every((measure) => typeof measure === 'number' && Math.abs(measure) < farthest)) return false;
  const chords: [Point, Point][] = [];
  let pen: Point = [0, 0];
  for (const step of steps) {
    if (step.type === 'Z') continue;
    if (step.type !== 'M') chords.push([pen, [step.x, step.y]]);
    pen = [step.x, step.y];
  }
  const side = ([from, to]: [Point, Point], point: Point) =>
    (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
  const parts = (line: [Point, Point], other: [Point, Point]) => side(line, other[0]) * side(line, other[1]) < 0;
  let crossings = 0;
  for (const one of chords) for (const other of chords) if (parts(one, other) && parts(other, one)) crossings += 1;
  return crossings / 2 <= MOST_CROSSINGS;
}
