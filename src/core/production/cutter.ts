/** What a cutter can take at once, in millimetres, and what to cut. */
export interface CutOptions {
  width: number;
  length: number;
  /** Heat-transfer vinyl is cut from the back. */
  mirrored: boolean;
  /** A box around each piece, to weed it by. Without one, the numbers of a row run together. */
  boxed: boolean;
  /** Empty for all garments, `corrected`, or one garment's key. */
  only: string;
}

export const SHEET_SIDE = { least: 100, most: 5000 } as const;

/** Between the pinch rollers, a 500 mm roll leaves about this much. */
export const USUAL_CUT: CutOptions = { width: 460, length: 2000, mirrored: false, boxed: true, only: '' };

/** Whether cut files that are `only` for some garments hold the one with this key, last changed in this revision. */
export function isChosen(only: CutOptions['only'], key: string, revision: number): boolean {
  return only === '' || only === key || (only === 'corrected' && revision > 1);
}
