import { itemName } from '~/core/cart/view';
import { groupBy } from '~/core/lists/group-by';
import { formatMoney, type Money } from '~/core/money/money';
import { type Order, orderPath } from '~/core/orders/order';
import { trackingText } from '~/core/orders/shipment';
import { unitsIn } from '~/core/orders/shipment-view';
import { discountRows, statementOf } from '~/core/orders/statement';
import { unitName } from '~/core/orders/unit-names';
import {
  countOf,
  isReplacement,
  OTHER_PRODUCT,
  takenOffAs,
  type Unit,
  type UnitState,
  unitKey,
  unitState,
} from '~/core/orders/units';
import { awaitsTransfer } from '~/core/payments/bank-transfer';
import type { ShownAnswer } from '~/core/pricing/model';
import type { Settings } from '~/core/settings/schema';
import { paperText } from '~/core/text/papers';
import { formatWallClock } from '~/core/time/format';
import { wallClock } from '~/core/time/zone';
import { describeOrder } from '~/server/areas/orders';
import { providers } from '~/server/areas/payments';
import type { Context } from '~/server/platform/context';
import type { ListedOrder } from '~/server/views/orders/list-orders';
import type { OrderRecord } from '~/server/views/orders/order-record';
import { creditLines } from './credit-lines';

export function orderTable(listed: ListedOrder[], settings: Settings): string {
  if (listed.length === 0) return 'No orders.';
  const rows = listed.map((order) => [
    `${order.id}`,
    when(order.placedAt, settings),
    formatMoney(order.total, order.currency),
    providers[order.paymentMethod].name,
    order.payment,
    order.fulfilment,
    order.flagged ? 'yes' : '',
    order.name,
  ]);
  const heading = ['Order', 'Placed', 'Total', 'Method', 'Payment', 'Fulfilment', 'Flagged', 'Name'];
  return printable(columns([heading, ...rows]));
}

export function orderSheet(
  { order, flags, payments, credits, refunds, disputes, history }: OrderRecord,
  ctx: Context,
): string {
  const money = (amount: Money) => formatMoney(amount, order.currency);
  const view = describeOrder(ctx, order);
  const { billing, shipping } = view;
  const { subtotal, coupon, shipping: delivery, taxes, taxIncluded, total } = view.totals;
  const at = (instant: number) => when(instant, ctx.settings);

  return printable([
    `Order ${order.id}: ${order.payment}, ${order.fulfilment}`,
    ...section(
      'Needs your attention',
      flags.map(({ detail }) => detail),
    ),
    ...section(
      'Details',
      columns(
        [
          ['Contact', [order.email, order.phone].filter(Boolean).join(', ')],
          ['Bill to', billing.join(', ')],
          ['Ship to', shipping?.join(', ') ?? ''],
          ['Dispatch on', order.dispatchOn ?? ''],
          ['Transfer by', (awaitsTransfer(order) && order.transferBy) || ''],
          ['Purchase order', order.purchaseOrder ?? ''],
          ['Deposit', order.deposit === undefined ? '' : money(order.deposit)],
          ['Payment due', order.dueOn ?? ''],
          ['Tax exemption', order.taxExemption ?? ''],
          ['Note', order.note],
          ["Shopper's link", orderPath(order)],
        ].filter(([, value]) => value),
      ),
    ),
    ...section('Goods', goods(order)),
    ...section('Items', columns(order.units.map((unit) => unitRow(order, unit)))),
    ...section(
      'Shipments',
      columns(
        order.shipments.map((shipment) => [
          `Id ${shipment.id}`,
          at(shipment.shippedAt),
          `${countOf(unitsIn(order, shipment.id))} of ${countOf(order.units)} items`,
          shipment.deliveredAt === null ? '' : `delivered ${at(shipment.deliveredAt)}`,
          trackingText(shipment),
        ]),
      ),
    ),
    ...section(
      'Totals',
      columns([
        ['Subtotal', money(subtotal)],
        ...discountRows(view.totals).map(({ phrase, amount }) => [
          phrase === 'waived' ? 'Waived' : `Coupon ${coupon}`,
          money(amount),
        ]),
        ...(delivery ? [[delivery.label, money(delivery.cost)]] : []),
        ...taxes.map(({ name, amount }) => [taxIncluded ? `${name} (included)` : name, money(amount)]),
        ['Total', money(total)],
        ...statementOf(view).map(({ kind, amount }) => [paperText.messages[kind], money(amount)]),
      ]),
    ),
    ...section(
      'Payments',
      columns(
        payments.map(({ createdAt, method, state, amount, currency, charge }) => [
          at(createdAt),
          providers[method].name,
          state,
          state === 'paid'
            ? formatMoney(
                amount,
                currency === order.currency.code
                  ? order.currency
                  : { ...order.currency, symbol: currency, position: 'right_space' },
              )
            : '',
          charge ?? '',
        ]),
      ),
    ),
    ...section(
      'Credits',
      credits.flatMap((credit) => [
        [credit.creditedAt === null ? 'Not confirmed yet' : at(credit.creditedAt), money(credit.amount), credit.reason]
          .filter(Boolean)
          .join('  '),
        ...creditLines(order, credit),
      ]),
    ),
    ...section(
      'Refunds',
      columns(refunds.map((refund) => [at(refund.createdAt), refund.state, money(refund.amount), refund.reason])),
    ),
    ...section(
      'Disputes',
      columns(disputes.map((each) => [at(each.openedAt), each.kind, each.state, money(each.amount), each.reference])),
    ),
    ...section(
      'History',
      columns(history.map((event) => [at(event.at), event.actor, `${event.kind} ${event.value}`, event.detail])),
    ),
  ]);
}

function goods({ groups, currency }: Order): string[] {
  return groups.flatMap(({ name, answers, lines, fees }) => [
    ...lines.flatMap(({ id, quantity, choices, sku, total, answers: own, unitPrices }) => [
      `Line ${id}: ${quantity} × ${itemName(name, choices)}${sku && ` (${sku})`}  ${formatMoney(total, currency)}`,
      ...unitLines(own, unitPrices),
    ]),
    ...(answers.length + fees.length > 0 ? sharedHeading(lines) : []),
    ...answers.map(answerLine),
    ...fees.map(({ label, amount }) => `    ${label}  ${formatMoney(amount, currency)}`),
  ]);
}

/** Without it, what a group shares would read as the last player's. */
function sharedHeading(lines: Order['groups'][number]['lines']): string[] {
  const ids = lines.map(({ id }) => id).sort((a, b) => a - b);
  const [first = 0, last = 0] = [ids[0], ids.at(-1)];
  if (ids.length > 1)
    return [`For all of lines ${last - first < ids.length ? `${first} to ${last}` : ids.join(', ')}:`];
  return lines.some(({ answers }) => answers.length > 0) ? [`For all of line ${last}:`] : [];
}

/** Named as `--items` takes it. */
function unitRow(order: Order, unit: Unit): string[] {
  const { lineId, number, count, shipmentId, made } = unit;
  const state = unitState(order, unit);
  const notes = [
    shipmentId !== null && `shipment ${shipmentId}`,
    takenOffAs(order, unit),
    unit.remakeOf !== undefined &&
      (isReplacement(unit) && unit.remakeOf !== OTHER_PRODUCT ? `remake of item ${unit.remakeOf}` : 'remake'),
    unit.awaitsPayment && 'waits for a change to be paid',
    state === 'to-make' && made?.outdated && 'corrected after it was made',
  ];
  return [
    count > 1 ? `${lineId}:${count}` : `${lineId}#${number}`,
    state,
    notes.filter(Boolean).join(', '),
    unitName(order, unit),
  ];
}

/** For `--json`, so that no script has to work them out. */
export function unitsWithStates(order: Order): (Unit & { key: string; state: UnitState })[] {
  return order.units.map((unit) => ({ ...unit, key: unitKey(unit), state: unitState(order, unit) }));
}

/** A unit that was left blank says so, where another of its line was not. */
function unitLines(answers: ShownAnswer[], units: { number: number | null }[]): string[] {
  if (answers.length === 0) return [];
  const byUnit = groupBy(answers, ({ unit }) => unit);
  const numbers = new Set([...units.flatMap(({ number }) => number ?? []), ...byUnit.keys()]);
  return [...numbers].flatMap((number) => byUnit.get(number)?.map(answerLine) ?? `    Item ${number}: Left blank`);
}

function answerLine({ unit, label, text }: ShownAnswer): string {
  return `    ${unit === null ? '' : `Item ${unit}, `}${label}: ${text}`;
}

function when(instant: number, { time_zone }: Settings): string {
  return formatWallClock(wallClock(instant, time_zone), 'Y-m-d H:i', 'en');
}

function section(title: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ['', title, ...lines.map((line) => `  ${line}`)];
}

function columns(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, index) =>
    rows.reduce((most, row) => Math.max(most, row[index]?.length ?? 0), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, index) => cell.padEnd(widths[index] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

/** What a shopper typed must not be able to steer the terminal, or pass for a line of ours. */
export function printable(lines: string[]): string {
  return lines.map((line) => line.replace(/[\p{Cc}\p{Bidi_Control}]+/gu, ' ')).join('\n');
}
