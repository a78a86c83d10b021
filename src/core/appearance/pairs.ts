import type { Face } from './metrics';

export type TextFace = Omit<Face, 'capitals' | 'scale'>;

export interface Pair {
  name: string;
  display: Face;
  text: TextFace;
}

export type PairId = 'athletic' | 'stadium' | 'varsity' | 'circuit';

/** The measures are those of the files that `ui/typefaces.css` declares, with the same scales. */
export const PAIRS: Record<PairId, Pair> = {
  athletic: {
    name: 'Athletic',
    display: {
      family: 'Barlow Condensed',
      ...{ scale: 1, ascent: 1, descent: 0.2, prose: 0.368 },
      capitals: [
        48, 47, 46, 48, 44, 42, 47, 48, 23, 45, 49, 43, 55, 51, 47, 47, 46, 47, 44, 47, 48, 49, 69, 48, 47, 41, 20,
      ],
    },
    text: { family: 'Inter Variable', ascent: 0.969, descent: 0.241, prose: 0.48 },
  },
  stadium: {
    name: 'Stadium',
    display: {
      family: 'Oswald',
      ...{ scale: 0.9, ascent: 1.193, descent: 0.289, prose: 0.402 },
      capitals: [
        54, 57, 55, 57, 44, 43, 57, 60, 29, 34, 55, 43, 70, 55, 58, 55, 58, 58, 51, 44, 58, 52, 70, 51, 49, 43, 25,
      ],
    },
    text: { family: 'Figtree Variable', ascent: 0.95, descent: 0.25, prose: 0.446 },
  },
  varsity: {
    name: 'Varsity',
    display: {
      family: 'Roboto Slab',
      ...{ scale: 0.74, ascent: 1.048, descent: 0.271, prose: 0.482 },
      capitals: [
        74, 66, 65, 70, 64, 62, 67, 78, 35, 59, 75, 59, 101, 78, 71, 65, 71, 69, 61, 68, 76, 75, 108, 74, 74, 60, 25,
      ],
    },
    // Its file opens at its thinnest weight, so this is the regular's width and not the file's.
    text: { family: 'Source Sans 3 Variable', ascent: 1.024, descent: 0.4, prose: 0.419 },
  },
  circuit: {
    name: 'Circuit',
    display: {
      family: 'Chakra Petch',
      ...{ scale: 0.79, ascent: 0.992, descent: 0.308, prose: 0.486 },
      capitals: [
        65, 67, 66, 69, 61, 58, 68, 70, 28, 58, 65, 56, 80, 70, 70, 65, 70, 68, 64, 58, 70, 65, 88, 65, 63, 59, 27,
      ],
    },
    text: { family: 'IBM Plex Sans Variable', ascent: 1.025, descent: 0.275, prose: 0.451 },
  },
};
