import * as v from 'valibot';
import { SHEET_SIDE } from '~/core/production/cutter';
import { cutFile, cutFilesZip } from '../../views/production/cut-files';
import { cutOverview } from '../../views/production/cut-overview';
import { planCuts } from '../../views/production/cut-plan';
import { type Job, jobFor } from '../../views/production/job';
import { handOutJob } from '../../workflows/production/mark-progress';
import { type Download, download, type OfficeRequest, picture, read } from '../operation';
import { orderNumber } from '../order-inputs';

const needs = 'production';
const SIDE_RULE = `Enter a whole number of millimetres from ${SHEET_SIDE.least} to ${SHEET_SIDE.most}.`;
const side = v.pipe(
  v.number(SIDE_RULE),
  v.integer(SIDE_RULE),
  v.minValue(SHEET_SIDE.least, SIDE_RULE),
  v.maxValue(SHEET_SIDE.most, SIDE_RULE),
);
const cutting = v.object({
  id: orderNumber,
  width: side,
  length: side,
  mirrored: v.boolean(),
  boxed: v.boolean(),
  only: v.pipe(v.string(), v.regex(/^(|corrected|\d{1,4}\.\d{1,7})$/, 'There is no such item.')),
});

export const overview = read({
  needs,
  input: cutting,
  run: async ({ shop, account }, input) => cutOverview(shop, await jobFor(shop, account, input.id), input),
});

const aSheet = v.object({ ...cutting.entries, fileName: v.string() });

async function sheetFile({ shop }: OfficeRequest, job: Job, input: v.InferOutput<typeof aSheet>): Promise<Download> {
  const body = await cutFile(shop, await planCuts(shop, job, input), input.fileName, input);
  return { name: input.fileName, type: 'image/svg+xml', body };
}

export const preview = picture({
  needs,
  input: aSheet,
  run: async (request, input) => sheetFile(request, await jobFor(request.shop, request.account, input.id), input),
});

export const sheet = download({
  needs,
  input: aSheet,
  run: async (request, input) =>
    sheetFile(request, await handOutJob(request.shop, input.id, request.account, input.only), input),
  audit: ({ id }) => `Downloaded a cut file of order ${id}`,
});

export const all = download({
  needs,
  input: cutting,
  async run({ shop, account }, input) {
    const plan = await planCuts(shop, await handOutJob(shop, input.id, account, input.only), input);
    return { name: `${plan.name}.zip`, type: 'application/zip', body: cutFilesZip(shop, plan, input) };
  },
  audit: ({ id }) => `Downloaded the cut files of order ${id}`,
});
