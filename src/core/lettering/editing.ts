import { isOwnFont } from './fonts';
import type { Lettering, PrintArea, SidePicture } from './model';
import type { AreaInput, LetteringInput } from './schema';

/** What the owner wrote, with each picture in the place of its id, and without the parts that were left empty. */
export function pictured(input: LetteringInput, pictureWith: (id: number) => SidePicture): Lettering {
  const { colorAttribute, designFieldId, sizeAttribute } = input;
  const filled = <Part extends { pictureId: number }>({ pictureId, ...part }: Part) => ({
    ...part,
    picture: pictureWith(pictureId),
  });
  const stored = ({ sizes, fixedText, pictureId, ...area }: AreaInput): PrintArea => ({
    ...area,
    // Artwork has no font, and must not keep one from being deleted.
    ...(area.kind === 'artwork' && isOwnFont(area.font) && { font: PLAIN_AREA.font }),
    ...(sizes.length > 0 && { sizes }),
    ...(!area.fieldId && area.kind === 'text' && { fixedText }),
    ...(!area.fieldId && area.kind === 'artwork' && pictureId && { picture: pictureWith(pictureId) }),
  });
  const sides = input.sides.map((side) => ({
    ...filled(side),
    variants: side.variants.map(filled),
    areas: side.areas.map(stored),
  }));
  const isSized = sides.some(({ areas }) => areas.some(({ sizes }) => sizes));
  return { colorAttribute, designFieldId, ...(isSized && sizeAttribute && { sizeAttribute }), sides };
}

export function editable({ colorAttribute, designFieldId, sizeAttribute, sides }: Lettering): LetteringInput {
  const named = <Part extends { picture: SidePicture }>({ picture, ...part }: Part) => ({
    ...part,
    pictureId: picture.id,
  });
  const entered = ({ sizes = [], fixedText = '', picture, ...area }: PrintArea): AreaInput => ({
    ...area,
    sizes,
    fixedText,
    pictureId: picture?.id ?? null,
  });
  return {
    ...{ colorAttribute, designFieldId, sizeAttribute: sizeAttribute ?? null },
    sides: sides.map((side) => ({
      ...named(side),
      variants: side.variants.map(named),
      areas: side.areas.map(entered),
    })),
  };
}

export const NO_LETTERING: LetteringInput = {
  colorAttribute: null,
  designFieldId: null,
  sizeAttribute: null,
  sides: [],
};

/** What a new print area starts as. */
export const PLAIN_AREA: AreaInput = {
  fieldId: '',
  fixedText: '',
  pictureId: null,
  kind: 'text',
  label: '',
  sample: '',
  x: 50,
  y: 40,
  width: 36,
  tilt: 0,
  widthMm: 300,
  heightMm: 60,
  font: 'athletic',
  arch: 0,
  spacing: 4,
  outlineMm: 2,
  capitals: true,
  ink: { fill: '#ffffff', outline: '#111214' },
  colorInks: [],
  inkFieldId: null,
  sizes: [],
};
