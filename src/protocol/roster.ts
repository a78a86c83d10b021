import type { Offer } from '~/core/catalog/offer';
import { inputName } from '~/core/fields/answers';
import type { FieldForm } from '~/core/fields/model';
import { standingDoubts } from '~/core/roster/doubts';
import { layoutOf, MAX_PLAYERS, type Player, type Roster } from '~/core/roster/roster';
import { wcAjax } from './endpoints';
import { type FormEntries, PRODUCT_INPUTS, readAnswers, readProductForm } from './product-form';
import { readDoubts } from './roster-doubts';
import { readEntryId } from './team-list';

export const ROSTER_CALLS = { add: 'add_team_to_cart', template: 'roster_template' } as const;

/** The team's and the players' fields go by their names in the product form, with a row's number for the unit. */
export const ROSTER_INPUTS = {
  rows: 'roster_rows',
  paste: 'roster_paste',
  /** The use of each column of the last paste, in order. */
  column: 'roster_column',
  /** That paste, and the uses that the coach gave its columns before. */
  lastPaste: 'roster_last_paste',
  lastColumns: 'roster_last_columns',
  /** The query string that the roster was opened with. */
  source: 'roster_source',
  /** The button pressed: `paste`, `columns`, `row`, `update`, `share` or `add`. */
  intent: 'roster_intent',
  /** A button whose value is the number of the row to remove. */
  remove: 'roster_remove',
} as const;

export function rowInput(part: 'size' | 'doubt' | 'checked' | 'read' | 'entry', row: number): string {
  return inputName(`roster_${part}`, row);
}

export function templateUrl(productId: number): string {
  return `${wcAjax(ROSTER_CALLS.template)}&${PRODUCT_INPUTS.productId}=${productId}`;
}

/** Null when more rows were posted than a roster holds. */
export function readRosterForm(entries: FormEntries, form: FieldForm): Roster | null {
  const { choices, posted } = readProductForm(entries);
  const rows = Number(posted(ROSTER_INPUTS.rows).at(-1)) || 0;
  if (rows > MAX_PLAYERS) return null;
  const counted = (name: string) => (name === PRODUCT_INPUTS.quantity ? [String(rows)] : posted(name));
  const { answers, units } = readAnswers({ posted: counted }, form);
  const players = units.slice(0, Math.max(rows, 0)).map((own, index) => {
    const part = (name: Parameters<typeof rowInput>[0]) => posted(rowInput(name, index + 1)).at(-1);
    const cells = { size: part('size') ?? '', answers: own, ...readDoubts(part('doubt')) };
    const doubts = part('checked') ? undefined : standingDoubts(cells);
    const readAt = /^\d+$/.test(part('read') ?? '') ? Number(part('read')) : undefined;
    return { ...cells, doubts, readAt, entryId: readEntryId(part('entry')) };
  });
  return { choices, answers, players };
}

/** A player's own form has the inputs of a product form for one unit. */
export function readPlayerForm(entries: FormEntries, { product, form }: Offer): Player {
  const read = readProductForm(entries);
  const { size } = layoutOf(product, form);
  return { size: (size && read.choices[size.key]) ?? '', answers: readAnswers(read, form).units[0] ?? {} };
}
