import * as v from 'valibot';
import { renewOrganiserKey } from '../../areas/clubs';
import { amount, idInput, text } from '../../platform/inputs';
import { organiserFile, wholeStore } from '../../views/organiser/organiser-file';
import { dropPlayer, editPlayer } from '../../workflows/organiser';
import { recordPayout, undoPayout } from '../../workflows/organiser/payouts';
import { read, write } from '../operation';

const needs = 'sales';
const storeId = idInput;
const version = text('The version', 100);

export const show = read({
  needs,
  input: v.object({ storeId }),
  run: ({ shop }, input) => organiserFile(shop, input.storeId),
});

export const renewLink = write({
  needs,
  input: v.object({ storeId, key: text('The key', 100) }),
  run: ({ shop }, { key }) => shop.transaction((tx) => renewOrganiserKey(tx, key)),
  audit: (input) => `Renewed the organiser’s link of club store ${input.storeId}`,
});

export const savePlayer = write({
  needs,
  input: v.object({
    ...{ storeId, id: idInput, version, name: text('The name', 200), squad: text('The squad', 200) },
    ...{ number: text('The number', 200), size: text('The size', 200) },
  }),
  run: async ({ shop }, { storeId: id, ...row }) => editPlayer(shop, await wholeStore(shop, id), row),
  audit: (input) => `Changed player ${input.id} of club store ${input.storeId}`,
});

export const removePlayer = write({
  needs,
  input: v.object({ storeId, id: idInput }),
  run: async ({ shop }, input) => dropPlayer(shop, await wholeStore(shop, input.storeId), input.id),
  audit: (input) => `Removed player ${input.id} of club store ${input.storeId}`,
});

export const payOut = write({
  needs: 'ownership',
  input: v.object({
    ...{ storeId, version, currency: v.pipe(v.string(), v.regex(/^\w{1,10}-\d$/)) },
    ...{ amount: amount('The amount'), reference: text('The reference', 100) },
  }),
  run: async ({ shop }, request) => ({ id: await recordPayout(shop, request) }),
  audit: (input, { id }) => `Recorded payout ${id} of club store ${input.storeId}`,
});

export const undo = write({
  needs: 'ownership',
  input: v.object({ storeId, id: idInput }),
  run: ({ shop }, input) => undoPayout(shop, input.storeId, input.id),
  audit: (input) => `Undid payout ${input.id} of club store ${input.storeId}`,
});
