import type { Style } from './typesetter';

// Lengths are in points, and the colours are the storefront's.
export const MARGIN = 48;
export const LEADING = 13;
export const GUTTER = 12;

export const INK = '#111214';
export const SOFT_INK = '#55585f';
export const RULE = '#d5d4d0';
export const GROUND = '#f3f2ef';

export const BODY: Style = { face: 'regular', size: 9, color: INK };
export const STRONG: Style = { face: 'bold', size: 9, color: INK };
export const QUIET: Style = { face: 'regular', size: 8, color: SOFT_INK };
export const LABEL: Style = { face: 'bold', size: 8, color: SOFT_INK };
export const TOTAL: Style = { face: 'bold', size: 11.5, color: INK };
export const HEADING: Style = { face: 'display', size: 17, color: INK };
export const TITLE: Style = { face: 'display', size: 28, color: INK };
