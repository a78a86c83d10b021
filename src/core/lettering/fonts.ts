import { characters } from '../fields/characters';
import { type BuiltInFontId, FONT_IDS, type FontId, type Lettering, type OwnFontId } from './model';

export const BUILT_IN_FONTS: Record<BuiltInFontId, { name: string; look: string }> = {
  athletic: { name: 'Athletic', look: 'narrow' },
  sprint: { name: 'Sprint', look: 'italic' },
  headline: { name: 'Headline', look: 'tall, heavy' },
  block: { name: 'Block', look: 'cut corners' },
  varsity: { name: 'Varsity', look: 'wide slab' },
};

export const OWN_FONT_HASH_LENGTH = 20;

export function isOwnFont(id: string): id is OwnFontId {
  return /^own-[0-9a-f]{20}$/.test(id);
}

export function isFontId(id: unknown): id is FontId {
  return typeof id === 'string' && (isOwnFont(id) || FONT_IDS.some((each) => each === id));
}

export function fontName(id: FontId, lettering: Lettering | undefined): string {
  return isOwnFont(id) ? (lettering?.fonts?.find((font) => font.id === id)?.name ?? id) : BUILT_IN_FONTS[id].name;
}

/** Writes characters of one code unit each as a font's `ranges`. */
export function rangesOf(held: string[]): string {
  const codes = new Set(held.map((character) => character.charCodeAt(0)));
  const ends = [...codes]
    .sort((a, b) => a - b)
    .flatMap((code) => [...(codes.has(code - 1) ? [] : [code]), ...(codes.has(code + 1) ? [] : [code])]);
  return String.fromCharCode(...ends);
}

/** The characters of a text that are in none of the ranges, each named once. */
export function outsideRanges(text: string, ranges: string): string[] {
  const isHeld = (character: string) => {
    for (let at = 0; at < ranges.length; at += 2) {
      if (character <= ranges.charAt(at + 1)) return character >= ranges.charAt(at);
    }
    return false;
  };
  return [...new Set(characters(text))].filter((character) => character.length > 1 || !isHeld(character));
}
