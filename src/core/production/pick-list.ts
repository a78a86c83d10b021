import { compareSizes } from '../listing/sizes';
import { groupBy } from '../lists/group-by';
import { sum } from '../money/money';
import { countOf, isReplacement } from '../orders/units';
import type { WorkAnswer, WorkGroup } from '../orders/work';
import { isInJob, itemCount, jobParts } from './garments';

/** How many of one blank to take from the shelf. */
export interface PickRow {
  product: string;
  choices: string[];
  sku: string;
  count: number;
  backordered: boolean;
}

/** What the job still needs. Products come as they were ordered, each by colour and then from small to large. Added products come last. */
export function pickList(groups: readonly WorkGroup[]): PickRow[] {
  const parts = jobParts(groups);
  const blanks = parts.flatMap(({ group, garments }) =>
    garments.map(({ count, line: { choices, sku, backordered } }) => ({
      product: group.name,
      choices,
      sku,
      count,
      backordered,
    })),
  );
  const added = parts.flatMap(({ group, garments }) => {
    // What is sold once for the whole group goes with its first shipment.
    const hasLeft = itemCount([group], ({ state }) => state === 'shipped') > 0;
    // The products that came with a garment are not sent again with its replacement.
    const replacing = itemCount([group], (unit) => isInJob(unit) && isReplacement(unit));
    return [
      ...addedProducts(group.answers, countOf(garments) - replacing, hasLeft),
      ...garments.flatMap(({ answers }) => addedProducts(answers, 1, false)),
    ];
  });
  const summed = [
    ...groupBy([...blanks, ...added], ({ product, choices, sku }) => JSON.stringify([product, choices, sku])),
  ].map(([, alike]) => ({
    ...alike[0],
    count: sum(alike.map(({ count }) => count)),
    backordered: alike.some(({ backordered }) => backordered),
  }));
  return [...groupBy(summed, ({ product }) => product).values()].flatMap((picks) => picks.sort(inIndexOrder));
}

function addedProducts(answers: WorkAnswer[], garments: number, withoutOnce: boolean): PickRow[] {
  return answers.flatMap(({ goods = [] }) =>
    goods
      .filter(({ once }) => (once ? !withoutOnce : garments > 0))
      .map(({ name, quantity, once }) => ({
        product: name,
        choices: [],
        sku: '',
        count: quantity * (once ? 1 : garments),
        backordered: false,
      })),
  );
}

function inIndexOrder(a: PickRow, b: PickRow): number {
  return a.choices.map((choice, at) => compareSizes(choice, b.choices[at] ?? '')).find(Boolean) ?? 0;
}
