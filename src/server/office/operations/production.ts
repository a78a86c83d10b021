import * as v from 'valibot';
import { FULFILMENT_WORDS } from '~/core/office/order-words';
import { QUEUED } from '~/core/orders/states';
import * as orders from '../../areas/orders';
import { filled, listInput, listOf, whole } from '../../platform/inputs';
import { letterheadOf } from '../../views/orders/letterhead';
import { orderVersion } from '../../views/orders/order-record';
import { workHistory } from '../../views/orders/work-order';
import { jobFor, progressFor } from '../../views/production/job';
import { jobCsv } from '../../views/production/job-csv';
import { productionQueue } from '../../views/production/queue';
import { startMaking } from '../../workflows/fulfilment/manage-order';
import { markDelivered, shipOrder } from '../../workflows/fulfilment/ship-order';
import { handOutJob, markGarment, notePrinting } from '../../workflows/production/mark-progress';
import { download, read, write } from '../operation';
import { choiceOf, orderNumber, shownVersion } from '../order-inputs';
import { trackingInput } from '../tracking-input';

const needs = 'production';
const anOrder = { id: orderNumber };
const revision = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

export const list = read({
  needs,
  input: v.object({ ...listInput, status: choiceOf([...QUEUED, 'shipped', 'delivered']) }),
  run: ({ shop, account }, query) => productionQueue(shop, account.role, query),
});

export const show = read({
  needs,
  input: v.object(anOrder),
  run: async ({ shop, account }, { id }) => ({
    version: await orderVersion(shop, id),
    ...(await jobFor(shop, account, id)),
    history: workHistory(await orders.orderHistory(shop, id)),
  }),
});

export const slip = read({
  needs,
  input: v.object(anOrder),
  run: async ({ shop, account }, { id }) => ({
    work: (await jobFor(shop, account, id)).work,
    letterhead: await letterheadOf(shop),
  }),
});

export const progress = read({
  needs,
  input: v.object(anOrder),
  run: ({ shop, account }, { id }) => progressFor(shop, account, id),
});

export const tick = write({
  needs,
  input: v.object({ ...anOrder, garment: v.string(), made: v.boolean(), revision }),
  run: ({ shop, account }, mark) => markGarment(shop, account, mark),
  audit: ({ id, garment, made }) => `${made ? 'Ticked' : 'Unticked'} item ${garment.split('.')[1]} of order ${id}`,
});

export const printed = write({
  needs,
  input: v.object({ ...anOrder, revision }),
  run: ({ shop, account }, { id, revision }) => notePrinting(shop, account, id, revision),
  audit: ({ id, revision }) => `Printed revision ${revision} of the job sheet of order ${id}`,
});

export const csv = download({
  needs,
  input: v.object(anOrder),
  async run({ shop, account }, { id }) {
    const job = await handOutJob(shop, id, account);
    return {
      name: `order-${id}-rev${job.progress.revision}.csv`,
      type: 'text/csv; charset=utf-8',
      body: jobCsv([job]),
    };
  },
  audit: ({ id }) => `Downloaded the job of order ${id}`,
});

export const advance = write({
  needs,
  input: v.object({ ...anOrder, version: shownVersion, to: v.picklist(['making', 'delivered']) }),
  async run({ shop, account }, { id, version, to }) {
    await (to === 'making' ? startMaking : markDelivered)(shop, id, { actor: account.email, version });
  },
  audit: ({ id, to }) => `Marked order ${id} as ${FULFILMENT_WORDS[to].toLowerCase()}`,
});

export const ship = write({
  needs,
  input: v.object({
    ...anOrder,
    version: shownVersion,
    key: v.optional(filled('The key', 500)),
    /** Without it, all that is left. */
    units: v.optional(
      listOf(v.object({ key: v.string(), count: whole('The number to ship', 1, 1e9) }), 50_000, 'items'),
    ),
    ...trackingInput,
  }),
  async run({ shop, account }, { id, version, key, units, ...tracking }) {
    await shipOrder(shop, id, { actor: account.email, version, key, units, tracking });
  },
  audit: ({ id }) => `Shipped goods of order ${id}`,
});
