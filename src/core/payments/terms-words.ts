import { formatMoney } from '../money/money';
import type { OrderView } from '../orders/views';
import type { TermsPhrase } from '../text/terms';
import type { Say } from '../text/wording';

/** What a bookkeeper looks for on an order's page, its mail and its invoice. */
export function termsFacts({ terms, currency }: OrderView, say: Say<TermsPhrase>): [label: string, value: string][] {
  const { purchaseOrder = '', deposit, payDays, dueOn = '', taxExemption = '' } = terms;
  const facts: [string, string][] = [
    [say('purchaseOrder'), purchaseOrder],
    [say('deposit'), deposit === undefined ? '' : formatMoney(deposit, currency)],
    [say('terms'), payDays === undefined ? '' : say('payDays', { count: payDays })],
    [say('dueOn'), dueOn],
    [say('taxExemption'), taxExemption],
  ];
  return facts.filter(([, value]) => value !== '');
}

/** What is to be paid next, and by when. `isNamed` is for where the sentence before has given the balance. */
export function dueWords(order: OrderView, say: Say<TermsPhrase>, isNamed = false): string {
  const { terms, asked, balanceDue, currency } = order;
  if (!terms.isAsking) return '';
  const values = { amount: formatMoney(asked, currency), date: terms.dueOn ?? '' };
  if (terms.isOverdue) return say(isNamed && !terms.isDepositDue ? 'wasDueOn' : 'overdue', values);
  if (terms.isDepositDue) {
    const rest = balanceDue > asked ? say('restLater', { amount: formatMoney(balanceDue - asked, currency) }) : '';
    const start = say(terms.awaitsProof ? 'startsOnDepositAndProof' : 'startsOnDeposit');
    return `${say(terms.dueOn ? 'depositDueBy' : 'depositDue', values)} ${start} ${rest}`.trim();
  }
  const due = terms.dueOn ? say(isNamed ? 'payBy' : 'dueBy', values) : isNamed ? '' : say('due', values);
  return `${due} ${terms.holdsGoods ? say('beforeLeaving') : ''}`.trim();
}
