import type { FulfilmentState } from '~/core/orders/states';

/** For owners and staff, who can open the papers and files of any order. */
export const STOP_WARNINGS: Partial<Record<FulfilmentState, string>> = {
  waiting: 'Awaiting payment or on hold. Do not make it yet.',
  approval: 'The proof is not approved. Do not make it yet.',
  gathering: 'Its club store has not closed. Do not make it yet.',
  cancelled: 'Cancelled. Do not make it.',
};
