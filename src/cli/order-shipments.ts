import { once } from 'node:events';
import type { Command } from 'commander';
import type { Order } from '~/core/orders/order';
import type { LinePick } from '~/core/orders/pick-units';
import { unitsIn } from '~/core/orders/shipment-view';
import { isInHouse, isOnHold } from '~/core/orders/states';
import { countOf, isInJob } from '~/core/orders/units';
import { isUnapproved, itemCount } from '~/core/production/garments';
import { shipWarnings } from '~/core/production/ship-warnings';
import { requireOrder } from '~/server/areas/orders';
import { Refusal } from '~/server/platform/refusal';
import type { Shop } from '~/server/platform/shop';
import type { Job } from '~/server/views/production/job';
import { jobCsv } from '~/server/views/production/job-csv';
import { correctTracking, undoDelivery, undoShipment } from '~/server/workflows/fulfilment/correct-shipment';
import { markDelivered, shipOrder } from '~/server/workflows/fulfilment/ship-order';
import { handOutJob } from '~/server/workflows/production/mark-progress';
import { linePicks } from './line-picks';
import { withShop, withShopToExport } from './with-shop';

interface Options {
  carrier?: string;
  tracking?: string;
  url?: string;
  items?: LinePick[];
  key?: string;
  shipment?: number;
  mail?: boolean;
  undo?: boolean;
}

/** Adds to `kitroom orders` the commands that make and send an order. `number` reads an order's or a shipment's. */
export function addShipmentCommands(orders: Command, number: (typed: string) => number): void {
  const forOrder = (name: string, description: string) =>
    orders.command(name).description(description).argument('<number>', "the order's number", number);
  const forShipment = (name: string, description: string) =>
    forOrder(name, description).option(
      '--shipment <id>',
      'which, as "orders show" gives it, if there are several',
      number,
    );
  const withTracking = (command: Command) =>
    command
      .option('--carrier <name>', 'who carries it')
      .option('--tracking <number>', 'its tracking number')
      .option('--url <address>', 'the page on which to follow it');
  const acting =
    (work: (shop: Shop, id: number, options: Options) => Promise<string>) => (id: number, options: Options) =>
      withShop(async (shop) => console.log(await work(shop, id, options)));

  orders
    .command('job')
    .description('print the production CSV: a row for each garment that is still to be made or sent')
    .argument('<number...>', "the orders' numbers", (typed, earlier: number[] = []) => [...earlier, number(typed)])
    .action((ids: number[]) => printJobs([...new Set(ids)]));

  withTracking(forOrder('ship', 'record that an order, or part of it, has left, and tell the shopper'))
    .option('--items <lines>', 'only these: 1:2 is two of line 1, and 2#5 is item 5 of line 2', linePicks)
    .option('--key <text>', 'a name for this shipment: running the command again with it ships nothing more')
    .action(acting(ship));

  withTracking(forShipment('track', "correct a shipment's tracking; what you leave out stays"))
    .option('--no-mail', 'do not tell the shopper')
    .action(acting(track));

  forShipment('deliver', 'record that a shipment has arrived or been collected')
    .option('--undo', 'take that back')
    .action(acting(deliver));

  forShipment('unship', 'undo a shipment that never left, and put its goods back on the job')
    .option('--no-mail', 'do not tell the shopper')
    .action(acting(unship));
}

function printJobs(ids: number[]): Promise<void> {
  return withShopToExport(
    `Exported the job of ${ids.length > 1 ? 'orders' : 'order'} ${ids.join(', ')}`,
    async (shop) => {
      const jobs: Job[] = [];
      for (const id of ids) jobs.push(await handOutJob(shop, id));
      for (const { id, fulfilment, groups } of jobs.map(({ work }) => work)) {
        const held = itemCount(groups, isUnapproved);
        if (held > 0)
          console.error(`Order ${id} has no rows for the ${held} of its items whose proof is not approved.`);
        if (fulfilment === 'waiting') console.error(`Warning: Order ${id} is unpaid or on hold. Do not make it yet.`);
        else if (fulfilment === 'gathering') console.error(`Warning: Order ${id} waits for its club store to close.`);
        else if (!isInHouse(fulfilment)) console.error(`Order ${id} is ${fulfilment}, so it has no rows.`);
      }
      for await (const part of jobCsv(jobs)) if (!process.stdout.write(part)) await once(process.stdout, 'drain');
    },
  );
}

async function ship(
  shop: Shop,
  id: number,
  { carrier = '', tracking = '', url = '', items, key }: Options,
): Promise<string> {
  const known = new Set((await requireOrder(shop, id)).shipments.map((each) => each.id));
  const order = await shipOrder(shop, id, {
    actor: shop.actor,
    key,
    lines: items,
    tracking: { carrier, number: tracking, url },
  });
  const made = order.shipments.findLast((each) => !known.has(each.id));
  if (!made) return `That key was used before, so nothing more of order ${id} was shipped.`;
  const units = unitsIn(order, made.id);
  for (const warning of shipWarnings(units)) console.error(`Warning: ${warning}`);
  if (countLeft(order) === 0) return `Order ${id} is shipped.`;
  return `Order ${id} is partly shipped: ${countOf(units)} in shipment ${made.id}, and ${countLeft(order)} still to send.`;
}

async function track(
  shop: Shop,
  id: number,
  { carrier, tracking: number, url, shipment, mail }: Options,
): Promise<string> {
  if ((carrier ?? number ?? url) === undefined) throw new Refusal('Give --carrier, --tracking or --url.');
  const shipmentId = shipment ?? (await onlyShipment(shop, id));
  await correctTracking(shop, id, { actor: shop.actor, shipmentId, mail, tracking: { carrier, number, url } });
  return `The tracking of shipment ${shipmentId} of order ${id} is saved.`;
}

async function deliver(shop: Shop, id: number, { shipment, undo }: Options): Promise<string> {
  const shipmentId = shipment ?? (await onlyShipment(shop, id));
  await (undo ? undoDelivery : markDelivered)(shop, id, { actor: shop.actor, shipmentId });
  return `Shipment ${shipmentId} of order ${id} is ${undo ? 'no longer ' : ''}marked as delivered.`;
}

async function unship(shop: Shop, id: number, { shipment, mail }: Options): Promise<string> {
  const shipmentId = shipment ?? (await onlyShipment(shop, id));
  const order = await undoShipment(shop, id, { actor: shop.actor, shipmentId, mail });
  const state = isOnHold(order) ? 'on hold' : order.fulfilment;
  return `Shipment ${shipmentId} is undone. Order ${id} is now ${state}, with ${countLeft(order)} to send.`;
}

async function onlyShipment(shop: Shop, id: number): Promise<number> {
  const ids = (await requireOrder(shop, id)).shipments.map((each) => each.id);
  if (ids[0] === undefined) throw new Refusal(`Order ${id} has no shipment.`);
  if (ids.length > 1) throw new Refusal(`Order ${id} has shipments ${ids.join(', ')}. Name one with --shipment.`);
  return ids[0];
}

function countLeft(order: Order): number {
  return countOf(order.units.filter((unit) => isInJob(order, unit)));
}
