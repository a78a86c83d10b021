import type { Choices } from '../catalog/product';
import type { Answers } from '../fields/answers';
import { LIMITS } from '../fields/limits';
import type { ItemEdit, RowEdit } from '../orders/change';
import { isReplacement } from '../orders/units';
import { findVariation, knownChoices } from '../variations/choose';
import { groupOf, isOpen, splitPile } from './draft';
import { type ItemChange, refuse } from './item-change';
import { asksEach, type Row, type RowContent } from './items';
import { rightsOver, rowLock } from './rights';
import { sameAnswer, sameChoices } from './same';

/** A row as it is to be. */
export interface WantedRow extends RowContent {
  /** Null for a new one. */
  source: Row | null;
  /** Its place in the edit. Null when the edit leaves it alone. */
  index: number | null;
  /** The ids of the answers that were entered anew. */
  edited: string[];
}

export interface Wanted {
  answers: Answers;
  edited: string[];
  /** Before the edit. */
  rows: Row[];
  wanted: WantedRow[];
  leaving: { row: Row; index: number }[];
}

function editedIn(current: Answers, patch: Answers = {}): string[] {
  return Object.keys(patch).filter((id) => !sameAnswer(current[id], patch[id]));
}

/** Sets an edit against the item's rows, and reports whatever this editor may not do, or is too late for. */
export function readEdit(change: ItemChange, current: readonly Row[], edit: ItemEdit): Wanted {
  const { draft, item, terms, editor, say } = change;
  const may = rightsOver(item, terms, editor);
  const { entered } = item.groups[0].group;
  const edited = editedIn(entered, edit.answers);
  const forbid = (index: number | null, inputs: string[], allowed: string[]) => {
    for (const input of inputs) if (!allowed.includes(input)) refuse(change, index, input, say('notAllowed'));
  };
  forbid(null, edited, may.fields);
  const locks = current.map((row) => rowLock(draft.order, editor, row));
  const sharedLock = editor === 'staff' && locks.includes(null) ? null : locks.find(Boolean);
  if (edited.length > 0 && (sharedLock || current.length === 0)) {
    refuse(change, null, null, say(sharedLock ?? 'noSuchItem'));
  }

  const rows = new Map(current.map((row) => [row.number, row]));
  const wanted = new Map<Row, WantedRow>();
  const added: WantedRow[] = [];
  const leaving: Wanted['leaving'] = [];
  const named = new Set<number>();
  const isEach = asksEach(terms?.form) || item.groups[0].group.kit !== undefined;
  const most = isEach ? LIMITS.personalisedUnits : LIMITS.unitsInLine;
  const add = (content: RowContent, index: number) => {
    if (!may.add)
      return refuse(change, index, 'quantity', terms ? say('notAllowed') : say('gone', { name: item.name }));
    const counts = isEach ? Array<number>(content.quantity).fill(1) : [content.quantity];
    if (added.length + counts.length > LIMITS.personalisedUnits) {
      return refuse(change, index, 'quantity', say('badQuantity', { most: LIMITS.personalisedUnits - added.length }));
    }
    for (const quantity of counts) added.push({ ...content, quantity, source: null, index, edited: [] });
  };

  for (const [index, rowEdit] of (edit.rows ?? []).entries()) {
    let row = rowEdit.number === null ? null : rows.get(rowEdit.number);
    if (row === undefined || (row && named.has(row.number))) {
      refuse(change, index, null, say('noSuchItem'));
      continue;
    }
    const { quantity = row?.quantity ?? 1 } = rowEdit;
    if (!Number.isInteger(quantity) || quantity < 0 || quantity > Math.max(most, row?.quantity ?? 0)) {
      refuse(change, index, 'quantity', say('badQuantity', { most }));
      continue;
    }
    if (!row) {
      const { line } = item.groups[0].units[0] ?? {};
      const like = current[0] ?? { variationId: null, choices: line?.entered.choices ?? {} };
      if (quantity > 0)
        add({ ...chosen(change, index, like, rowEdit, true), quantity, answers: rowEdit.answers ?? {} }, index);
      continue;
    }

    named.add(row.number);
    const before = row;
    const own = quantity === 0 ? [] : editedIn(row.answers, rowEdit.answers);
    const asked = quantity === 0 ? {} : (rowEdit.choices ?? {});
    const keys = Object.keys(asked).filter((key) => asked[key] !== before.choices[key]);
    const [isEdited, isCut] = [own.length + keys.length > 0, quantity < row.quantity];
    const isPartlyGone = isCut && !row.units.every(isOpen);
    // A player who has had their kit stays on the order, so removing their row takes back its remakes.
    const [copy, ...copies] = row.units.filter((each) => isOpen(each) && isReplacement(each.unit));
    if (isPartlyGone && copy && may.remove) {
      leaving.push({ row: { ...row, units: [copy, ...copies] }, index });
      continue;
    }
    const lock = isPartlyGone ? 'shipped' : (isEdited || isCut) && rowLock(draft.order, editor, row);
    if (lock) {
      refuse(change, index, null, say(lock));
      continue;
    }
    forbid(index, own, may.fields);
    forbid(index, keys, may.choices);
    if (isCut && !may.remove) refuse(change, index, 'quantity', say('notAllowed'));
    if (quantity === 0) {
      leaving.push({ row, index });
      continue;
    }
    if (isCut) {
      const [pile] = row.units;
      const [kept = pile, cut = pile] = splitPile(groupOf(draft, pile), pile, [quantity, row.quantity - quantity]);
      const gone: Row = { ...row, number: cut.unit.number, quantity: cut.unit.count, units: [cut] };
      row = { ...row, quantity, units: [kept] };
      rows.set(row.number, row).set(gone.number, gone);
      named.add(gone.number);
      leaving.push({ row: gone, index });
    }
    const content = {
      ...row,
      ...chosen(change, index, row, rowEdit, false),
      answers: { ...row.answers, ...rowEdit.answers },
    };
    if (isEdited) wanted.set(row, { ...content, source: row, index, edited: own });
    if (quantity > row.quantity) add({ ...content, quantity: quantity - row.quantity }, index);
  }

  const all = [...rows.values()].sort((a, b) => a.number - b.number);
  const gone = new Set(leaving.map(({ row }) => row));
  const staying = all.filter((row) => !gone.has(row));
  return {
    ...{ answers: { ...entered, ...edit.answers }, edited, rows: all, leaving },
    wanted: [...staying.map((row) => wanted.get(row) ?? { ...row, source: row, index: null, edited: [] }), ...added],
  };
}

function chosen(
  change: ItemChange,
  index: number,
  was: { variationId: number | null; choices: Choices },
  edit: RowEdit,
  isNew: boolean,
): { variationId: number | null; choices: Choices } {
  const product = change.terms?.product;
  const asked = { ...was.choices, ...edit.choices };
  if (!product || (!isNew && sameChoices(asked, was.choices)))
    return { variationId: was.variationId, choices: was.choices };
  const choices = knownChoices(product, asked);
  const variation = product.type === 'variable' ? findVariation(product, choices) : null;
  const item = product.type === 'variable' ? variation : product;
  const changed = Object.keys(edit.choices ?? {}).filter((key) => asked[key] !== was.choices[key]);
  const unknown = changed.find((key) => choices[key] === undefined);
  if (unknown || !item || item.prices.regular === null) {
    refuse(change, index, unknown ?? changed.at(-1) ?? null, change.say('notOffered'));
  }
  return { variationId: variation?.id ?? null, choices };
}
