import type { Answers } from '../fields/answers';
import { isPartFieldId } from '../kits/field-ids';
import type { Money } from '../money/money';
import { isReplacement, OTHER_PRODUCT } from '../orders/units';
import type { PriceRow } from '../pricing/model';
import { type AnswerChanges, answerChanges, type ShownChange, withChanges } from './change-answers';
import { addGarment, blankId, keyOf, lineOf, needsOf, removeGarment, setPrice, withWearer } from './change-garments';
import { type DraftEntry, type DraftUnit, groupOf, isMade, isOpen } from './draft';
import { type ItemChange, refuse, subjectOf } from './item-change';
import type { Row } from './items';
import type { QuotedPiece, QuotedRow } from './quote-rows';
import type { WantedRow } from './read-edit';
import { isFitted, refitOf } from './refit';
import { movedRows, rowsLike } from './reprice';
import { sameChoices } from './same';

/** How the item stood before the change, and what became of its shared answers. */
export interface Standing {
  quoted: Map<Row, QuotedRow | undefined>;
  /** The units that had something of the customer's on them. */
  personalised: Set<DraftUnit>;
  /** Each unit's price rows. */
  prices: Map<DraftUnit, PriceRow[]>;
  answers: Answers;
  shared: AnswerChanges;
}

export function changedEntry(subject: string, { was, now }: ShownChange): DraftEntry {
  const { label = '' } = now ?? was ?? {};
  const texts = { was: was?.text ?? '', now: now?.text ?? '' };
  return { kind: 'changed', subject, label, ...texts, amount: 0, replaced: was?.uploads ?? [] };
}

/** Brings a row's garments into line with what is wanted. Gives the price's move where no entry of the row bears it. */
export function changeRow(
  change: ItemChange,
  standing: Standing,
  wanted: WantedRow & { source: Row },
  after: QuotedRow | undefined,
): Money {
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
    return 0;
  }

  const bears = (garment: DraftUnit, id: string) => groupOf(draft, garment).group.kit?.fieldIds.includes(id);
  for (const id of wanted.edited) {
    const bearers = source.units.filter((garment) => bears(garment, id));
    if (own.shown.has(id) && bearers.length > 0 && !bearers.some(isOpen)) refuse(change, index, id, say('shipped'));
  }

  const first = draft.entries.length;
  let moved = 0;
  for (const garment of source.units) {
    const key = keyOf(change, garment);
    const [was, now] = had && has ? [had.get(key), has.get(key)] : [];
    if (!isOpen(garment)) {
      const isReplaced = source.units.some((other) => other.unit.group === garment.unit.group && isOpen(other));
      if (was && !isReplaced && !(now && sameChoices(was.choices, now.choices)))
        refuse(change, index, null, say('shipped'));
    } else if (was && !now) removeGarment(change, garment, index);
    else {
      garment.row = index;
      moved += changeGarment(change, standing, garment, own, { before, after, was, now });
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

  const entry = draft.entries.slice(first).find(({ kind }) => kind === 'changed') ?? draft.entries[first];
  if (!entry) return moved;
  entry.amount += moved;
  return 0;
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
}

function changeGarment(
  change: ItemChange,
  standing: Standing,
  garment: DraftUnit,
  own: AnswerChanges,
  { before, after, was, now }: Quotes,
): Money {
  const { draft, item, say, terms, pricing } = change;
  const holder = groupOf(draft, garment);
  const { group, position } = holder;
  const subject = subjectOf(say, holder, garment);
  const needed = needsOf(group, blankId(holder, garment), before, standing.answers);

  const isResized = was && now && !sameChoices(was.choices, now.choices);
  if (isResized) {
    const line = lineOf(group, now);
    for (const { name: label, value } of line.choices) {
      const earlier = garment.line.choices.find(({ name }) => name === label)?.value ?? '';
      if (earlier !== value)
        draft.entries.push({ kind: 'changed', subject, label, was: earlier, now: value, amount: 0 });
    }
    garment.line = line;
    garment.isTouched = true;
  }

  const { answers, changes } = withChanges(group, garment.answers, garment.unit.number, own, terms?.form);
  Object.assign(garment, { answers, entered: own.entered });
  garment.answers = withWearer(change, group, garment);
  for (const each of changes.filter(({ was, now }) => !(was ?? now)?.internal)) {
    draft.entries.push(changedEntry(subject, each));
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
  if (pricing === 'as-sold') return 0;

  // What a blanked answer cost comes off, even if it would cost nothing today.
  const isBlanked = (id: string | null) =>
    id !== null && (own.shown.get(id) === null || standing.shared.shown.get(id) === null);
  const paid = garment.rows.filter(({ kind, fieldId }) => kind === 'base' || !isBlanked(fieldId));
  if (!was || !now) return setPrice(change, garment, paid);
  const isUnlisted = isResized && !before?.purchasable;
  const from = isUnlisted ? was.rows.filter(({ kind }) => kind !== 'base') : was.rows;
  return setPrice(change, garment, movedRows(paid, from, now.rows));
}
