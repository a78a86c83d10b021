import type { ProofAnswer } from '~/core/approvals/proof-answer';
import type { Context } from '../../platform/context';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

export async function addProofAnswer(
  tx: Transaction,
  orderId: number,
  answer: Omit<ProofAnswer, 'id' | 'at'>,
): Promise<number> {
  const { id } = await db(tx)
    .insertInto('proof_answers')
    .values({ ...answer, order_id: orderId, at: tx.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Oldest first. */
export function proofAnswersOf(ctx: Context, orderId: number): Promise<ProofAnswer[]> {
  return db(ctx)
    .selectFrom('proof_answers')
    .select(['id', 'at', 'actor', 'name', 'answer', 'revision', 'count', 'note'])
    .where('order_id', '=', orderId)
    .orderBy('id')
    .execute();
}
