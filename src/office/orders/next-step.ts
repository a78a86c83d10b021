import type { WorkOrder } from '~/core/orders/work';
import { isUnpaid, itemCount, jobParts } from '~/core/production/garments';

export type Step = 'pay' | 'make' | 'send';

/** What an order waits for, which is its screen's one main button. `mayPay` is whether that screen can record a payment. */
export function nextStep({ fulfilment, groups }: Pick<WorkOrder, 'fulfilment' | 'groups'>, mayPay: boolean): Step {
  if (fulfilment === 'waiting') return 'pay';
  const isPersonalised = jobParts(groups).some(
    ({ group, questions }) => group.answers.length > 0 || questions.length > 0,
  );
  if (fulfilment === 'ready' && isPersonalised) return 'make';
  const unpaid = itemCount(groups, isUnpaid);
  return unpaid > 0 && (mayPay || unpaid === itemCount(groups)) ? 'pay' : 'send';
}
