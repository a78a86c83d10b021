import * as v from 'valibot';
import { idInput } from '../../platform/inputs';
import { roundsFile } from '../../views/orders/rounds-file';
import { releaseFromStore } from '../../workflows/fulfilment/manage-order';
import { decideRound } from '../../workflows/store-orders/decide-round';
import { read, write } from '../operation';
import { orderNumber, shownVersion } from '../order-inputs';

const needs = 'sales';

export const show = read({
  needs,
  input: v.object({ storeId: idInput }),
  run: ({ shop }, { storeId }) => roundsFile(shop, storeId),
});

const DECIDED = { made: 'Had the orders made', extended: 'Extended the orders', refunded: 'Refunded the orders' };

export const decide = write({
  needs,
  input: v.object({
    storeId: idInput,
    roundId: idInput,
    outcome: v.picklist(['made', 'extended', 'refunded']),
    closesAt: v.nullish(v.pipe(v.number(), v.safeInteger(), v.maxValue(Date.UTC(2200, 0), 'That is too far ahead.'))),
  }),
  run: ({ shop }, decision) => decideRound(shop, decision),
  audit: ({ storeId, outcome }) => `${DECIDED[outcome]} of club store ${storeId}, which missed its minimum`,
});

export const release = write({
  needs,
  input: v.object({ id: orderNumber, version: shownVersion }),
  run: ({ shop, account }, { id, version }) => releaseFromStore(shop, id, { actor: account.email, version }),
  audit: ({ id }) => `Released order ${id} before its club store closed`,
});
