import type { WorkOrder } from '~/core/orders/work';
import { isUnapproved, isUnpaid, itemCount, jobParts } from '~/core/production/garments';

export type Step = 'pay' | 'approve' | 'make' | 'send';

/** What an order waits for, which is its screen's one main button. `mayPay` and `mayApprove` say what that screen can record. */
export function nextStep(
  { fulfilment, groups }: Pick<WorkOrder, 'fulfilment' | 'groups'>,
  mayPay: boolean,
  mayApprove = false,
): Step {
  if (fulfilment === 'waiting') return 'pay';
  if (itemCount(groups, isUnapproved) > 0 && (mayApprove || fulfilment === 'approval')) return 'approve';
  const isPersonalised = jobParts(groups).some(
    ({ group, questions }) => group.answers.length > 0 || questions.length > 0,
  );
  if (fulfilment === 'ready' && isPersonalised) return 'make';
  const unpaid = itemCount(groups, isUnpaid);
  return unpaid > 0 && (mayPay || unpaid === itemCount(groups)) ? 'pay' : 'send';
}
