import type { Term } from '~/core/catalog/product';
import type { FieldUse } from '~/core/fields/types/descriptor';
import type { UsableField } from '~/core/lettering/fields';
import type { Garment, OwnFont } from '~/core/lettering/model';
import type { LetteredProduct } from '~/core/lettering/on-sale';
import type { LetteringInput } from '~/core/lettering/schema';
import type { Bound } from '../forms/bound';
import type { Binding } from '../forms/controls';

export type SideEntries = LetteringInput['sides'][number];

/** What the editor's cards share: the product's fields and colours, and the garment that is on show. */
export interface Bench {
  fields: UsableField[];
  colorAttribute: string | null;
  colors: Term[];
  sizes: Term[];
  fonts: OwnFont[];
  product: LetteredProduct;
  garment: Garment;
  pictureIds: number[];
}

type Options = [value: string, label: string][];

/** A field that has gone stays in the list, so that the owner sees what was meant. */
export function fieldOptions(fields: UsableField[], use: FieldUse, chosen: string | null): Options {
  const options: Options = fields.filter(({ uses }) => uses.includes(use)).map(({ id, label }) => [id, label]);
  const gone = chosen !== null && !options.some(([id]) => id === chosen);
  return gone ? [...options, [chosen, `${chosen} (no longer on this product)`]] : options;
}

/** For a select, whose empty option stands for null. */
export function orNone({ value, set, error }: Bound<string | null>): Binding<string> {
  return { value: value ?? '', set: (next) => set(next || null), error };
}
