import { itemName } from '~/core/cart/view';
import { groupBy } from '~/core/lists/group-by';
import { type Money, sum, toDecimal } from '~/core/money/money';
import { FULFILMENT_WORDS, METHOD_WORDS, PAYMENT_WORDS } from '~/core/office/order-words';
import { balanceDue } from '~/core/orders/balance';
import type { Order } from '~/core/orders/order';
import { countOf, isReplacement, unitKey } from '~/core/orders/units';
import type { ShownAnswer } from '~/core/pricing/model';
import { dayAt, wallClock } from '~/core/time/zone';
import { isOfChange } from '../../areas/orders';
import type { Context } from '../../platform/context';
import { csvOf } from '../../platform/csv';
import { type OrderQuery, ordersInBatches } from '../orders/search-orders';
import { CLUB_COLUMNS, type ClubCells, clubCells } from '../organiser/export-cells';
import { CHANGE_COLUMNS, changeCells } from './change-cells';
import { paymentLists } from './payment-lists';
import { type OrderRefunds, refundsOfOrders } from './refund-records';

type Rows = (string | number)[][];

const LEAD = ['Order', 'Placed', 'Status', 'Payment', 'Customer'];
export const ADDRESS: string[] = ['name', 'company', 'street', 'city', 'state', 'postcode', 'country'];

/** A row for each order, for the books and the carrier. */
export function ordersCsv(ctx: Context, query: OrderQuery): AsyncGenerator<string> {
  const header = [
    ...[...LEAD, 'E-mail', 'Phone', 'Payment method', 'Currency', 'Subtotal', 'Discount', 'Shipping', 'Tax'],
    ...['Tax included', 'Total', 'Refunded', 'Coupon', 'Delivery', 'Dispatch by', 'Note'],
    ...['Billing', 'Shipping'].flatMap((role) => ADDRESS.map((part) => `${role} ${part}`)),
    ...['Credited', 'Refunded tax', 'Total after refunds', 'Tax after refunds', 'Refund dates'],
    ...['Paid', 'Balance due', 'Payments', 'Removed tax', ...CHANGE_COLUMNS],
    ...['Purchase order', 'Deposit', 'Days to pay', 'Payment due', 'Tax exemption', ...CLUB_COLUMNS],
  ];
  async function* rows(): AsyncGenerator<Rows> {
    for await (const orders of ordersInBatches(ctx, query)) {
      const refundsOf = await refundsOfOrders(ctx, orders);
      const listPayments = await paymentLists(ctx, orders);
      const changed = await changeCells(ctx, orders);
      const ofClub = await clubCells(ctx, orders);
      yield orders.map((order) => {
        const { subtotal, discount, shipping, taxes, taxIncluded, total, coupon } = order.totals;
        const tax = sum(taxes.map(({ amount }) => amount));
        const refunded = refundsOf(order);
        return [
          ...[...lead(ctx, order), order.email, order.phone, METHOD_WORDS[order.paymentMethod], order.currency.code],
          ...amounts(order, subtotal, discount, shipping?.cost ?? 0, tax),
          taxIncluded ? 'yes' : 'no',
          ...amounts(order, total, sum(refunded.refunds.map(({ amount }) => amount))),
          ...[coupon ?? '', shipping?.label ?? '', order.dispatchOn ?? '', order.note],
          ...[order.billing, order.shipping].flatMap(addressCells),
          ...refundCells(ctx, order, refunded),
          ...[...amounts(order, order.received, balanceDue(order)), listPayments(order)],
          ...[...amounts(order, taxOf(refunded.credits.filter(isOfChange))), ...changed(order)],
          ...[order.purchaseOrder ?? '', ...(order.deposit ? amounts(order, order.deposit) : [''])],
          ...[order.payDays ?? '', order.dueOn ?? '', order.taxExemption ?? '', ...ofClub(order)],
        ];
      });
    }
  }
  return csvOf(header, rows());
}

/** A row for each personalised unit, each other line and each fee. An order's amounts add up to its subtotal. */
export function itemsCsv(ctx: Context, query: OrderQuery): AsyncGenerator<string> {
  async function* rows(): AsyncGenerator<Rows> {
    for await (const orders of ordersInBatches(ctx, query)) {
      const refundsOf = await refundsOfOrders(ctx, orders);
      const ofClub = await clubCells(ctx, orders);
      yield orders.flatMap((order) => itemRows(ctx, order, refundsOf(order), ofClub));
    }
  }
  const refunds = ['Refunded quantity', 'Refunded including tax', 'Refunded tax', 'Refund dates'];
  const changes = ['Replacements', 'Removed quantity', 'Removed including tax', 'Removed tax'];
  return csvOf(
    [
      ...LEAD,
      'Item',
      'SKU',
      'Quantity',
      'Personalisation',
      'Currency',
      'Amount',
      ...refunds,
      ...changes,
      ...CLUB_COLUMNS,
    ],
    rows(),
  );
}

function itemRows(ctx: Context, order: Order, { credits }: OrderRefunds, ofClub: ClubCells): Rows {
  const start = lead(ctx, order);
  const credited = groupBy(
    credits.flatMap(({ items, creditedAt, key }) =>
      items.map((item) => ({ ...item, creditedAt, isRemoved: isOfChange({ key }) })),
    ),
    ({ key }) => key,
  );
  const row = (
    name: string,
    sku: string,
    count: number | '',
    answers: ShownAnswer[],
    amount: Money,
    keys: string[],
    replacements: number | '',
  ) => {
    const off = keys.flatMap((key) => credited.get(key) ?? []);
    const [back, removed] = [off.filter(({ isRemoved }) => !isRemoved), off.filter(({ isRemoved }) => isRemoved)];
    const figures = (items: typeof off) => [
      count === '' ? '' : countOf(items),
      ...amounts(order, sum(items.map((item) => item.amount)), taxOf(items)),
    ];
    return [
      ...[...start, name, sku, count, answers.map(({ label, text }) => `${label}: ${text}`).join('\n')],
      ...[order.currency.code, ...amounts(order, amount), ...figures(back)],
      daysOf(
        ctx,
        back.map(({ creditedAt }) => creditedAt),
      ),
      ...[replacements, ...figures(removed)],
    ];
  };
  return order.groups.flatMap(({ name, answers: shared, lines, fees }, group) => {
    let numbered = 0;
    const copies = order.units.filter((unit) => unit.group === group && isReplacement(unit));
    const copiesIn = (first: number, count: number) =>
      sum(
        copies.map((copy) =>
          Math.max(0, Math.min(copy.number + copy.count, first + count) - Math.max(copy.number, first)),
        ),
      );
    const keysOf = (first: number, count: number) =>
      credited.size === 0 ? [] : Array.from({ length: count }, (_, at) => unitKey({ group, number: first + at }));
    // A charge that stands for all of a group's fees goes with the first.
    const feeKeys = (at: number) =>
      order.charges.flatMap((charge) => (charge.group === group && (charge.fee ?? 0) === at ? charge.key : []));
    return [
      ...lines.flatMap(({ choices, sku, answers, unitPrices }) => {
        const own = groupBy(answers, ({ unit }) => unit);
        return unitPrices.map(({ number, count, price }) => {
          const first = numbered + 1;
          numbered += count;
          const given = [...shared, ...(own.get(number) ?? [])];
          return row(
            itemName(name, choices),
            sku,
            count,
            given,
            price * count,
            keysOf(first, count),
            copiesIn(first, count),
          ).concat(ofClub(order, { group, first, count }));
        });
      }),
      ...fees.map(({ label, amount }, at) =>
        row(`${name}: ${label}`, '', '', [], amount, feeKeys(at), '').concat(
          ofClub(order, { group, first: 1, count: 0 }),
        ),
      ),
    ];
  });
}

function lead({ settings }: Context, { id, placedAt, fulfilment, payment, billing }: Order): Rows[number] {
  const placed = wallClock(placedAt, settings.time_zone).toISOString().slice(0, 16).replace('T', ' ');
  const name = `${billing.firstName} ${billing.lastName}`.trim();
  return [id, placed, FULFILMENT_WORDS[fulfilment], PAYMENT_WORDS[payment], name];
}

function amounts({ currency }: Order, ...all: Money[]): string[] {
  return all.map((amount) => toDecimal(amount, currency.decimals));
}

export function addressCells(address: Order['shipping']): string[] {
  if (!address) return ADDRESS.map(() => '');
  const { firstName, lastName, company, line1, line2, city, state, postcode, country } = address;
  const street = [line1, line2].filter(Boolean).join(', ');
  return [`${firstName} ${lastName}`.trim(), company, street, city, state, postcode, country];
}

/** The days, by the shop's clock, each once. */
function daysOf({ settings }: Context, instants: number[]): string {
  const days = instants.map((at) => dayAt(at, settings.time_zone));
  return [...new Set(days)].sort().join(', ');
}

function taxOf(parts: readonly { taxes: Money[] }[]): Money {
  return sum(parts.flatMap(({ taxes }) => taxes));
}

/** What a change removed is no refund, though money that went back for it is. */
function refundCells(ctx: Context, order: Order, { credits, refunds }: OrderRefunds): string[] {
  const tax = sum(order.totals.taxes.map(({ amount }) => amount));
  const own = credits.filter((credit) => !isOfChange(credit));
  const uncredited = refunds.filter(({ creditId }) => !own.some(({ id }) => id === creditId));
  return [
    ...amounts(order, order.credited, taxOf(own), order.totals.total - order.credited, tax - taxOf(credits)),
    daysOf(ctx, [...own.map(({ creditedAt }) => creditedAt), ...uncredited.map(({ at }) => at)]),
  ];
}
