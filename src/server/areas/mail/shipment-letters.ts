import type { Order } from '~/core/orders/order';
import { isWebAddress, NO_TRACKING, type Tracking } from '~/core/orders/shipment';
import { packedLines, unitsIn } from '~/core/orders/shipment-view';
import { countOf, isInJob, type Unit } from '~/core/orders/units';
import { cartText } from '~/core/text/cart';
import { cartEditText } from '~/core/text/cart-edit';
import { checkoutText } from '~/core/text/checkout';
import { mailText } from '~/core/text/mail';
import { shipmentsText } from '~/core/text/shipments';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { describeOrder } from '../orders';
import type { Block, Fact, Letter } from './letter';
import { factsOf, nextSteps, orderBlocks, thumbnail } from './order-blocks';
import { letter, orderButton } from './shopper-letters';

/** A shipment that is gone leaves only the sent mail's line in the list, which is written as for the whole order. */
export function orderShipped(ctx: Context, order: Order, shipmentId: number | null): Letter {
  const pickup = order.totals.shipping?.pickup;
  const shipment = order.shipments.find(({ id }) => id === shipmentId);
  const whole = pickup ? 'collectable' : 'shipped';
  const lead = () =>
    pickup ? [...nextSteps(ctx, order), orderButton(ctx, order)] : trackingBlocks(ctx, order, shipment ?? NO_TRACKING);
  if (!shipment || order.units.every((unit) => unit.shipmentId === shipment.id)) {
    return letter(ctx, order, whole, () => [...lead(), ...orderBlocks(ctx, order, 'shopper')]);
  }

  const say = translator(shipmentsText, ctx.settings);
  const count = countOf(order.units.filter((unit) => isInJob(order, unit) || (unit.shipmentId ?? 0) > shipment.id));
  const occasion =
    count > 0 ? (`${whole}Part` as const) : order.shipments.length > 1 ? (`${whole}Rest` as const) : whole;
  return letter(ctx, order, occasion, () => [
    { type: 'text', text: count > 0 ? say('follows', { count }) : say('nothingFollows') },
    ...lead(),
    goodsBlock(ctx, order, unitsIn(order, shipment.id)),
    ...(pickup ? [] : nextSteps(ctx, order)),
    { type: 'facts', facts: factsOf(ctx, { ...describeOrder(ctx, order), dispatchOn: null }) },
  ]);
}

export function trackingCorrected(ctx: Context, order: Order, shipmentId: number): Letter {
  const shipment = order.shipments.find(({ id }) => id === shipmentId);
  return letter(ctx, order, 'tracking', () =>
    shipment ? [...trackingBlocks(ctx, order, shipment), goodsBlock(ctx, order, unitsIn(order, shipmentId))] : [],
  );
}

export function shipmentUndone(ctx: Context, order: Order): Letter {
  const occasion = order.totals.shipping?.pickup ? 'notCollectable' : 'notShipped';
  const left = order.units.filter((unit) => isInJob(order, unit));
  return letter(ctx, order, occasion, () => [orderButton(ctx, order), goodsBlock(ctx, order, left)]);
}

function trackingBlocks(ctx: Context, order: Order, { carrier, number, url }: Tracking): Block[] {
  const say = translator(mailText, ctx.settings);
  const given: Fact[] = [
    [say('carrier'), carrier],
    [say('trackingNumber'), number],
  ];
  const facts = given.filter(([, value]) => value !== '');
  const title = translator(checkoutText, ctx.settings)('delivery');
  const panel: Block[] = facts.length > 0 ? [{ type: 'panel', title, text: '', facts }] : [];
  return [...panel, isWebAddress(url) ? { type: 'button', text: say('track'), href: url } : orderButton(ctx, order)];
}

function goodsBlock({ settings }: Context, order: Order, units: readonly Unit[]): Block {
  const say = translator(cartText, settings);
  const blank = translator(cartEditText, settings)('blank');
  const lines = order.groups.flatMap((group) => group.lines);
  return {
    type: 'items',
    items: packedLines(order, units).map(({ lineId, name, count, shared, garments }) => ({
      ...{ name, amount: '', links: [] },
      picture: thumbnail(lines.find(({ id }) => id === lineId)),
      about: [shared, say('quantityIs', { count })].filter(Boolean),
      answers: [
        { title: '', facts: garments.map(({ number, text }): Fact => [say('unit', { number }), text || blank]) },
      ],
    })),
  };
}
