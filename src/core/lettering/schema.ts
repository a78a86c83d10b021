import * as v from 'valibot';
import { isFontId } from './fonts';
import { type FontId, HEX_COLOR } from './model';

export const LETTERING_LIMITS = { sides: 6, areasOnSide: 12, colors: 200, sizes: 200 } as const;

function measure(name: string, least: number, most: number) {
  const message = `${name} must be a number from ${least} to ${most}.`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

const words = (name: string) => v.pipe(v.string(), v.trim(), v.maxLength(200, `${name} is over 200 characters.`));
const hex = v.pipe(v.string(), v.regex(HEX_COLOR, 'Give a colour such as #1b2a52.'));

function few<Item extends v.GenericSchema>(item: Item, most: number, what: string) {
  return v.pipe(v.array(item), v.maxLength(most, `There can be at most ${most} ${what}.`));
}

const inkEntries = { fill: hex, outline: hex };
const styleEntries = {
  font: v.custom<FontId>(isFontId, 'Choose a font.'),
  widthMm: measure('The real width', 5, 5000),
  heightMm: measure('The real height', 2, 5000),
  arch: measure('The arch', -30, 30),
  spacing: measure('The letter spacing', -10, 100),
  outlineMm: measure('The outline', 0, 50),
};

const leavesRoom = ({ outlineMm, widthMm }: { outlineMm: number; widthMm: number }) => outlineMm * 4 <= widthMm;
const NO_ROOM = 'The outline leaves no room for the letters.';

/** All that is needed to draw a text. */
export const lookSchema = v.pipe(
  v.object({ ...styleEntries, ...inkEntries }),
  v.check((look) => leavesRoom(look), NO_ROOM),
);

const pictureId = v.pipe(v.number('Choose a picture.'), v.safeInteger(), v.minValue(1, 'Choose a picture.'));

const otherSize = v.object({
  values: v.pipe(few(words('The size'), LETTERING_LIMITS.sizes, 'sizes'), v.minLength(1, 'Tick at least one size.')),
  widthMm: styleEntries.widthMm,
  heightMm: styleEntries.heightMm,
});

const area = v.pipe(
  v.object({
    ...styleEntries,
    fieldId: words('The field'),
    fixedText: v.optional(words('The text'), ''),
    pictureId: v.optional(v.nullable(pictureId), null),
    kind: v.picklist(['text', 'artwork']),
    label: words('The label'),
    sample: words('The sample'),
    x: measure('The position', 0, 100),
    y: measure('The position', 0, 100),
    width: measure('The width', 1, 100),
    tilt: measure('The tilt', -180, 180),
    capitals: v.boolean(),
    ink: v.object(inkEntries),
    colorInks: few(v.object({ ...inkEntries, color: words('The colour') }), LETTERING_LIMITS.colors, 'colours'),
    inkFieldId: v.nullable(words('The field')),
    sizes: v.optional(few(otherSize, LETTERING_LIMITS.sizes, 'other sizes'), []),
  }),
  v.forward(
    v.check((each) => [each, ...each.sizes].every(({ widthMm }) => leavesRoom({ ...each, widthMm })), NO_ROOM),
    ['outlineMm'],
  ),
  v.forward(
    v.check(
      ({ fieldId, kind, fixedText }) => Boolean(fieldId || kind !== 'text' || fixedText),
      'Enter the text to print.',
    ),
    ['fixedText'],
  ),
  v.forward(
    v.check(
      (each) => Boolean(each.fieldId || each.kind !== 'artwork' || each.pictureId),
      'Choose the artwork to print.',
    ),
    ['pictureId'],
  ),
);

const variant = v.object({
  color: v.nullable(words('The colour')),
  design: v.nullable(words('The design')),
  pictureId,
});

const side = v.object({
  name: v.pipe(words('The name'), v.nonEmpty('Name this side, such as Front.')),
  pictureId,
  variants: few(variant, LETTERING_LIMITS.colors, 'pictures of a side'),
  areas: few(area, LETTERING_LIMITS.areasOnSide, 'print areas on a side'),
});

export const letteringSchema = v.object({
  colorAttribute: v.nullable(words('The attribute')),
  designFieldId: v.nullable(words('The field')),
  sizeAttribute: v.optional(v.nullable(words('The attribute')), null),
  sides: few(side, LETTERING_LIMITS.sides, 'sides'),
});

export type AreaInput = v.InferOutput<typeof area>;
export type LetteringInput = v.InferOutput<typeof letteringSchema>;
