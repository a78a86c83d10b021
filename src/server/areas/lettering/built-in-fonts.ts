import type { Font } from 'opentype.js';
import type { BuiltInFontId } from '~/core/lettering/model';
import { CAP_HEIGHT, joinPages, type Typeface } from '~/core/lettering/typeface';
import { readFont } from './font-files';
import { KERNED, PRINTABLE, type Scale, traceGlyph, withStandIns } from './trace';

interface Faces {
  latin: [family: string, face: string];
  /** Gives Greek and Cyrillic, which none of the Latin faces has. */
  companion: [family: string, face: string];
  /** What makes the companion as narrow and as slanted as its Latin face. */
  squeeze: number;
  slant?: number;
}

const FACES: Record<BuiltInFontId, Faces> = {
  athletic: { latin: ['barlow-condensed', '700-normal'], companion: ['roboto-condensed', '800-normal'], squeeze: 0.88 },
  sprint: {
    latin: ['barlow-condensed', '800-italic'],
    companion: ['roboto-condensed', '900-normal'],
    squeeze: 0.9,
    slant: 0.123,
  },
  headline: { latin: ['anton', '400-normal'], companion: ['roboto-condensed', '900-normal'], squeeze: 0.72 },
  block: { latin: ['chakra-petch', '700-normal'], companion: ['tektur', '600-normal'], squeeze: 1 },
  varsity: { latin: ['alfa-slab-one', '400-normal'], companion: ['roboto-slab', '900-normal'], squeeze: 1.06 },
};

export const GREEK_OR_CYRILLIC: RegExp = /[\u0370-\u052f]/;

const read = new Map<string, Typeface>();

/** Read on first use, and kept. A shop that prints only Latin names never reads a companion. */
export function builtInTypeface(id: BuiltInFontId, withCompanion: boolean): Typeface {
  const key = `${id} ${withCompanion}`;
  const typeface =
    read.get(key) ?? (withCompanion ? joinPages([builtInTypeface(id, false), ...companionOf(id)]) : latinOf(id));
  read.set(key, typeface);
  return typeface;
}

const heightScale = (latin: Font) => CAP_HEIGHT / latin.charToGlyph('H').getBoundingBox().y2;

function latinOf(id: BuiltInFontId): Typeface {
  const [family, face] = FACES[id].latin;
  const latin = readFont(family, 'latin', face);
  const scale = { across: heightScale(latin), up: heightScale(latin) };
  const isLatin = (character: string) => !GREEK_OR_CYRILLIC.test(character);
  const others = ['vietnamese', 'latin-ext'].map((subset) => traced(readFont(family, subset, face), scale, isLatin));
  return withStandIns(joinPages([...others, traced(latin, scale, isLatin, KERNED.latin)]));
}

function companionOf(id: BuiltInFontId): Typeface[] {
  const { companion, squeeze, slant = 0 } = FACES[id];
  const [family, face] = companion;
  const up = heightScale(readFont(family, 'latin', face));
  const subsets = { 'cyrillic-ext': '', cyrillic: KERNED.cyrillic, greek: KERNED.greek };
  return Object.entries(subsets).map(([subset, kerned]) =>
    traced(
      readFont(family, subset, face),
      { across: up * squeeze, up, slant },
      (each) => GREEK_OR_CYRILLIC.test(each),
      kerned,
    ),
  );
}

function traced(font: Font, scale: Scale, isWanted: (character: string) => boolean, kerned = ''): Typeface {
  const held = Object.keys(font.tables.cmap?.glyphIndexMap)
    .map((code) => String.fromCodePoint(Number(code)))
    .filter((character) => PRINTABLE.test(character) && isWanted(character) && font.charToGlyphIndex(character) > 0);
  const glyphs = held.map((character) => {
    const { path, advanceWidth = 0 } = font.charToGlyph(character);
    return [character, traceGlyph(path.commands, advanceWidth, scale)];
  });
  const letters = held.filter((character) => kerned.includes(character));
  const pairs = letters.flatMap((left) =>
    letters.map((right) => {
      const shift = font.getKerningValue(font.charToGlyph(left), font.charToGlyph(right));
      return [left + right, Math.round(shift * scale.across)] as const;
    }),
  );
  return { glyphs: Object.fromEntries(glyphs), kerning: Object.fromEntries(pairs.filter(([, shift]) => shift !== 0)) };
}
