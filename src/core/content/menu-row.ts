import { type Face, widthInCapitals } from '../appearance/metrics';
import type { MenuEntry } from './menu';

/** An entry of the header's row. The stylesheet shows it there, or under "More", by the room that it `needs`. */
export interface RowEntry extends MenuEntry {
  /** The row's least width, in ems, at which it is not folded. "More" itself is gone from that width on. */
  needs?: number;
  /** A CSS length, if all its letters were measured. It is held to this, and so stays put as its font arrives. */
  width?: string;
  /** Its links are few and all have pictures, so they get the width of the page. */
  pictured?: true;
  isMore?: true;
  /** Under "More", it belongs to the entry above it. */
  nested?: true;
  children?: RowEntry[];
}

/** In ems, as `main-menu.module.css` has them. It has a rule for each even width from the narrowest on. */
const ROW = { narrowest: 14, tracking: 0.035, padding: 0.5, toggle: 1.42, gap: 0.7 };

const MOST_PICTURES = 5;

function widthOf({ label, href, children }: MenuEntry, face: Face): number {
  const words = widthInCapitals(label, face, face.scale) + [...label].length * ROW.tracking;
  return words + ROW.padding + (children && href ? ROW.toggle : children ? ROW.toggle - 0.25 : ROW.gap);
}

function sized(entry: MenuEntry, face: Face): RowEntry {
  const isMeasured = /^[\p{ASCII}\p{M}]+$/u.test(entry.label.toUpperCase().normalize('NFD'));
  return isMeasured ? { ...entry, width: `${widthOf(entry, face).toFixed(2)}em` } : entry;
}

/**
 * Works out from the typeface's measures where the row will run out, so that a page folds it as it is first drawn, with
 * no script. A last group that is itself called "More" takes in what folds.
 */
export function menuRow(menu: readonly MenuEntry[], more: string, face: Face): RowEntry[] {
  const last = menu.at(-1);
  const always = last?.children && !last.href && last.label.toLowerCase() === more.toLowerCase() ? last.children : null;
  const entries = always ? menu.slice(0, -1) : menu;
  const moreWidth = widthOf({ label: more, children: [] }, face);
  const whole = entries.reduce((sum, entry) => sum + widthOf(entry, face), always ? moreWidth : 0);

  let used = 0;
  const row = entries.map((entry): RowEntry => {
    used += widthOf(entry, face);
    const needs = Math.ceil(Math.min(used + moreWidth, whole) / 2) * 2;
    const { children } = entry;
    const pictured = children && children.length <= MOST_PICTURES && children.every(({ pictureKey }) => pictureKey);
    return { ...sized(entry, face), ...(pictured && { pictured }), ...(needs >= ROW.narrowest && { needs }) };
  });
  const folded = row.flatMap(({ label, href, needs, children = [] }): RowEntry[] => {
    if (!needs) return [];
    const below = children.map((child): RowEntry => ({ label: child.label, href: child.href, needs, nested: true }));
    return [{ label, ...(href && { href }), needs }, ...below];
  });

  const children = [...folded, ...(always ?? [])];
  if (children.length === 0) return row;
  return [
    ...row,
    { ...sized({ label: more, children }, face), isMore: true, ...(!always && { needs: row.at(-1)?.needs }) },
  ];
}
