import type { Address } from '~/core/address/address';
import { addressLines } from '~/core/address/conventions';
import { unapproved } from '~/core/approvals/approval';
import { balanceDue } from '~/core/orders/balance';
import { forShopper, type Order } from '~/core/orders/order';
import { waitOf } from '~/core/orders/order-wait';
import { BANK_TRANSFER, isSwitchedOn, methodOf } from '~/core/orders/payment-methods';
import { describeShipments } from '~/core/orders/shipment-view';
import { isInHouse } from '~/core/orders/states';
import { isInJob, takenOffAs, unitKey } from '~/core/orders/units';
import type { OrderView, TermsView } from '~/core/orders/views';
import { awaitsTransfer } from '~/core/payments/bank-transfer';
import { askedPath, awaitsPayment, isOwing, payPageMethods, payPath } from '~/core/payments/pay-page';
import { amountAsked, depositDue } from '~/core/payments/terms';
import { formatWallClock } from '~/core/time/format';
import { dayAt } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { ownBankDetails } from '../demo-data';
import { countryName } from '../geography';
import { unprintableWarnings } from '../lettering';

/** An order as its shopper may see it. */
export function describeOrder(ctx: Context, order: Order): OrderView {
  const { settings, withholdsDemo } = ctx;
  const { id, placedAt, email, phone, note, paymentMethod, payment, fulfilment, dispatchOn, currency } = order;
  // A rate that a new address has left keeps its place on the order, at nothing.
  const totals = { ...order.totals, taxes: order.totals.taxes.filter(({ amount }) => amount !== 0) };
  const lines = (address: Address) => addressLines(address, countryName(address.country, settings.language));
  const creditedUnits = order.units
    .filter(({ creditId }) => creditId !== null)
    .map(({ group, number, count }) => ({ group, number, count }));
  const confirmed = fulfilment !== 'waiting' && fulfilment !== 'cancelled';
  const bankDetails = withholdsDemo ? ownBankDetails(settings.bank_details) : settings.bank_details;
  const { received, refunded, credited } = order;
  const toPay = howToPay(settings, order);
  const keptUntil = (awaitsTransfer(order) && order.transferBy) || null;
  const wait = waitOf(ctx.now(), order, settings, keptUntil);
  return {
    ...{ id, placedAt, email, phone, note, paymentMethod, payment, fulfilment, dispatchOn, currency, totals },
    firstName: order.billing.firstName,
    billing: lines(order.billing),
    shipping: order.shipping && lines(order.shipping),
    groups: order.groups.map((group, position) => {
      const credited = group.lettering ? creditedUnits.filter((unit) => unit.group === position) : [];
      const warnings = isInHouse(fulfilment) ? unprintableWarnings(ctx, { ...group, credited }) : [];
      return {
        ...forShopper(group),
        ...(credited.length > 0 && { credited }),
        ...(warnings.length > 0 && { warnings }),
      };
    }),
    creditedUnits,
    removedUnits: order.units.filter((unit) => takenOffAs(order, unit) === 'removed').map(unitKey),
    ...describeShipments(order),
    purchaseNotes: confirmed ? [...new Set(order.groups.map(({ purchaseNote }) => purchaseNote))].filter(Boolean) : [],
    ...{ received, refunded, credited, balanceDue: balanceDue(order), asked: amountAsked(order), toPay },
    terms: describeTerms(ctx, order),
    bankDetails: toPay === 'by-transfer' ? bankDetails : [],
    transferBy: keptUntil && written(settings, keptUntil),
    ...(wait && { afterPayment: wait }),
    payPath: awaitsPayment(order) ? payPath(order) : null,
    balancePath:
      isOwing(order) && payPageMethods(settings, order).some(({ paid }) => paid === 'online') ? askedPath(order) : null,
  };
}

function howToPay(settings: Context['settings'], order: Order): OrderView['toPay'] {
  if (order.fulfilment === 'cancelled' || (order.payment !== 'unpaid' && !isOwing(order))) return null;
  const { paid } = methodOf(order.paymentMethod);
  if (paid === 'by-transfer' || (paid === 'on-delivery' && depositDue(order) === 0)) return paid;
  // What is left after an online payment may be too little for any provider.
  return isOwing(order) && isSwitchedOn(methodOf(BANK_TRANSFER), settings) ? 'by-transfer' : null;
}

function describeTerms({ settings, now }: Context, order: Order): TermsView {
  const { deposit, purchaseOrder, payDays, taxExemption, dueOn } = order;
  const isAsking = order.onTerms === true && isOwing(order);
  const left = isAsking ? order.units.filter((unit) => isInJob(order, unit)) : [];
  return {
    ...{ deposit, purchaseOrder, payDays, taxExemption, isAsking },
    ...(dueOn !== undefined && { dueOn: written(settings, dueOn) }),
    isDepositDue: depositDue(order) > 0,
    awaitsProof: unapproved(order).length > 0,
    isOverdue: isAsking && dueOn !== undefined && dueOn < dayAt(now(), settings.time_zone),
    holdsGoods: left.length > 0 && left.every((unit) => unit.awaitsPayment),
  };
}

function written(settings: Context['settings'], day: string): string {
  return formatWallClock(new Date(day), settings.date_format, settings.language);
}
