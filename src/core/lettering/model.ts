import type { Picture } from '../catalog/product';

export const FONT_IDS = ['athletic', 'sprint', 'headline', 'block', 'varsity'] as const;
/** Orders name their fonts by these ids, so none may be dropped or given to another typeface. */
export type BuiltInFontId = (typeof FONT_IDS)[number];
/** An uploaded font is named by a hash of its file, so its id never comes to mean other letters. */
export type OwnFontId = `own-${string}`;
export type FontId = BuiltInFontId | OwnFontId;

export interface OwnFont {
  id: OwnFontId;
  name: string;
  /** The first and the last character of each run that it has. */
  ranges: string;
}

/** The only way in which an ink is written, so that one can stand in a drawing as it is. */
export const HEX_COLOR = /^#[0-9a-f]{6}$/i;

export interface Ink {
  fill: string;
  outline: string;
}

/** Where an area lies on its picture. Its height there follows from its real size, so the two cannot disagree. */
export interface Place {
  /** Its centre, in percent of the picture's width and height. */
  x: number;
  y: number;
  /** In percent of the picture's width. */
  width: number;
  /** Degrees, clockwise. */
  tilt: number;
}

export interface RealSize {
  /** The most that a print may take, outline included. */
  widthMm: number;
  /** For text, the height of a capital. */
  heightMm: number;
}

/** All that decides the shape of a text. */
export interface TextStyle extends RealSize {
  font: FontId;
  /** How far the ends of a text of full width drop, in percent of that width. Below zero they rise. */
  arch: number;
  /** Extra room between letters, in percent of their height. */
  spacing: number;
  /** 0 for none. */
  outlineMm: number;
}

export interface PrintArea extends Place, TextStyle {
  /** The field whose answer is printed. Empty when the area holds a fixed text or picture. */
  fieldId: string;
  fixedText?: string;
  picture?: SidePicture;
  kind: 'text' | 'artwork';
  /** Names the print to those who make it. */
  label: string;
  /** Stands in the live preview until something is typed. */
  sample: string;
  capitals: boolean;
  ink: Ink;
  /** In place of `ink`, on garments of these colours. */
  colorInks: (Ink & { color: string })[];
  /** A colour field whose answer is the fill. If it takes several colours, the last is the outline. */
  inkFieldId: string | null;
  /** In place of its real size, on garments of these sizes. */
  sizes?: OtherSize[];
}

export interface OtherSize extends RealSize {
  /** Terms of the size attribute. */
  values: string[];
}

export type SidePicture = Pick<Picture, 'id' | 'key' | 'width' | 'height'>;

/** What decides how the blank product looks. */
export interface Garment {
  /** A term's value. */
  color: string | null;
  /** An option's label. */
  design: string | null;
}

/** The blank that is printed on, by its terms' values. A line of a cart or an order is one. */
export interface Blank {
  color?: string | null | undefined;
  size?: string | null | undefined;
}

/** One view of the blank product, such as its front. */
export interface Side {
  name: string;
  picture: SidePicture;
  /** In place of `picture`, for garments of one colour, one design, or both. */
  variants: (Garment & { picture: SidePicture })[];
  areas: PrintArea[];
  /** The swatches of the colours that have no picture of this side, which are shown as plain cloth. */
  plainFor?: Record<string, string>;
}

/** How a product is lettered. An order keeps a copy. */
export interface Lettering {
  /** The key of the attribute whose terms are the garment's colours. */
  colorAttribute: string | null;
  /** A field whose choice changes the garment's looks, such as stripes or hoops. */
  designFieldId: string | null;
  /** The key of the attribute whose terms are the garment's sizes, if an area has other real sizes for some. */
  sizeAttribute?: string;
  /** The uploaded fonts that its areas use. */
  fonts?: OwnFont[];
  /** By value. */
  sizeNames?: Record<string, string>;
  /** The shop's, which has a say in what a letter's capital is. */
  language?: string;
  sides: Side[];
}
