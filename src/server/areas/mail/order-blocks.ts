import { isTeam, teamTable } from '~/core/cart/team';
import { answersByUnit } from '~/core/cart/unit-answers';
import type { GroupView, LineView } from '~/core/cart/view';
import { pictureUrl } from '~/core/catalog/picture';
import { type Currency, formatMoney, type Money, sum } from '~/core/money/money';
import { type CreditMarks, creditMarks } from '~/core/orders/credit-marks';
import { dispatchWords, payByWords } from '~/core/orders/dispatch-terms';
import type { Order } from '~/core/orders/order';
import { methodOf } from '~/core/orders/payment-methods';
import { handoverPhrase, pickupPlace } from '~/core/orders/shopper-words';
import { discountRows, statementForShopper } from '~/core/orders/statement';
import { isInHouse } from '~/core/orders/states';
import type { OrderView } from '~/core/orders/views';
import { transferPhrase } from '~/core/payments/bank-transfer';
import { dueWords, termsFacts } from '~/core/payments/terms-words';
import type { ShownAnswer } from '~/core/pricing/model';
import type { Settings } from '~/core/settings/schema';
import { taxLabel } from '~/core/tax/label';
import { cartText } from '~/core/text/cart';
import { cartEditText } from '~/core/text/cart-edit';
import { checkoutText } from '~/core/text/checkout';
import { clubText } from '~/core/text/clubs';
import { mailText } from '~/core/text/mail';
import { paperText } from '~/core/text/papers';
import { paymentsText } from '~/core/text/payments';
import { refundsText } from '~/core/text/refunds';
import { termsText } from '~/core/text/terms';
import { translator } from '~/core/text/wording';
import { formatWallClock } from '~/core/time/format';
import { wallClock } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { describeOrder } from '../orders';
import { approvalBlocks } from './approval-blocks';
import type { Block, Fact, Item } from './letter';

/** Not every mail program shows WebP. */
export function thumbnail(line: LineView | undefined): string | null {
  return line?.picture ? pictureUrl(line.picture, 160, 'jpg') : null;
}

/** The whole order. The owner also gets the SKUs, and the answers that are for staff. */
export function orderBlocks(ctx: Context, order: Order, reader: 'shopper' | 'owner'): Block[] {
  const view = describeOrder(ctx, order);
  const groups = reader === 'owner' ? order.groups : view.groups;
  const say = translator(refundsText, ctx.settings);
  const items = groups.flatMap((group, at) =>
    itemsOf(ctx, view, group, reader === 'owner', creditMarks(view, at, say)),
  );
  return [{ type: 'items', items }, totalsOf(ctx, view), { type: 'facts', facts: factsOf(ctx, view) }];
}

/** What the shopper has yet to do, and what the products' own notes say. `isNamed` is for a letter that has just given the balance. */
export function nextSteps(ctx: Context, order: Order, isNamed = false): Block[] {
  const say = translator(checkoutText, ctx.settings);
  // Mail leaves the machine, at whatever address the order was placed.
  const view = describeOrder({ ...ctx, withholdsDemo: true }, order);
  const { id, toPay, balancePath, bankDetails, transferBy, purchaseNotes } = view;
  const total = formatMoney(view.asked, order.currency);
  const blocks: Block[] = purchaseNotes.map((text) => ({ type: 'quote', text }));
  if (balancePath) {
    const text = translator(paymentsText, ctx.settings)('payBalance', { due: total });
    blocks.unshift({ type: 'button', text, href: balancePath });
  }
  if (toPay === 'on-delivery') blocks.unshift({ type: 'quote', text: say(handoverPhrase(view), { total }) });
  if (toPay === 'by-transfer') {
    if (transferBy) blocks.unshift({ type: 'text', text: say('transferBy', { date: transferBy }) });
    blocks.unshift({
      type: 'panel',
      title: say('transferTitle'),
      text: say(transferPhrase(view), { total }),
      facts: [
        ...bankDetails.map(({ label, value }): Fact => [label, value]),
        [say('reference'), say('referenceValue', { number: id })],
      ],
    });
  }
  if (order.store && order.isGathering) {
    blocks.push({ type: 'text', text: translator(clubText, ctx.settings)('madeTogether', { club: order.store.name }) });
  }
  const text = dueWords(view, translator(termsText, ctx.settings), isNamed);
  const due: Block[] = text ? [{ type: 'text', text }] : [];
  const approval = approvalBlocks(ctx, order);
  return [...(isNamed ? [...due, ...approval] : [...approval, ...due]), ...blocks];
}

function itemsOf(
  { settings }: Context,
  { currency }: OrderView,
  group: GroupView,
  withSku: boolean,
  marks: CreditMarks | null,
): Item[] {
  const say = translator(cartText, settings);
  const signed = (amount: Money) => `${amount > 0 ? '+' : ''}${formatMoney(amount, currency)}`;
  const fact = ({ label, text, charge, fee }: ShownAnswer): Fact => {
    const charges = [charge !== 0 && signed(charge), fee !== 0 && say('once', { amount: signed(fee) })].filter(Boolean);
    return [label, text, charges.length > 0 ? ` (${charges.join(', ')})` : ''];
  };
  if (isTeam(group)) return [teamItem(settings, currency, group, group.answers.map(fact), withSku, marks)];
  const blank = translator(cartEditText, settings)('blank');

  return group.lines.map((line, index) => {
    // As on the order's page, what the group shares is shown, and charged, with its first line.
    const [answers, fees] = index === 0 ? [[...group.answers, ...line.answers], group.fees] : [line.answers, []];
    return {
      name: group.name,
      picture: thumbnail(line),
      amount: formatMoney(line.total + sum(fees.map(({ amount }) => amount)), currency),
      about: [
        line.choices.map(({ name, value }) => `${name}: ${value}`).join(' · '),
        say('quantityIs', { count: line.quantity }),
        withSku && line.sku ? translator(mailText, settings)('sku', { sku: line.sku }) : '',
        line.backordered ? say('backorder') : '',
        marks?.summary ?? '',
      ].filter(Boolean),
      answers: answersByUnit(answers, line.quantity).map(([unit, own]) => {
        const title = unit === null ? '' : say('unit', { number: unit }) + markOf(marks, unit);
        return own.length > 0 ? { title, facts: own.map(fact) } : { title: '', facts: [[title, blank]] };
      }),
      links: [],
    };
  });
}

function markOf(marks: CreditMarks | null, unit: number): string {
  return marks?.numbers.has(unit) ? ` (${marks.markOf(unit)})` : '';
}

/** A line for each player, under their size, so that a mail about hundreds is not cut short by its reader's program. */
function teamItem(
  settings: Settings,
  currency: Currency,
  group: GroupView,
  shared: Fact[],
  withSku: boolean,
  marks: CreditMarks | null,
): Item {
  const say = translator(cartText, settings);
  const { count, common, sizes, columns, players } = teamTable(group);
  const blank = translator(cartEditText, settings)('blank');
  const bySize = sizes.map(({ name, line, count }) => ({
    title: [
      name && say('sizeCount', { size: name, count }),
      withSku && line.sku && translator(mailText, settings)('sku', { sku: line.sku }),
      line.backordered && say('backorder'),
    ]
      .filter(Boolean)
      .join(' · '),
    facts: players
      .filter((player) => player.size === name && columns.length > 0)
      .map(
        ({ unit, cells }): Fact => [
          say('unit', { number: unit }),
          (cells.some(Boolean) ? cells.map((cell) => cell?.text ?? '–').join(' · ') : blank) + markOf(marks, unit),
        ],
      ),
  }));
  return {
    name: group.name,
    picture: thumbnail(group.lines[0]),
    amount: formatMoney(group.total, currency),
    about: [
      common.map(({ name, value }) => `${name}: ${value}`).join(' · '),
      say('quantityIs', { count }),
      marks?.summary ?? '',
    ].filter(Boolean),
    answers: [{ title: '', facts: shared }, ...bySize],
    links: [],
  };
}

function totalsOf({ settings }: Context, order: OrderView): Block {
  const { totals, currency } = order;
  const say = translator(checkoutText, settings);
  const money = (amount: Money) => formatMoney(amount, currency);
  const { subtotal, coupon, shipping, taxIncluded, total } = totals;
  const rows: Fact[] = [[say('subtotal'), money(subtotal)]];
  for (const { phrase, amount } of discountRows(totals))
    rows.push([say(phrase, { code: coupon ?? '' }), money(amount)]);
  if (shipping) rows.push([shipping.label, shipping.cost === 0 ? say('free') : money(shipping.cost)]);
  if (totals.exempt === 0) rows.push([say('taxRow'), say('exempt')]);
  const taxes = totals.taxes.map(({ name, percent, amount }): Fact => {
    const tax = taxLabel({ name, percent }, say, currency.decimalSeparator);
    return [taxIncluded ? say('taxIncluded', { tax }) : tax, money(amount)];
  });
  const [before, after] = taxIncluded ? [rows, taxes] : [[...rows, ...taxes], []];
  const paper = translator(paperText, settings);
  const statement = statementForShopper(order).map(({ kind, amount }): Fact => [paper(kind), money(amount)]);
  return { type: 'totals', rows: before, total: [say('total'), money(total)], after: [...after, ...statement] };
}

export function factsOf({ settings }: Context, order: OrderView): Fact[] {
  const say = translator(checkoutText, settings);
  const date = (wall: Date) => formatWallClock(wall, settings.date_format, settings.language);
  const { paymentMethod, dispatchOn, fulfilment } = order;
  const pickup = Boolean(order.totals.shipping?.pickup);
  const wait = order.afterPayment ?? null;
  const delivery = (day: string) =>
    `${dispatchWords(wait ?? day, pickup, say, settings)}\n${payByWords(wait, say, settings)}`.trim();
  const underWay = isInHouse(fulfilment);
  const facts: Fact[] = [
    [say('shipping'), order.shipping?.join('\n') ?? ''],
    [say('pickup'), pickupPlace(order, say('pickup'))],
    [say('billingAddress'), order.billing.join('\n')],
    [say('date'), date(wallClock(order.placedAt, settings.time_zone))],
    [say('paymentMethod'), say(methodOf(paymentMethod).label)],
    ...termsFacts(order, translator(termsText, settings)),
    [say('contact'), `${order.email}\n${order.phone}`.trim()],
    [say('delivery'), dispatchOn && underWay ? delivery(dispatchOn) : ''],
    [say('note'), order.note],
  ];
  return facts.filter(([, value]) => value !== '');
}
