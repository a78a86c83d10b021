import type { Answers } from '../fields/answers';
import { isPartFieldId, partFieldId } from '../kits/field-ids';
import { isReplacement, OTHER_PRODUCT } from '../orders/units';
import type { PriceRow } from '../pricing/model';
import { type AnswerChanges, answerChanges, type ShownChange, withChanges } from './change-answers';
import { addGarment, blankId, keyOf, lineOf, needsOf, removeGarment, setPrice, withWearer } from './change-garments';
import { type DraftEntry, type DraftUnit, groupOf, isMade, isOpen } from './draft';
import { type ItemChange, refuse, subjectOf, wornBy } from './item-change';
import type { Row } from './items';
import { type PriceMove, priceMoves } from './price-entries';
import type { QuotedPiece, QuotedRow } from './quote-rows';
import type { WantedRow } from './read-edit';
import { isFitted, refitOf } from './refit';
import { movedRows, rowsLike } from './reprice';
import { sameChoices } from './same';

/** How the item stood before the change, and what became of its shared answers. */
export interface Standing {
  quoted: Map<Row, QuotedRow | undefined>;
  /** Each row as it would be if only the shared answers changed. */
  between: Map<Row, QuotedRow | undefined>;
  /** The units that had something of the customer's on them. */
  personalised: Set<DraftUnit>;
  /** Each unit's price rows. */
  prices: Map<DraftUnit, PriceRow[]>;
  answers: Answers;
  shared: AnswerChanges;
}

export function changedEntry(subject: string, { was, now }: ShownChange): DraftEntry {
  const { label = '', fieldId } = now ?? was ?? {};
  const texts = { was: was?.text ?? '', now: now?.text ?? '' };
  return { kind: 'changed', subject, label, fieldId, ...texts, amount: 0, replaced: was?.uploads ?? [] };
}

/** Brings a row's garments into line with what is wanted. Gives how the prices of those that stay moved. */
export function changeRow(
  change: ItemChange,
  standing: Standing,
  wanted: WantedRow & { source: Row },
  after: QuotedRow | undefined,
): PriceMove[] {
  const { draft, item, say } = change;
  const { source, index } = wanted;
  const before = standing.quoted.get(source);
  const own = answerChanges(source.answers, wanted, before, after);
  const refit = before?.pieces && after?.pieces && refitOf(change, wanted, before.pieces, after.pieces);
  const { had, has, joining = [] } = refit ?? {};
  const isRefitted = !sameChoices(source.choices, wanted.choices) || wanted.edited.some(isPartFieldId);
  const isRepriced = before?.price !== after?.price && change.pricing !== 'as-sold';
  if ((!refit && (isRefitted || isRepriced)) || (isRefitted && !isFitted(change, source, before))) {
    refuse(change, index, null, say('gone', { name: item.name }));
    return [];
  }

  const bears = (garment: DraftUnit, id: string) => groupOf(draft, garment).group.kit?.fieldIds.includes(id);
  for (const id of wanted.edited) {
    const bearers = source.units.filter((garment) => bears(garment, id));
    if (own.shown.has(id) && bearers.length > 0 && !bearers.some(isOpen)) refuse(change, index, id, say('shipped'));
  }

  const isRemade = source.units.some((garment) => isOpen(garment) && isReplacement(garment.unit));
  const isAskedFor = (piece: QuotedPiece | undefined) => {
    const part = piece && change.terms?.form.kit?.parts[piece.part];
    return part !== undefined && wanted.edited.includes(partFieldId(part));
  };
  const moves: PriceMove[] = [];
  for (const garment of source.units) {
    const key = keyOf(change, garment);
    const [was, now] = had && has ? [had.get(key), has.get(key)] : [];
    if (!isOpen(garment)) {
      const isReplaced = source.units.some((other) => other.unit.group === garment.unit.group && isOpen(other));
      const isSame = now && [was, garment.line.entered].some((each) => each && sameChoices(each.choices, now.choices));
      // The row's new size is for its remake, and what has left does not follow it.
      const isLeftBehind = isRemade && !isAskedFor(was);
      if (was && !isReplaced && !isSame && !isLeftBehind) refuse(change, index, null, say('shipped'));
    } else if (was && !now) removeGarment(change, garment, index);
    else {
      garment.row = index;
      const sold = garment.rows;
      changeGarment(change, standing, garment, own, { before, after, was, now, isAskedFor: isAskedFor(now) });
      const between = standing.between.get(source)?.pieces?.get(key) ?? was;
      const quotes = { was: was?.rows ?? [], between: between?.rows ?? [], now: now?.rows ?? [] };
      for (const move of priceMoves({ ...quotes, sold, priced: garment.rows }))
        moves.push({ ...move, amount: move.amount * garment.unit.count });
    }
  }
  // A player's answers are read from any of their garments, so even those that have gone must agree.
  for (const garment of item.groups.flatMap(({ units }) => units)) {
    if (garment.player !== source.number) continue;
    garment.entered = own.entered;
    groupOf(draft, garment).isChanged = true;
  }
  for (const { key, piece, replaces } of joining) {
    if (!after) continue;
    // A replacement cost nothing, and so its successor costs only what the new size adds.
    const isFree = replaces && isReplacement(replaces.garment.unit);
    const rows = isFree
      ? movedRows(replaces.garment.rows, replaces.piece.rows, piece.rows)
      : priceLike(change, standing, piece, source);
    // The products that were added to the kit went with the first garment.
    const quoted = isFree ? { ...after, extras: [], shown: after.shown.filter(({ goods }) => !goods) } : after;
    const row = { wanted, quoted, entered: own.entered, player: source.number };
    const { unit } = addGarment(change, [key, piece], row, rows);
    if (replaces?.garment.unit.remakeOf !== undefined) unit.remakeOf = isFree ? OTHER_PRODUCT : unit.number;
  }
  return moves;
}

/** A new garment is priced from one that was sold: the player's own, or a teammate's that is most like it. */
export function priceLike(change: ItemChange, standing: Standing, piece: QuotedPiece, own: Row | null): PriceRow[] {
  let best = { likeness: 0, rows: piece.rows };
  for (const [row, quoted] of standing.quoted) {
    for (const garment of quoted?.purchasable ? row.units : []) {
      const sold = standing.prices.get(garment) ?? [];
      const was = quoted?.pieces?.get(keyOf(change, garment));
      if (was?.part !== piece.part || sold.length === 0) continue;
      const isSame = was.product.id === piece.product.id && was.variationId === piece.variationId;
      const likeness = (row === own ? 2000 : 0) + (isSame ? 1000 : 0) + sold.length;
      if (likeness > best.likeness) best = { likeness, rows: rowsLike(sold, was.rows, piece.rows) };
    }
  }
  return best.rows;
}

interface Quotes {
  before: QuotedRow | undefined;
  after: QuotedRow | undefined;
  was: QuotedPiece | undefined;
  now: QuotedPiece | undefined;
  /** Whether the size of this part of a kit was chosen by itself. */
  isAskedFor: boolean;
}

function changeGarment(
  change: ItemChange,
  standing: Standing,
  garment: DraftUnit,
  own: AnswerChanges,
  { before, after, was, now, isAskedFor }: Quotes,
): void {
  const { draft, item, say, terms, pricing } = change;
  const holder = groupOf(draft, garment);
  const { group, position } = holder;
  const subject = subjectOf(say, holder, garment);
  const worn = wornBy(item, holder, garment);
  const needed = needsOf(group, blankId(holder, garment), before, standing.answers);

  // The copy of a part that was left behind is not in its row's size.
  const isResized = was && now && !sameChoices(isAskedFor ? garment.line.entered.choices : was.choices, now.choices);
  if (isResized) {
    const line = lineOf(group, now);
    for (const { name: label, value } of line.choices) {
      const earlier = garment.line.choices.find(({ name }) => name === label)?.value ?? '';
      if (earlier !== value)
        draft.entries.push({ kind: 'changed', subject, ...worn, label, was: earlier, now: value, amount: 0 });
    }
    garment.line = line;
    garment.isTouched = true;
  }

  const { answers, changes } = withChanges(group, garment.answers, garment.unit.number, own, terms?.form);
  Object.assign(garment, { answers, entered: own.entered });
  garment.answers = withWearer(change, group, garment);
  for (const each of changes.filter(({ was, now }) => !(was ?? now)?.internal)) {
    draft.entries.push({ ...changedEntry(subject, each), ...worn });
    garment.isTouched = true;
  }
  garment.isNumbered ||= garment.unit.count === 1 && garment.answers.length > 0;

  const needs = needsOf(group, blankId(holder, garment), after, standing.shared.entered);
  const isOtherGoods = JSON.stringify(needed) !== JSON.stringify(needs);
  if (pricing === 'as-sold' && isOtherGoods) refuse(change, null, null, say('otherGoods'));
  const spoils = garment.isTouched && isMade(garment) && standing.personalised.has(garment);
  const blame = { position: item.position, row: garment.row };
  if (isOtherGoods || spoils) {
    draft.moves.push({ group: position, run: garment.unit, was: needed, now: needs, spoils, blame });
  }
  if (pricing === 'as-sold') return;

  // What a blanked answer cost comes off, even if it would cost nothing today.
  const isBlanked = (id: string | null) =>
    id !== null && (own.shown.get(id) === null || standing.shared.shown.get(id) === null);
  const paid = garment.rows.filter(({ kind, fieldId }) => kind === 'base' || !isBlanked(fieldId));
  const isUnlisted = isResized && !before?.purchasable;
  const from = was?.rows.filter(({ kind }) => !isUnlisted || kind !== 'base');
  setPrice(change, garment, from && now ? movedRows(paid, from, now.rows) : paid);
}
