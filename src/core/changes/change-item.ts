import { chosenSlot, SLOT_FIELD_ID } from '../bookings/booking';
import { isPartFieldId } from '../kits/field-ids';
import { sum } from '../money/money';
import type { ItemEdit } from '../orders/change';
import { totalOf } from '../pricing/rows';
import { bookingText } from '../text/bookings';
import { translator } from '../text/wording';
import { answerChanges, chargeIn, withChanges } from './change-answers';
import { changeFees, removeFees } from './change-fees';
import { addGarment, removeGarment } from './change-garments';
import { changedEntry, changeRow, priceLike, type Standing } from './change-row';
import { type DraftEntry, isOpen, unitsOf } from './draft';
import { type ItemChange, refuse } from './item-change';
import { isPersonalised, playersOf, type RowContent, rowsOf } from './items';
import { chargeEntries } from './price-entries';
import { type QuotedItem, quoteRows, type Reading } from './quote-rows';
import { readEdit, type Wanted } from './read-edit';
import { isFitted } from './refit';
import { sameAnswer, sameChoices } from './same';

/**
 * Carries out one item's edit in the draft. Both the item as it stands and the item as it is wanted go through the field
 * engine by today's rules, and only what differs between the two is checked, stored and priced.
 */
export function changeItem(change: ItemChange, edit: ItemEdit): void {
  const { draft, item, terms, context } = change;
  const [{ group: first }] = item.groups;
  const problems = draft.problems.length;
  const asked = readEdit(change, rowsOf(item, terms?.form), edit);
  const { rows, wanted, leaving } = asked;
  const isEdited = asked.edited.length + leaving.length > 0 || wanted.some(({ index }) => index !== null);
  if (!isEdited) return;
  const isRecounted = leaving.length > 0 || wanted.some(({ source }) => !source);
  if (isRecounted && change.pricing === 'as-sold') refuse(change, null, null, change.say('otherGoods'));

  const quote = (answers: Wanted['answers'], contents: RowContent[]) =>
    terms && contents.length > 0 ? quoteRows(terms, context, answers, contents) : undefined;
  const [before, after] = [quote(first.entered, rows), quote(asked.answers, wanted)];
  const quoted = new Map(rows.map((row, at) => [row, before?.rows[at]]));
  const isUnfitted =
    after?.rows.some(({ pieces }) => pieces === null) ||
    (before && !wanted.every(({ source }) => !source || isFitted(change, source, quoted.get(source))));
  if (after) checkAnswers(change, asked, quoted, before, after);
  if (draft.problems.length > problems) return;
  if (isUnfitted && asked.edited.some(isPartFieldId))
    refuse(change, null, null, change.say('gone', { name: item.name }));

  const between = asked.edited.length > 0 ? quote(asked.answers, rows) : before;
  const unchanged = { entered: first.entered, shown: new Map() };
  const standing: Standing = {
    ...{ quoted, answers: first.entered },
    between: new Map(rows.map((row, at) => [row, between?.rows[at]])),
    personalised: new Set(item.groups.flatMap((group) => group.units.filter((unit) => isPersonalised(group, unit)))),
    prices: new Map(unitsOf(item).map((unit) => [unit, unit.rows])),
    shared: wanted.length > 0 ? answerChanges(first.entered, asked, before?.shared, after?.shared) : unchanged,
  };
  const sharedEntries = changeShared(change, standing, asked.edited.length > 0);
  for (const { row, index } of leaving) for (const garment of row.units) removeGarment(change, garment, index);

  const players = playersOf(first);
  for (const [at, row] of wanted.entries()) {
    const { source, index, variationId, choices } = row;
    const read = after?.rows[at];
    if (source && (index !== null || (asked.edited.length > 0 && source.units.some(isOpen)))) {
      const start = draft.entries.length;
      const moves = changeRow(change, standing, { ...row, source }, read);
      chargeEntries(moves, draft.entries.slice(start), sharedEntries);
      if (first.kit) players[source.number - 1] = { variationId, choices };
    } else if (!source && read?.pieces && index !== null) {
      const player = first.kit ? players.push({ variationId, choices }) : null;
      const details = { wanted: row, quoted: read, entered: read.answers, player };
      const [garment] = [...read.pieces].map((piece) =>
        addGarment(change, piece, details, priceLike(change, standing, piece[1], null)),
      );
      draft.added.push({ position: item.position, row: index, number: garment?.player ?? 0 });
    } else if (!source) refuse(change, index, null, change.say('gone', { name: item.name }));
  }
  if (first.kit) setPlayers(change, players);
  if (change.pricing !== 'as-sold') followQuotes(change, standing, before, after, wanted.length === 0);
}

/** An answer that was left alone is not held to a rule that was made since. */
function checkAnswers(
  change: ItemChange,
  { wanted, rows, edited, answers }: Wanted,
  quoted: Standing['quoted'],
  before: QuotedItem | undefined,
  after: QuotedItem,
): void {
  const report = (index: number | null, ids: string[], was: Reading | undefined, now: Reading | undefined) => {
    for (const [id, message] of Object.entries(now?.errors ?? {})) {
      if (ids.includes(id) || was?.errors[id] !== message) refuse(change, index, id, message);
    }
  };
  report(null, edited, before?.shared, after.shared);
  for (const [at, { source, index, edited: own }] of wanted.entries()) {
    if (index !== null || edited.length > 0)
      report(index, own, source ? quoted.get(source) : undefined, after.rows[at]);
  }

  const booking = change.terms?.booking;
  const needsPlaces = edited.includes(SLOT_FIELD_ID) || wanted.some(({ source }) => !source);
  if (booking && needsPlaces && !chosenSlot(booking, answers)) {
    refuse(change, null, SLOT_FIELD_ID, translator(bookingText, change.context.wording)('closed'));
  }
  // A formula may set the quantity, and an answer must not move it away from what the order holds.
  const surplus = ({ quote }: QuotedItem, all: RowContent[]) =>
    quote.quantity - sum(all.map(({ quantity }) => quantity));
  const { quantity: error } = after.quote.errors;
  const isOff = surplus(after, wanted) !== 0 && surplus(after, wanted) !== (before && surplus(before, rows));
  if (error && error !== before?.quote.errors.quantity) refuse(change, null, 'quantity', error);
  else if (isOff) refuse(change, null, 'quantity', change.say('otherGoods'));
}

/** Gives the entries that it made. A value that only follows from the rows changes no garment. */
function changeShared({ draft, item, terms }: ItemChange, { shared }: Standing, isEdited: boolean): DraftEntry[] {
  const entries = new Map<string, DraftEntry>();
  for (const each of item.groups) {
    const { group, units } = each;
    const { answers, changes } = withChanges(group, group.answers, null, shared, terms?.form);
    const isEntered = Object.keys({ ...group.entered, ...shared.entered }).some(
      (id) => !sameAnswer(group.entered[id], shared.entered[id]),
    );
    each.isChanged ||= changes.length > 0 || isEntered;
    Object.assign(group, { answers, entered: shared.entered });
    for (const one of isEdited ? changes : []) {
      const { fieldId = '', internal, goods } = one.now ?? one.was ?? {};
      if (internal) continue;
      const shipped = units.flatMap(({ unit }) => (unit.shipmentId === null ? [] : unit));
      if (!entries.has(fieldId)) entries.set(fieldId, { ...changedEntry(group.name, one), shipped });
      // Another session, or another product in the box, is no reason to make a garment again.
      if (goods || fieldId === SLOT_FIELD_ID) continue;
      for (const unit of units.filter(isOpen)) unit.isTouched = true;
    }
  }
  draft.entries.push(...entries.values());
  return [...entries.values()];
}

function setPlayers({ item }: ItemChange, players: ReturnType<typeof playersOf>): void {
  const lines: (ReturnType<typeof playersOf>[number] & { quantity: number })[] = [];
  for (const player of players) {
    const last = lines.at(-1);
    if (last && sameChoices(last.choices, player.choices)) last.quantity += 1;
    else lines.push({ ...player, quantity: 1 });
  }
  for (const { group } of item.groups) if (group.kit) group.kit = { ...group.kit, lines };
}

/** What the item is charged or sent once. */
function followQuotes(
  change: ItemChange,
  { shared }: Standing,
  before: QuotedItem | undefined,
  after: QuotedItem | undefined,
  isEmptied: boolean,
): void {
  const { draft, item } = change;
  const { position } = item;
  const once = (quoted?: QuotedItem) => (quoted ? { blank: null, extras: quoted.shared.extras, slot: null } : null);
  const move = { group: position, run: null, spoils: false, blame: { position, row: null } };
  if (isEmptied) {
    removeFees(change);
    if (unitsOf(item).every(({ unit }) => unit.shipmentId === null))
      draft.moves.push({ ...move, was: null, now: null });
  } else if (after) {
    changeFees(change, before?.quote.fees ?? [], after.quote.fees);
    const [was, now] = [once(before), once(after)];
    if (JSON.stringify(was) !== JSON.stringify(now)) draft.moves.push({ ...move, was, now });
  }

  for (const { group, units } of item.groups) {
    group.answers = group.answers.map((answer) => {
      const { fieldId } = answer;
      if (!shared.shown.has(fieldId)) return answer;
      const charges = units.filter(isOpen).map(({ rows }) => chargeIn(rows, fieldId));
      const fee = totalOf(group.fees.filter((row) => row.fieldId === fieldId));
      return { ...answer, fee, charge: charges.length > 0 ? Math.max(...charges) : 0 };
    });
  }
}
