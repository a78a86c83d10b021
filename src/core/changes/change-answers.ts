import type { Answers } from '../fields/answers';
import { cleanText } from '../fields/clean';
import type { FieldForm } from '../fields/model';
import type { OrderGroup } from '../orders/order';
import type { PriceRow, ShownAnswer } from '../pricing/model';
import { totalOf } from '../pricing/rows';
import type { Reading } from './quote-rows';
import { sameAnswer, sameWording } from './same';

/** What an edit does to the shared answers, or to one row's. */
export interface AnswerChanges {
  /** What to store. An answer that was left alone stays as it is, whatever today's rules make of it. */
  entered: Answers;
  /** By field id: the answer as it is now shown, null for none, or its new text where only that is left of the field. */
  shown: Map<string, ShownAnswer | string | null>;
}

export function answerChanges(
  stored: Answers,
  { answers: asked, edited }: { answers: Answers; edited: readonly string[] },
  before: Reading | undefined,
  after: Reading | undefined,
): AnswerChanges {
  const entered = { ...stored };
  const shown: AnswerChanges['shown'] = new Map();
  for (const id of Object.keys({ ...before?.answers, ...after?.answers })) {
    const clean = after?.answers[id];
    if (sameAnswer(before?.answers[id], clean)) continue;
    if (clean) entered[id] = clean;
    else delete entered[id];
  }
  const find = (reading: Reading | undefined, id: string) => reading?.shown.find(({ fieldId }) => fieldId === id);
  for (const { fieldId } of [...(after?.shown ?? []), ...(before?.shown ?? [])]) {
    const now = find(after, fieldId);
    if (!sameWording(find(before, fieldId), now)) shown.set(fieldId, now ?? null);
  }
  for (const id of edited) {
    if (!stored[id]?.text || before?.visible.has(id) || after?.visible.has(id)) continue;
    const text = cleanText(asked[id]?.text, true);
    shown.set(id, text || null);
    if (text) entered[id] = { text };
    else delete entered[id];
  }
  return { entered, shown };
}

/** Whether a group shows an answer. Each of a kit's shows only what its own garment needs. */
export function shows({ kit }: OrderGroup, { fieldId, goods }: ShownAnswer): boolean {
  return !kit || (kit.fieldIds.includes(fieldId) && (!goods || kit.leads));
}

export function chargeIn(rows: readonly PriceRow[], id: string): number {
  return totalOf(rows.filter(({ kind, fieldId }) => fieldId === id && (kind === 'option' || kind === 'rule')));
}

export interface ShownChange {
  was: ShownAnswer | undefined;
  now: ShownAnswer | undefined;
}

/** The answers of a group, or of one of its units, with these changes; and those that really differ there. */
export function withChanges(
  group: OrderGroup,
  sold: readonly ShownAnswer[],
  unit: number | null,
  { shown }: AnswerChanges,
  form: FieldForm | undefined,
): { answers: ShownAnswer[]; changes: ShownChange[] } {
  const answers = [...sold];
  const changes: ShownChange[] = [];
  const placeOf = (id: string) => form?.fields.findIndex((field) => field.id === id) ?? -1;
  for (const [id, read] of shown) {
    const at = answers.findIndex(({ fieldId }) => fieldId === id);
    const was = answers[at];
    const worded = typeof read === 'string' ? was && { ...was, text: read, color: null } : (read ?? undefined);
    const now = worded && { ...worded, unit, charge: was?.charge ?? 0, fee: was?.fee ?? 0 };
    if (sameWording(was, now) || (now && !was && !shows(group, now))) continue;
    changes.push({ was, now });
    const next = answers.findIndex(({ fieldId }) => placeOf(fieldId) > placeOf(id));
    answers.splice(was ? at : next < 0 ? answers.length : next, was ? 1 : 0, ...(now ? [now] : []));
  }
  return { answers, changes };
}
