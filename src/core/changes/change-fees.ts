import type { PriceRow } from '../pricing/model';
import { appendFee, type DraftCharge } from './draft';
import { type ItemChange, refuse } from './item-change';

/** The same fee in another list: by its label, or else as the only one of its field in both. */
function twinOf(fee: PriceRow, own: readonly PriceRow[], others: readonly PriceRow[]): PriceRow | undefined {
  const ofField = (rows: readonly PriceRow[]) =>
    rows.filter(({ fieldId, kind }) => fieldId === fee.fieldId && kind === fee.kind);
  const candidates = ofField(others);
  const isOnly = fee.fieldId !== null && candidates.length === 1 && ofField(own).length === 1;
  return candidates.find(({ label }) => label === fee.label) ?? (isOnly && others !== own ? candidates[0] : undefined);
}

/** Moves the item's fees by as much as today's move between two quotes. One that is on the order is never added again. */
export function changeFees(change: ItemChange, before: readonly PriceRow[], after: readonly PriceRow[]): void {
  const [first] = change.item.groups;
  for (const was of before) {
    const now = twinOf(was, before, after);
    const sold = twinOf(was, before, first.group.fees);
    if (!sold || (now?.amount === was.amount && now.label === was.label)) continue;
    const moved = now ? sold.amount + now.amount - was.amount : 0;
    setFee(change, sold, { ...(now ?? sold), amount: sold.amount > 0 ? Math.max(0, moved) : moved });
  }
  for (const now of after) {
    if (!twinOf(now, after, before) && !twinOf(now, after, first.group.fees)) setFee(change, null, now);
  }
}

/** With the last of its garments, an item's fees leave too. */
export function removeFees({ draft, item }: ItemChange): void {
  const [{ position, group }] = item.groups;
  for (const each of draft.charges) {
    const { charge } = each;
    if (charge.group !== position || charge.creditId !== null) continue;
    each.leaves = true;
    const label = group.fees.flatMap((fee, at) => ((charge.fee ?? at) === at ? fee.label : [])).join(', ');
    draft.entries.push({ kind: 'fee', subject: item.name, label, was: label, now: '', amount: 0 - charge.amount });
  }
}

function setFee(change: ItemChange, sold: PriceRow | null, wanted: PriceRow): void {
  const { draft, item, say } = change;
  const [first] = item.groups;
  const at = sold ? first.group.fees.indexOf(sold) : -1;
  const own = draft.charges.filter(({ charge }) => charge.group === first.position);
  const holder = own.find(({ charge }) => charge.fee === at) ?? own.find(({ charge }) => charge.fee === null);
  // A fee that was refunded stays so.
  if (sold && holder?.charge.creditId) return;
  const amount = wanted.amount - (sold?.amount ?? 0);
  const moves = sold || amount < 0 ? holder : undefined;
  if (amount !== 0 && (change.pricing === 'unknown' || (moves?.charge.amount ?? 0) + amount < 0 || (sold && !moves))) {
    refuse(change, null, null, say('unpriceable'));
    return;
  }

  first.isChanged = true;
  if (moves) moves.charge.amount += amount;
  if (sold && wanted.amount === 0) dropFee(change, own, at);
  else if (sold) first.group.fees = first.group.fees.with(at, wanted);
  else if (moves) first.group.fees = [...first.group.fees, wanted];
  else appendFee(draft, first, wanted);
  const [was, now] = [sold?.label ?? '', wanted.amount === 0 ? '' : wanted.label];
  if (amount !== 0) draft.entries.push({ kind: 'fee', subject: item.name, label: wanted.label, was, now, amount });
}

function dropFee({ draft, item }: ItemChange, own: readonly DraftCharge[], at: number): void {
  const [{ group }] = item.groups;
  group.fees = group.fees.toSpliced(at, 1);
  draft.charges = draft.charges.filter((each) => !own.includes(each) || each.charge.fee !== at);
  for (const { charge } of own) if (charge.fee !== null && charge.fee > at) charge.fee -= 1;
}
