import type { Address } from '~/core/address/address';
import { isCorrection } from '~/core/changes/is-correction';
import type { Answer, Answers } from '~/core/fields/answers';
import type { ChangeableItem, ChangeableOrder, ChangeableRow, OrderEdit, RowEdit } from '~/core/orders/change';
import { isBlank, layoutOf } from '~/core/roster/roster';
import { same } from '../forms/parts';

export type RowValues = Pick<ChangeableRow, 'quantity' | 'choices' | 'answers'>;

/** What differs from the stored row. For a new row, that is all of it. */
export type RowPatch = Omit<RowValues, 'quantity'> & { quantity?: number };

export interface ItemDraft {
  answers: Answers;
  /** By the row's number. New rows count down from -1. */
  rows: ReadonlyMap<number, RowPatch>;
}

/** Holds only what was entered, so that it can be laid over an order that someone else has changed meanwhile. */
export interface Draft {
  /** By position. */
  items: Record<number, ItemDraft>;
  address: Partial<Address>;
  keepsPrice: boolean;
}

export const NO_ITEM_EDITS: ItemDraft = { answers: {}, rows: new Map() };

export interface DraftRow {
  key: number;
  /** Null for a new row. */
  stored: ChangeableRow | null;
  patch: RowPatch | undefined;
}

/** The rows that can still be changed, and then the new ones. */
export function rowsOf(item: ChangeableItem, { rows }: ItemDraft): DraftRow[] {
  return [
    ...item.rows.flatMap((stored) =>
      stored.lock ? [] : { key: stored.number, stored, patch: rows.get(stored.number) },
    ),
    ...[...rows].flatMap(([key, patch]) => (key < 0 ? { key, stored: null, patch } : [])),
  ];
}

export function valuesOf({ stored, patch }: Omit<DraftRow, 'key'>): RowValues {
  return {
    quantity: patch?.quantity ?? stored?.quantity ?? 1,
    choices: { ...stored?.choices, ...patch?.choices },
    answers: { ...stored?.answers, ...patch?.answers },
  };
}

function isEmpty({ text, options, other, files }: Answer = {}): boolean {
  return !text && !options?.length && other === undefined && !files?.length;
}

export function differingAnswers(stored: Answers, answers: Answers): Answers {
  return Object.fromEntries(
    Object.entries(answers).filter(([id, now]) => !same(now, stored[id]) && !(isEmpty(now) && isEmpty(stored[id]))),
  );
}

/** Edits some rows. What is put back as it is stored leaves the draft, and so does a new row that is removed. */
export function withRows(
  item: ChangeableItem,
  draft: ItemDraft,
  isMeant: (row: DraftRow) => boolean,
  change: (values: RowValues) => Partial<RowValues>,
): ItemDraft {
  const rows = new Map(draft.rows);
  for (const row of rowsOf(item, draft).filter(isMeant)) {
    const before = valuesOf(row);
    const patch = patchOf(row.stored, { ...before, ...change(before) });
    if (patch) rows.set(row.key, patch);
    else rows.delete(row.key);
  }
  return { ...draft, rows };
}

function patchOf(stored: ChangeableRow | null, values: RowValues): RowPatch | null {
  if (!stored) return values.quantity === 0 ? null : values;
  const patch = {
    ...(values.quantity !== stored.quantity && { quantity: values.quantity }),
    choices: Object.fromEntries(Object.entries(values.choices).filter(([key, now]) => now !== stored.choices[key])),
    answers: differingAnswers(stored.answers, values.answers),
  };
  return same(patch, { choices: {}, answers: {} }) ? null : patch;
}

export function withNewRow(draft: ItemDraft, values: RowValues): ItemDraft {
  return { ...draft, rows: new Map(draft.rows).set(Math.min(0, ...draft.rows.keys()) - 1, values) };
}

/** The numbers of the edited rows that have since been removed or shipped. */
export function overtakenRows(item: ChangeableItem | undefined, { rows }: ItemDraft): number[] {
  const open = new Set(item?.rows.flatMap(({ number, lock }) => (lock ? [] : number)));
  return [...rows.keys()].filter((key) => key > 0 && !open.has(key));
}

export interface Sendable {
  edit: OrderEdit;
  keepsPrice: boolean;
  /** By position: the key of each row of that item's edit, by which a problem finds its way back. */
  keys: Record<number, number[]>;
}

/** Null when nothing differs. */
export function sendableOf(order: ChangeableOrder, draft: Draft): Sendable | null {
  const keys: Sendable['keys'] = {};
  const items = order.items.flatMap((item) => {
    const { position } = item;
    const own = draft.items[position] ?? NO_ITEM_EDITS;
    const edited = rowsOf(item, own).filter((row) => row.patch && !isUntouched(item, row));
    keys[position] = edited.map(({ key }) => key);
    const rows = edited.map(
      ({ stored, patch }): RowEdit => ({
        number: stored?.number ?? null,
        ...(patch?.quantity === 0 ? { quantity: 0 } : patch),
      }),
    );
    return rows.length + Object.keys(own.answers).length > 0 ? { position, answers: own.answers, rows } : [];
  });
  const isMoved = Object.keys(draft.address).length > 0;
  const address = isMoved && order.address ? { ...order.address.value, ...draft.address } : undefined;
  const edit = { items, address };
  return items.length > 0 || address ? { edit, keys, keepsPrice: draft.keepsPrice && isCorrection(edit) } : null;
}

/** A new row that has still to be given a size or an answer is no player. */
function isUntouched({ offer }: ChangeableItem, row: DraftRow): boolean {
  if (row.stored || !offer) return false;
  const layout = layoutOf(offer.product, offer.form);
  const { choices, answers } = valuesOf(row);
  return layout.size !== null && isBlank(layout, { size: choices[layout.size.key] ?? '', answers });
}
