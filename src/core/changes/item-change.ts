import { isPartFieldId } from '../kits/field-ids';
import type { ChangeEntry, EditorKind } from '../orders/change';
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

/** A kit's garments are numbered by product and not by player, so their subject alone does not say whose they are. */
export function wornBy({ groups }: Item, { group }: DraftGroup, garment: DraftUnit): Pick<ChangeEntry, 'wearer'> {
  if (!group.kit) return {};
  const namedBy = new Set(groups.flatMap((each) => each.group.kit?.namedBy ?? []));
  const own = garment.answers.flatMap(({ fieldId, internal }) => (internal || isPartFieldId(fieldId) ? [] : fieldId));
  const wearer = [...(namedBy.size > 0 ? namedBy : own)].flatMap((id) => garment.entered[id]?.text ?? []).join(' ');
  return wearer ? { wearer } : {};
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
