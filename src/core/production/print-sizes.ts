import type { PrintArea } from '../lettering/model';
import { groupBy } from '../lists/group-by';
import type { JobPart } from './garments';
import { sidesOf } from './proofs';

export interface PrintSize {
  /** Such as "Number, back (YS, YM)". */
  name: string;
  area: PrintArea;
}

/** Each real size at which a product's garments are printed. Where an area has several, it names their garment sizes. */
export function printSizes({ group, garments }: JobPart): PrintSize[] {
  const uses = garments.flatMap((garment) =>
    sidesOf(group, garment).flatMap(({ name: side, areas, prints }, at) =>
      prints.map(({ area }) => ({ side, area, place: at * 100 + areas.indexOf(area), size: garment.line.size ?? '' })),
    ),
  );
  const inOrder = uses.sort((a, b) => a.place - b.place);
  return [...groupBy(inOrder, ({ area }) => area)].map(([area, alike]) => {
    const [{ side }] = alike;
    const place = area.label.toLowerCase().includes(side.toLowerCase())
      ? area.label
      : `${area.label}, ${side.toLowerCase()}`;
    const label = area.fixedText && area.fixedText !== area.label ? `${place}: ${area.fixedText}` : place;
    const sizes = [...new Set(alike.map(({ size }) => group.lettering?.sizeNames?.[size] ?? size))].join(', ');
    return { name: area.sizes && sizes ? `${label} (${sizes})` : label, area };
  });
}
