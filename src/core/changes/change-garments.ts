import { SLOT_FIELD_ID } from '../bookings/booking';
import { productPath } from '../catalog/paths';
import type { Answers } from '../fields/answers';
import { WEARER_ID, wearerOf } from '../kits/wearer';
import { blankOf } from '../lettering/proof';
import type { OrderGroup, OrderLine } from '../orders/order';
import type { PriceRow, ShownAnswer } from '../pricing/model';
import { floorRow, totalOf } from '../pricing/rows';
import { fieldText } from '../text/fields';
import { kitText } from '../text/kits';
import { translator } from '../text/wording';
import { describeChoices } from '../variations/choose';
import { chargeIn, shows } from './change-answers';
import { appendUnit, type DraftGroup, type DraftUnit, groupOf, isMade, type Needs } from './draft';
import { type ItemChange, refuse, wholeEntry } from './item-change';
import { isPersonalised } from './items';
import { pieceKeys, type QuotedPiece, type QuotedRow } from './quote-rows';
import type { WantedRow } from './read-edit';

// What a change can do to one garment.

export function keyOf({ item }: ItemChange, { unit }: DraftUnit): string {
  const keys = pieceKeys(item.groups.map(({ group }) => ({ ...group, leads: group.kit?.leads ?? true })));
  return keys[item.groups.findIndex(({ position }) => position === unit.group)] ?? '';
}

/** The products chosen in product groups, and a booked place, go with a player's first garment. */
export function needsOf({ kit }: OrderGroup, blank: number, row: QuotedRow | undefined, shared: Answers): Needs {
  const leads = kit?.leads ?? true;
  return { blank, extras: leads ? (row?.extras ?? []) : [], slot: (leads && shared[SLOT_FIELD_ID]?.text) || null };
}

export function blankId({ group }: DraftGroup, { line }: DraftUnit): number {
  return line.variationId ?? group.productId;
}

/** Only what it looks like: the rest is filled in when the draft is closed. */
export function lineOf({ lettering }: OrderGroup, { product, variationId, choices }: QuotedPiece): OrderLine {
  const variation = product.variations.find(({ id }) => id === variationId);
  return {
    ...{ id: 0, key: '', quantity: 0, answers: [], rows: [], total: 0, unitPrices: [], backordered: false },
    ...{ variationId, share: { discount: 0, tax: 0 }, entered: { choices, units: [] } },
    sku: variation?.sku || product.sku,
    picture: variation?.picture ?? product.pictures[0] ?? null,
    choices: describeChoices(product, choices),
    ...(lettering && blankOf(lettering, choices)),
  };
}

/** Sets what one of it costs. */
export function setPrice(change: ItemChange, garment: DraftUnit, priced: PriceRow[]): void {
  const rows = [...priced, ...floorRow(totalOf(priced), translator(fieldText, change.context.wording))];
  const moved = (totalOf(rows) - totalOf(garment.rows)) * garment.unit.count;
  if (moved !== 0 && change.pricing === 'unknown') refuse(change, garment.row, null, change.say('unpriceable'));
  garment.rows = rows;
  garment.unit.amount += moved;
  garment.answers = garment.answers.map((answer) => ({ ...answer, charge: chargeIn(rows, answer.fieldId) }));
}

/** A kit's plain garment says whose it is. */
export function withWearer(change: ItemChange, { kit }: OrderGroup, garment: DraftUnit): ShownAnswer[] {
  if (!kit) return garment.answers;
  const wearer = wearerOf(translator(kitText, change.context.wording)('wearer'), kit.namedBy, garment.entered);
  const others = garment.answers.filter(({ fieldId }) => fieldId !== WEARER_ID);
  return wearer ? [{ ...wearer, unit: garment.unit.number }, ...others] : others;
}

export function removeGarment(change: ItemChange, garment: DraftUnit, index: number | null): void {
  const { draft, item, say } = change;
  const group = groupOf(draft, garment);
  const spoils = isMade(garment) && isPersonalised(group, garment);
  garment.leaves = true;
  garment.unit.restocked = !spoils;
  const blame = { position: item.position, row: index };
  draft.moves.push({ group: group.position, run: garment.unit, was: null, now: null, spoils, blame });
  draft.entries.push(wholeEntry(say, 'removed', group, garment));
}

export function addGarment(
  change: ItemChange,
  [key, piece]: [string, QuotedPiece],
  row: { wanted: WantedRow; quoted: QuotedRow; entered: Answers; player: number | null },
  rows: PriceRow[],
): DraftUnit {
  const { draft, item, say } = change;
  const { wanted, quoted, entered, player } = row;
  const group =
    item.groups.find(({ units: [first] }) => first && keyOf(change, first) === key) ?? addGroup(change, piece);
  const garment = appendUnit(group, wanted.quantity, {
    ...{ line: lineOf(group.group, piece), rows: [], entered, player, row: wanted.index },
    isNumbered: quoted.isNumbered || player !== null,
    answers: quoted.shown.filter((answer) => shows(group.group, answer)).map((answer) => ({ ...answer, fee: 0 })),
  });
  garment.answers = withWearer(change, group.group, garment);
  setPrice(change, garment, rows);
  const now = needsOf(group.group, blankId(group, garment), quoted, group.group.entered);
  const blame = { position: item.position, row: wanted.index };
  draft.moves.push({ group: group.position, run: garment.unit, was: null, now, spoils: false, blame });
  draft.entries.push(wholeEntry(say, 'added', group, garment));
  return garment;
}

/** For a product that nobody in the kit had so far. Fees, and goods that are sent once, stay with the kit's first group. */
function addGroup({ draft, item }: ItemChange, { product, share }: QuotedPiece): DraftGroup {
  const [{ group: first }] = item.groups;
  if (!share || !first.kit) throw new Error('Only a kit has more than one group.');
  const { fieldIds, namedBy, leads } = share.origin;
  const answers = share.quote.shownAnswers.flatMap((answer): ShownAnswer[] => {
    const goods = answer.goods?.filter(({ once }) => !once);
    return answer.unit === null && goods?.length !== 0 ? [{ ...answer, fee: 0, ...(goods && { goods }) }] : [];
  });
  const group: OrderGroup = {
    ...{ productId: product.id, name: product.name, path: productPath(product), purchaseNote: product.purchaseNote },
    ...{ answers, entered: first.entered, lines: [], fees: [], total: 0, feeShare: { discount: 0, tax: 0 } },
    ...(share.lettering && { lettering: share.lettering }),
    ...(first.storeItem && { storeItem: first.storeItem }),
    kit: { ...first.kit, players: [], fieldIds, namedBy, leads },
  };
  const added = { position: draft.groups.length, group, units: [], isChanged: true };
  draft.groups.push(added);
  item.groups.push(added);
  return added;
}
