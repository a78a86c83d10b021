import type { Lettering } from './model';

/** Those of the blank garments, and the fixed artwork. */
export function sidePictureIds({ sides }: Lettering): number[] {
  return sides.flatMap((side) => [side, ...side.variants, ...side.areas]).flatMap(({ picture }) => picture?.id ?? []);
}
