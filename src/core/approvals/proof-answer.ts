import type { ProofSide } from '../lettering/proof';
import type { ShownAnswer } from '../pricing/model';

export const PROOF_LIMITS = { name: 200, note: 2000 } as const;

/** What a customer said to a proof, or staff on their behalf. */
export interface ProofAnswer {
  id: number;
  at: number;
  /** `shopper`, or the member of staff who took it down. */
  actor: string;
  /** Of whoever gave it. */
  name: string;
  answer: 'approved' | 'declined';
  /** The order's, as they saw it. */
  revision: number;
  /** How many garments it was for. */
  count: number;
  note: string;
}

export type GivenAnswer = Pick<ProofAnswer, 'name' | 'answer' | 'revision' | 'note'>;

export interface ProofGarment {
  number: number;
  count: number;
  /** Such as "Navy, M". */
  choices: string;
  answers: ShownAnswer[];
  sides: ProofSide[];
}

/** The page on which a customer approves a proof. */
export interface ProofPage {
  orderId: number;
  orderPath: string;
  path: string;
  /** Where they can correct it themselves, if they can. */
  changePath: string | null;
  revision: number;
  state: 'awaited' | 'declined' | 'approved' | 'unasked' | 'cancelled';
  /** How many garments wait, on all pages. */
  count: number;
  /** What is asked of the customer, in words. */
  request: string | null;
  groups: { position: number; name: string; answers: ShownAnswer[]; garments: ProofGarment[] }[];
  page: number;
  pages: number;
  last: Pick<ProofAnswer, 'at' | 'name' | 'answer' | 'note'> | null;
  suggestedName: string;
}

/** How an order's proof stands, for staff. */
export interface ApprovalFile {
  awaited: number;
  declined: number;
  /** How many garments approval could still be asked for. */
  unasked: number;
  path: string;
  revision: number;
  /** Oldest first. */
  answers: ProofAnswer[];
}
