import type { Account } from '~/core/accounts/account';
import { type Answer, type Group, inputName, type Upload, uploadIds } from '~/core/fields/answers';
import { cleanText } from '~/core/fields/clean';
import { deadlinesOf } from '~/core/fields/deadline';
import { type Field, takesFiles, valueType } from '~/core/fields/model';
import { correctedGroups } from '~/core/kits/corrections';
import { type AnswerChange, answersAt, changesBetween, enteredGroup, shownAnswersOf } from '~/core/orders/corrections';
import { keepsApart } from '~/core/orders/itemise';
import type { Order, OrderGroup } from '~/core/orders/order';
import { countOf, isInJob, splitUnit } from '~/core/orders/units';
import type { Quote } from '~/core/pricing/model';
import { kitText } from '~/core/text/kits';
import { translator } from '~/core/text/wording';
import { quoteOn } from '../../areas/cart';
import { unprintableErrors } from '../../areas/lettering';
import * as orders from '../../areas/orders';
import { followCorrection } from '../../areas/team-lists';
import { keepForOrder, receiveUpload } from '../../areas/uploads';
import type { Context } from '../../platform/context';
import { guardEdit } from '../../platform/edit-guard';
import { Refusal } from '../../platform/refusal';
import type { Shop, Transaction } from '../../platform/shop';
import {
  type AnswerEntry,
  type AnswerPlace,
  type Correctable,
  correctable,
  editableOf,
} from '../../views/orders/correctable';

export interface Correction extends AnswerPlace {
  version: string;
  /** `files` are the places, among the files sent, of those that replace the artwork. */
  entries: (AnswerEntry & { files: number[] })[];
}

type Entry = AnswerEntry & { uploads: Upload[] };

const NEEDS_A_LOOK = 'Some entries need another look.';

/** Changes what is to be made, and never what it cost. */
export async function correctOrder(shop: Shop, account: Account, correction: Correction, files: File[]): Promise<void> {
  const { id, group: position, unit, version } = correction;
  const entries = await withArtwork(shop, account, correction, files);
  await shop.transaction(async (tx) => {
    const order = await orders.lockOrder(tx, id);
    const found = await correctable(tx, order, correction);
    await guardEdit(tx, `order ${id}`, version, async () => editableOf(found.questions));

    const { entered, changes } = reread(tx, found, unit, entries);
    if (changes.length === 0) throw new Refusal('Nothing was changed.');
    const revision = await orders.raiseRevision(tx, id);
    const wearer = translator(kitText, tx.settings)('wearer');
    for (const { position: at, group, units } of correctedGroups(order.groups, position, entered, changes, wearer)) {
      refuseUnprintable(tx, group, units, changes, entries);
      await orders.rewriteDetails(tx, id, at, group);
      await outdateUnits(tx, { ...order, revision, groups: order.groups.with(at, group) }, at, units);
    }

    await keepForOrder(tx, id, uploadIds(entered));
    for (const { leaveBy } of found.today
      ? deadlinesOf(found.today.terms.form, entered, tx.settings.working_days)
      : []) {
      await orders.bringDispatchForward(tx, id, leaveBy);
    }
    await followCorrection(tx, order);
    for (const change of changes.filter(({ was, now }) => !(was ?? now)?.internal)) {
      const detail = sentence(found.group.name, change) + shippedBefore(order, position, change);
      const replaced = change.was?.uploads ?? [];
      await orders.recordEvent(tx, id, { actor: account.email, kind: 'corrected', value: '', detail, replaced });
    }
  });
}

/** Holds what was changed to the fonts that the group was sold with, whatever has become of its product. */
function refuseUnprintable(
  ctx: Context,
  group: OrderGroup,
  units: (number | null)[],
  changes: AnswerChange[],
  entries: Entry[],
): void {
  const changed = shownAnswersOf(group).filter(
    ({ fieldId, unit }) => units.includes(unit) && changes.some(({ now }) => now?.fieldId === fieldId),
  );
  for (const answer of changed) {
    const [error] = Object.values(unprintableErrors(ctx, group.lettering, [answer]));
    const index = entries.findIndex(({ fieldId }) => fieldId === answer.fieldId);
    if (error) throw index < 0 ? new Refusal(error) : new Refusal(NEEDS_A_LOOK, { [`entries.${index}`]: error });
  }
}

/** Takes the tick off what was made before the order's revision. A null number stands for the whole group. */
async function outdateUnits(
  tx: Transaction,
  order: Order,
  position: number,
  numbers: (number | null)[],
): Promise<void> {
  const { revision } = order;
  const group = order.groups[position];
  const apart = group !== undefined && keepsApart(group, order.groups);
  const units = order.units
    .filter((unit) => unit.group === position && isInJob(order, unit))
    .flatMap((unit) =>
      apart
        ? splitUnit(
            unit,
            Array.from({ length: unit.count }, () => 1),
          )
        : unit,
    )
    .map((unit) =>
      numbers.includes(null) || numbers.includes(unit.number)
        ? { ...unit, revision, made: unit.made && { ...unit.made, outdated: true } }
        : unit,
    );
  await orders.saveUnits(tx, order.id, units);
}

/** Files are checked and stored before the order is locked. Those of a refused correction expire. */
async function withArtwork(shop: Shop, account: Account, correction: Correction, files: File[]): Promise<Entry[]> {
  const { questions } = await correctable(shop, await orders.requireOrder(shop, correction.id), correction);
  const sender = { visitorId: account.visitorId, address: account.email };
  const entries: Entry[] = [];
  for (const [index, entry] of correction.entries.entries()) {
    const field = questions.find((question) => question.field?.id === entry.fieldId)?.field;
    const uploads: Upload[] = [];
    try {
      for (const file of entry.files.flatMap((at) => files[at] ?? [])) {
        if (field && takesFiles(field)) uploads.push(await receiveUpload(shop, sender, field, file));
      }
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(NEEDS_A_LOOK, { [`entries.${index}`]: error.message }) : error;
    }
    entries.push({ ...entry, uploads });
  }
  return entries;
}

/** Puts the changed entries through the field engine. An answer that was left alone is not held to newer rules. */
function reread(
  ctx: Context,
  { group, today, questions }: Correctable,
  unit: number | null,
  entries: Entry[],
): { entered: Group; changes: AnswerChange[] } {
  const entered = withEveryUnit(enteredGroup(group), unit);
  const answers = answersAt(entered, unit) ?? {};
  const sold = shownAnswersOf(group);
  const content = ({ text, options, other }: AnswerEntry) => JSON.stringify([text, options, other]);
  const edits = entries.flatMap((entry, index) => {
    const question = questions.find((each) => each.entry.fieldId === entry.fieldId);
    if (!question) throw new Refusal('That answer cannot be corrected.');
    const changed = entry.uploads.length > 0 || content(entry) !== content(question.entry);
    return changed ? [{ index, entry, field: question.field }] : [];
  });
  for (const { entry, field } of edits) answers[entry.fieldId] = answerOf(field, entry);

  const changes = edits.flatMap(({ entry, field }): AnswerChange[] => {
    const was = sold.find((answer) => answer.unit === unit && answer.fieldId === entry.fieldId);
    const text = answers[entry.fieldId]?.text;
    return field || !was ? [] : [{ was, now: text ? { ...was, text, color: null } : null }];
  });
  if (!today) return { entered, changes };

  const quote = quoteOn(ctx, today.terms, entered);
  const errors = edits.flatMap(({ entry, index }) => {
    const error = quote.errors[inputName(entry.fieldId, unit)];
    return error ? [[`entries.${index}`, error]] : [];
  });
  if (errors.length > 0) throw new Refusal(NEEDS_A_LOOK, Object.fromEntries(errors));
  const goods = ({ quantity, linked }: Quote) => JSON.stringify([quantity, linked]);
  if (goods(quote) !== goods(today.quote)) {
    throw new Refusal('This would change the goods or their number. Refund the order and take a new one instead.');
  }

  changes.push(...changesBetween(sold, today.quote.shownAnswers, quote.shownAnswers));
  // What is stored is the engine's clean answer, and nothing for a field that is now hidden.
  for (const { fieldId, unit: own } of changes.flatMap(({ was, now }) => now ?? was ?? [])) {
    if (edits.some(({ entry, field }) => !field && entry.fieldId === fieldId)) continue;
    const [stored = {}, clean] = [answersAt(entered, own), answersAt(quote.group, own)?.[fieldId]];
    if (clean) stored[fieldId] = clean;
    else delete stored[fieldId];
  }
  return { entered, changes };
}

/** A copy to write in, in which the unit's answers exist even if it had none. */
function withEveryUnit(group: Group, unit: number | null): Group {
  const { answers, lines } = structuredClone(group);
  if (unit === null) return { answers, lines };
  const filled = (line: Group['lines'][number]) =>
    Array.from({ length: line.quantity }, (_, at) => line.units[at] ?? {});
  return { answers, lines: lines.map((line) => ({ ...line, units: filled(line) })) };
}

function answerOf(field: Field | null, { text, options, other, uploads }: Entry): Answer {
  if (!field) return { text: cleanText(text, true) };
  if (takesFiles(field)) return { files: uploads };
  return valueType(field) === 'options' ? { options, ...(other.trim() && { other }) } : { text };
}

function sentence(product: string, { was, now }: AnswerChange): string {
  const { unit = null, label = '' } = now ?? was ?? {};
  const quoted = (answer: AnswerChange['was']) => (answer ? `“${answer.text}”` : 'nothing');
  return `${product}${unit === null ? '' : `, item ${unit}`}, ${label}: from ${quoted(was)} to ${quoted(now)}`;
}

/** An answer is stored once for all who share it, so only the history knows what those that have left bear. */
function shippedBefore({ units }: Order, position: number, { was, now }: AnswerChange): string {
  const number = (now ?? was)?.unit ?? null;
  const gone = units.filter(
    (unit) => unit.group === position && unit.shipmentId !== null && (number === null || number === unit.number),
  );
  if (gone.length === 0) return '';
  const numbers = gone.map((unit) => (unit.count > 1 ? `${unit.number}–${unit.number + unit.count - 1}` : unit.number));
  return `. Already shipped with ${was ? `“${was.text}”` : 'nothing'}: ${countOf(gone) > 1 ? 'items' : 'item'} ${numbers.join(', ')}`;
}
