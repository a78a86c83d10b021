import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

const require = createRequire(import.meta.url);

export type Face = 'regular' | 'bold' | 'display';

const LATIN = ['latin', 'latin-ext', 'vietnamese'];
const NOTO = [...LATIN, 'greek', 'greek-ext', 'cyrillic', 'cyrillic-ext', 'devanagari'];

const file = (family: string, subset: string, weight: number) =>
  `@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff`;
const noto = (weight: number) => [
  ...NOTO.map((subset) => file('noto-sans', subset, weight)),
  ...['hebrew', 'arabic', 'thai'].map((script) => file(`noto-sans-${script}`, script, weight)),
];

const FILES: Record<Face, string[]> = {
  regular: noto(400),
  bold: noto(700),
  display: LATIN.map((subset) => file('barlow-condensed', subset, 700)),
};

/** Unifont has nearly every character, but cannot join or reorder them, so it gets only the scripts that need neither. */
const LAST_RESORT = file('unifont', 'latin', 400);
const UNSHAPED =
  /^[\p{sc=Common}\p{sc=Inherited}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Ethiopic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Bopomofo}\p{sc=Hangul}\p{sc=Cherokee}\p{sc=Canadian_Aboriginal}\p{sc=Tifinagh}]+$/u;

/** The first font of a face that has all of these characters. */
export type FontFinder = (characters: string, face: Face) => Font | null;

/**
 * For one document. Fonts are not shared between documents, since a font remembers each glyph with the characters that
 * it first stood for, and one that has been embedded would give the next document wrong text to copy.
 */
export function fontFinder(): FontFinder {
  const opened = new Map<string, Font>();
  const found = new Map<string, Font | null>();
  const open = (name: string) => {
    const font = opened.get(name) ?? (create(readFileSync(require.resolve(name))) as Font);
    opened.set(name, font);
    return font;
  };
  const search = (characters: string, face: Face) => {
    const codes = Array.from(characters, (character) => character.codePointAt(0) ?? 0);
    const names = face !== 'display' && UNSHAPED.test(characters) ? [...FILES[face], LAST_RESORT] : FILES[face];
    const name = names.find((each) => codes.every((code) => open(each).hasGlyphForCodePoint(code)));
    return name ? open(name) : null;
  };
  return (characters, face) => {
    const key = `${face} ${characters}`;
    if (!found.has(key)) found.set(key, search(characters, face));
    return found.get(key) ?? null;
  };
}
