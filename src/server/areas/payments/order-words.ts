import { type Money, sum } from '~/core/money/money';
import type { Order } from '~/core/orders/order';
import { depositDue } from '~/core/payments/terms';
import type { Settings } from '~/core/settings/schema';
import { paymentsText } from '~/core/text/payments';
import { translator } from '~/core/text/wording';

/** "Kitroom order #12", or the same after "Deposit for" or "Balance of" */
export function orderName(settings: Settings, order: Order, asked: Money): string {
  const { id, totals } = order;
  const part = asked === depositDue(order) ? 'depositName' : 'balanceName';
  const phrase = asked === totals.total ? 'orderName' : part;
  return translator(paymentsText, settings)(phrase, { shop: clipped(settings.shop_name, 100), number: id });
}

/** "12 × Jersey, 1 × Ball". What is printed on them is no business of the provider's. */
export function orderSummary({ groups }: Order, most: number): string {
  const named = groups.map(({ name, lines }) => `${sum(lines.map(({ quantity }) => quantity))} × ${name}`);
  return clipped(named.join(', '), most);
}

/** Never cuts a character in half, which a provider would refuse. */
export function clipped(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
