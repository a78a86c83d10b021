/** The height of a capital, in the units of every glyph. */
export const CAP_HEIGHT = 1000;

/** The outline has absolute M, L, Q and Z steps, with the baseline at 0 and y growing downwards. */
export type Glyph = [advance: number, outline: string];

/** A font, or some pages of one. */
export interface Typeface {
  glyphs: Record<string, Glyph>;
  /** By pair of unaccented characters. */
  kerning: Record<string, number>;
}

export const PAGE_SIZE = 128;
/** Lettering has nothing past the trade mark sign's page. */
export const PAGE_COUNT = 67;

/** Browsers fetch a font in pages, so that a plain name does not wait for Vietnamese. A pair is kerned on its first character's page. */
export function pageOfCharacter(character: string): number {
  return Math.floor((character.codePointAt(0) ?? 0) / PAGE_SIZE);
}

export function pagesFor(text: string): number[] {
  // An accented capital is kerned as its plain one, which may be on another page.
  const bases = text.normalize('NFD').replace(/\p{M}/gu, '');
  return [...new Set([0, ...Array.from(text + bases, pageOfCharacter)])].filter((page) => page < PAGE_COUNT);
}

export function joinPages(pages: Typeface[]): Typeface {
  return {
    glyphs: Object.assign({}, ...pages.map(({ glyphs }) => glyphs)),
    kerning: Object.assign({}, ...pages.map(({ kerning }) => kerning)),
  };
}

export function pageOf({ glyphs, kerning }: Typeface, page: number): Typeface {
  const own = <Value>(all: Record<string, Value>) =>
    Object.fromEntries(Object.entries(all).filter(([key]) => pageOfCharacter(key) === page));
  return { glyphs: own(glyphs), kerning: own(kerning) };
}
