import type { Generated } from 'kysely';
import type { ProofAnswer } from '~/core/approvals/proof-answer';
import { type Access, access } from '../../platform/db/access';

interface OwnTables {
  proof_answers: Omit<ProofAnswer, 'id'> & { id: Generated<number>; order_id: number };
}

declare module '../../platform/db/tables' {
  interface Tables extends OwnTables {}
}

export const db: Access<keyof OwnTables> = access;
