import { groupBy } from '~/core/lists/group-by';
import { allocate, type Money, sum, toDecimal } from '~/core/money/money';
import { spanOfDay } from '~/core/office/periods';
import type { Credit } from '~/core/orders/credit';
import type { Order } from '~/core/orders/order';
import { taxRowsOf, unitLabels } from '~/core/orders/refund-view';
import { chargeName } from '~/core/orders/unit-names';
import { wallClock } from '~/core/time/zone';
import { isOfChange } from '../../areas/orders';
import type { Context } from '../../platform/context';
import { csvOf } from '../../platform/csv';
import { type OrderQuery, ordersInBatches } from '../orders/search-orders';
import { type OrderRefunds, type Returned, refundsOfOrders } from './refund-records';

type Row = (string | number)[];

const HEADER = [
  ...['Date', 'Order', 'Customer', 'Credit', 'Kind', 'Item', 'SKU', 'Personalisation', 'Quantity', 'Currency'],
  ...['Net', 'Tax name', 'Tax rate', 'Tax', 'Amount', 'Money returned', 'Reason'],
];
const KINDS = { unit: 'Goods', fee: 'Fee', shipping: 'Shipping', goodwill: 'Goodwill' };

/**
 * A row for each item of a refund and each tax on it. An item's quantity and net stand in its first row only, so that
 * every column can be summed. The query's days are those of the refunds, not of their orders.
 */
export function refundsCsv(ctx: Context, { from, to, ...query }: OrderQuery): AsyncGenerator<string> {
  const zone = ctx.settings.time_zone;
  const span = {
    from: from ? spanOfDay(from, zone).from : 0,
    to: to ? spanOfDay(to, zone).to : Number.MAX_SAFE_INTEGER,
  };
  async function* rows(): AsyncGenerator<Row[]> {
    for await (const orders of ordersInBatches(ctx, { ...query, refundedIn: span })) {
      const refundsOf = await refundsOfOrders(ctx, orders);
      yield orders.flatMap((order) =>
        entriesOf(order, refundsOf(order))
          .filter(({ at }) => at >= span.from && at < span.to)
          .flatMap(({ at, rows }) => {
            const date = wallClock(at, zone).toISOString().slice(0, 16).replace('T', ' ');
            const customer = `${order.billing.firstName} ${order.billing.lastName}`.trim();
            return rows.map((row) => [date, order.id, customer, ...row]);
          }),
      );
    }
  }
  return csvOf(HEADER, rows());
}

function entriesOf(order: Order, { credits, refunds }: OrderRefunds): { at: number; rows: Row[] }[] {
  const forCredit = groupBy(refunds, ({ creditId }) => creditId);
  const credited = credits.map((credit) => {
    const own = forCredit.get(credit.id) ?? [];
    const returned = sum(own.map(({ amount }) => amount));
    const rows = creditRows(order, credit, Math.min(returned, credit.amount));
    if (own[0] && returned > credit.amount) rows.push(moneyRow(order, { ...own[0], amount: returned - credit.amount }));
    return { at: credit.creditedAt, rows };
  });
  const bare = (forCredit.get(null) ?? []).map((refund) => ({ at: refund.at, rows: [moneyRow(order, refund)] }));
  return [...credited, ...bare].sort((a, b) => a.at - b.at);
}

function creditRows(order: Order, { id, key, items, reason }: Credit, returned: Money): Row[] {
  const decimal = (amount: Money) => toDecimal(amount, order.currency.decimals);
  const labels = unitLabels(order);
  const parts = items.flatMap((item) => {
    const taxes = taxRowsOf(order, item.taxes);
    return (taxes.length > 0 ? taxes : [{ name: '', percent: '', amount: 0 }]).map((tax, at) => {
      const net = at === 0 ? item.amount - sum(item.taxes) : 0;
      return { item, tax, net, quantity: at === 0 && item.kind === 'unit' ? item.count : '', amount: net + tax.amount };
    });
  });
  const weights = parts.map(({ amount }) => Math.max(0, amount));
  const shares = returned > 0 ? allocate(returned, weights) : [];
  return parts.map(({ item, tax, net, quantity, amount }, at) => {
    const [label, charge] = [labels.get(item.key), order.charges.find((each) => each.key === item.key)];
    const name = charge ? chargeName(order, charge) : (label?.item ?? '');
    const kind = isOfChange({ key }) ? `${KINDS[item.kind]} removed` : KINDS[item.kind];
    return [
      ...[id, kind, name, label?.sku ?? '', label?.own ?? '', quantity, order.currency.code, decimal(net)],
      ...[tax.name, tax.percent, ...[tax.amount, amount, shares[at] ?? 0].map(decimal), reason],
    ];
  });
}

/** Money that went back without lowering the order's total, so it bears no tax. */
function moneyRow(order: Order, { amount, currency, isLoss, reason }: Returned): Row {
  const [nothing, returned] = [0, amount].map((each) => toDecimal(each, order.currency.decimals));
  const kind = isLoss ? 'Lost to a dispute' : 'Payment returned';
  return ['', kind, '', '', '', '', currency, nothing, '', '', nothing, nothing, returned, reason].map(String);
}
