import type { EditorKind } from '../orders/change';
import type { QuoteContext } from '../pricing/model';
import type { ChangePhrase } from '../text/changes';
import type { Say } from '../text/wording';
import type { Draft, DraftEntry, DraftGroup, DraftUnit } from './draft';
import type { Item } from './items';
import type { ItemTerms } from './quote-rows';

/** All that the steps of changing one item share. */
export interface ItemChange {
  draft: Draft;
  item: Item;
  /** At the tier as sold. Null when the product is gone. */
  terms: ItemTerms | null;
  editor: EditorKind;
  /** A correction keeps the price as sold. An order in a currency that the shop has left has no prices of today. */
  pricing: 'today' | 'as-sold' | 'unknown';
  context: QuoteContext;
  say: Say<ChangePhrase>;
}

export function refuse({ draft, item }: ItemChange, row: number | null, input: string | null, message: string): void {
  const { position } = item;
  const isTold = draft.problems.some((each) => each.position === position && each.row === row && each.input === input);
  if (!isTold) draft.problems.push({ position, row, input, message });
}

export function subjectOf(say: Say<ChangePhrase>, { group }: DraftGroup, { unit }: DraftUnit): string {
  const { name } = group;
  const { number, count } = unit;
  return count > 1 ? say('items', { name, first: number, last: number + count - 1 }) : say('item', { name, number });
}

/** An entry for a unit that came or went whole. */
export function wholeEntry(
  say: Say<ChangePhrase>,
  kind: 'added' | 'removed' | 'remade',
  group: DraftGroup,
  unit: DraftUnit,
): DraftEntry {
  const texts = unit.answers.flatMap(({ internal, text }) => (internal ? [] : text));
  const details = [...unit.line.choices.map(({ value }) => value), ...texts].join(', ');
  const entry = { kind, subject: subjectOf(say, group, unit), label: '' };
  if (kind === 'removed') return { ...entry, was: details, now: '', amount: 0 - unit.unit.amount };
  return { ...entry, was: '', now: details, amount: kind === 'added' ? unit.unit.amount : 0 };
}
