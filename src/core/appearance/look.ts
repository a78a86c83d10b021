import { contrastOf, readableOn } from '../color/contrast';
import type { Settings } from '../settings/schema';
import { displayScale, type Face, meanCapital } from './metrics';
import { type PageFont, pageFontUrl } from './page-font';
import { PAIRS, type PairId } from './pairs';
import { displayStandIns, percent, textStandIns } from './stand-ins';

export const FONT_SETTINGS = ['display_font', 'text_font', 'bold_text_font'] as const;
export const LOOK_SETTINGS = ['typefaces', 'header_tone', 'accent_color', 'sticky_height', ...FONT_SETTINGS] as const;

export type LookSettings = Pick<Settings, (typeof LOOK_SETTINGS)[number]>;

/** The owner's choices, as a page applies them. */
export interface Look {
  /** Custom properties for the outermost element. */
  tokens: Record<`--${string}`, string>;
  /** Font faces. It holds nothing that a person wrote. */
  css: string;
  /** What the first screen is set in: a face of the pair, or the address of an uploaded one. */
  firstFonts: ({ pair: PairId; role: 'display' | 'text' } | { url: string })[];
}

const DARK_HEADER = '#111214';
const LEAST_CONTRAST = 3;

const familyOf = ({ key }: PageFont) => `Font ${key}`;

function declared(family: string, font: PageFont, weights: string, scale = 1): string {
  return `@font-face{font-family:"${family}";src:url(${pageFontUrl(font)});font-weight:${weights};size-adjust:${percent(scale)};font-display:swap}`;
}

/** `fonts` holds the uploads that the settings name. One that is missing leaves the pair's own face. */
export function displayFace(settings: LookSettings, fonts: readonly PageFont[]): Face {
  const own = fonts.find(({ key }) => key === settings.display_font);
  if (!own) return PAIRS[settings.typefaces].display;
  return { ...own.metrics, family: `Display ${own.key}`, scale: displayScale(own.metrics, own.capHeight) };
}

export function lookOf(settings: LookSettings, fonts: readonly PageFont[]): Look {
  const { typefaces: pair, accent_color: accent } = settings;
  const [ownDisplay, ownText, ownBold] = FONT_SETTINGS.map((name) => fonts.find(({ key }) => key === settings[name]));
  const display = displayFace(settings, fonts);
  const text = ownText ? { ...ownText.metrics, family: familyOf(ownText) } : PAIRS[pair].text;

  const { scale } = display;
  const heights = { ascent: display.ascent * scale, descent: display.descent * scale };
  const standIns = { display: displayStandIns(heights, meanCapital(display) * scale), text: textStandIns(text) };
  const stack = (...families: string[]) => families.map((family) => `"${family}"`).join();
  // A range that takes in bold stops the browser from thickening a face that is bold already.
  const uploads = [
    ownDisplay && declared(display.family, ownDisplay, '1 1000', scale),
    ownText && declared(text.family, ownText, ownBold ? '1 549' : ownText.isVariable ? '1 1000' : '400'),
    ownText && ownBold && declared(text.family, ownBold, '550 1000'),
  ];

  return {
    tokens: {
      '--accent': accent,
      '--on-accent': readableOn(accent),
      '--header': `${settings.sticky_height}px`,
      '--font-display': `${stack(display.family, ...standIns.display.families, 'Arial Narrow')},sans-serif`,
      '--font-text': `${stack(text.family, ...standIns.text.families)},system-ui,sans-serif`,
      ...(settings.header_tone === 'dark' && {
        '--header-paper': DARK_HEADER,
        '--header-ink': '#fff',
        '--header-line': '#34363b',
        '--header-accent': contrastOf(accent, DARK_HEADER) < LEAST_CONTRAST ? '#fff' : accent,
      }),
    },
    css: [...uploads, standIns.display.css, standIns.text.css].join(''),
    firstFonts: [
      ownDisplay ? { url: pageFontUrl(ownDisplay) } : { pair, role: 'display' },
      ownText ? { url: pageFontUrl(ownText) } : { pair, role: 'text' },
      ...(ownText && ownBold ? [{ url: pageFontUrl(ownBold) }] : []),
    ],
  };
}
