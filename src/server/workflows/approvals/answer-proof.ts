import { unapproved } from '~/core/approvals/approval';
import { type GivenAnswer, PROOF_LIMITS, type ProofAnswer } from '~/core/approvals/proof-answer';
import { listUnits } from '~/core/orders/unit-names';
import { countOf } from '~/core/orders/units';
import { DAY } from '~/core/time/zone';
import { addProofAnswer, proofAnswersOf } from '../../areas/approvals';
import * as orders from '../../areas/orders';
import * as outbox from '../../platform/outbox';
import { type RateLimit, withinRate } from '../../platform/rate-limit';
import type { Shop } from '../../platform/shop';
import { refreshOrder } from '../fulfilment/refresh-order';
import { isHandedOut, setApproval } from './set-approval';

/** Each one is a mail to the owner. */
const REQUESTS: RateLimit = { name: 'ask for changes to a proof', most: 10, windowMs: DAY };

export type AnswerOutcome =
  | ProofAnswer['answer']
  | 'nothingWaits'
  | 'stale'
  | 'nameMissing'
  | 'nameTooLong'
  | 'noteMissing'
  | 'noteTooLong'
  | 'tooOften';

/** Takes an answer for all the garments that wait, and only at the revision that was seen. A repeat gets the first outcome. */
export async function answerProof(
  shop: Shop,
  orderId: number,
  actor: string,
  given: GivenAnswer,
): Promise<AnswerOutcome> {
  const { answer, revision } = given;
  const [name, note] = [given.name.trim(), given.note.trim()];
  if (name === '') return 'nameMissing';
  if (name.length > PROOF_LIMITS.name) return 'nameTooLong';
  if (answer === 'declined' && note === '') return 'noteMissing';
  if (note.length > PROOF_LIMITS.note) return 'noteTooLong';

  return shop.transaction(async (tx) => {
    const order = await orders.lockOrder(tx, orderId);
    const waiting = unapproved(order);
    const last = (await proofAnswersOf(tx, orderId)).at(-1);
    const isAnswered = !waiting.some(({ approval }) => approval === 'awaited');
    const isSame = last?.answer === answer && last.revision === revision && last.name === name && last.note === note;
    if (isAnswered && isSame) return answer;
    // An order that was erased a moment ago must not get a person's name again.
    if (waiting.length === 0 || !order.email) return 'nothingWaits';
    if (revision !== order.revision) return 'stale';
    if (answer === 'declined' && !(await withinRate(tx, REQUESTS, `${orderId}`))) return 'tooOften';

    await setApproval(tx, order, waiting, answer, answer === 'approved' && isHandedOut(order));
    const answerId = await addProofAnswer(tx, orderId, {
      actor,
      name,
      answer,
      revision,
      note,
      count: countOf(waiting),
    });
    const said = `${name}, revision ${revision}${note && `: “${note}”`}`;
    const detail = answer === 'approved' ? `${said}\n${listUnits(order, waiting)}` : said;
    await orders.recordEvent(tx, orderId, { actor, kind: 'approval', value: answer, detail });
    if (answer === 'declined') {
      await orders.flagOrder(tx, orderId, {
        reason: 'proof-declined',
        detail: 'The customer has asked for changes to the proof.',
      });
    }
    await refreshOrder(tx, orderId, { actor });
    if (answer === 'approved') await outbox.add(tx, { kind: 'proof-approved', orderId, answerId });
    if (actor === 'shopper') await outbox.add(tx, { kind: 'proof-answered', orderId, answerId });
    return answer;
  });
}
