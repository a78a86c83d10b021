import * as v from 'valibot';
import { QUOTATION_STATUSES } from '~/core/quotations/quotation';
import { NO_QUOTATION, quotationIdOfOrder } from '../../areas/quotations';
import { idInput, listInput, text, whole } from '../../platform/inputs';
import { listQuotations } from '../../views/quotations/list-quotations';
import { previewQuotation, quotationFile, quotationForm } from '../../views/quotations/quotation-file';
import { openGoods } from '../../workflows/quotations/edit-goods';
import { deleteDraft, saveDetails, startQuotation } from '../../workflows/quotations/edit-quotation';
import { placeQuotation } from '../../workflows/quotations/place-quotation';
import { pdfForStaff } from '../../workflows/quotations/print-quotation';
import { sendQuotation, withdrawQuotation } from '../../workflows/quotations/send-quotation';
import { download, read, write } from '../operation';
import { choiceOf, orderNumber } from '../order-inputs';
import { detailsInput } from '../quotation-input';

const needs = 'sales';
const one = { id: v.pipe(v.number(NO_QUOTATION), v.safeInteger(NO_QUOTATION)) };
const version = whole('The version', 0, 1e9);
const asSeen = { ...one, version, seen: text('What was seen', 200) };

export const list = read({
  needs,
  input: v.object({ ...listInput, status: choiceOf([...QUOTATION_STATUSES, 'expired', 'waiting']) }),
  run: ({ shop }, query) => listQuotations(shop, query),
});

export const show = read({ needs, input: v.object(one), run: ({ shop }, { id }) => quotationFile(shop, id) });

export const form = read({ needs, input: v.object(one), run: ({ shop }, { id }) => quotationForm(shop, id) });

export const ofOrder = read({
  needs,
  input: v.object({ id: orderNumber }),
  run: async ({ shop }, { id }) => ({ id: await quotationIdOfOrder(shop, id) }),
});

export const preview = read({
  needs,
  input: v.object({ ...one, details: detailsInput }),
  run: ({ shop }, { id, details }) => previewQuotation(shop, id, details),
});

export const start = write({
  needs,
  input: v.object({ customerId: v.optional(idInput) }),
  run: async ({ shop, account }, { customerId }) => ({ id: await startQuotation(shop, account, customerId) }),
  audit: (_, { id }) => `Started quote ${id}`,
});

export const save = write({
  needs,
  input: v.object({ ...one, version, details: detailsInput }),
  run: ({ shop, account }, asked) => saveDetails(shop, asked, account.email),
  audit: ({ id }) => `Edited quote ${id}`,
});

export const editGoods = write({
  needs,
  input: v.object(one),
  run: async ({ shop, account }, { id }) => ({ hasGoods: await openGoods(shop, id, account) }),
  audit: ({ id }) => `Opened the goods of quote ${id} in their cart`,
});

export const send = write({
  needs,
  input: v.object(asSeen),
  run: ({ shop, account }, asked) => sendQuotation(shop, asked, account.email),
  audit: ({ id }) => `Sent quote ${id}`,
});

export const place = write({
  needs,
  input: v.object({ ...asSeen, paymentMethod: text('The way to pay', 40) }),
  run: async ({ shop, account }, asked) => ({ orderId: await placeQuotation(shop, asked, account.email) }),
  audit: ({ id }, { orderId }) => `Placed order ${orderId} from quote ${id}`,
});

export const withdraw = write({
  needs,
  input: v.object(one),
  run: ({ shop, account }, { id }) => withdrawQuotation(shop, id, account.email),
  audit: ({ id }) => `Withdrew quote ${id}`,
});

export const remove = write({
  needs,
  input: v.object(one),
  run: ({ shop }, { id }) => deleteDraft(shop, id),
  audit: ({ id }) => `Deleted quote ${id}`,
});

export const pdf = download({
  needs,
  input: v.object(one),
  async run({ shop, origin }, { id }) {
    return { name: `quote-${id}.pdf`, type: 'application/pdf', body: await pdfForStaff(shop, id, origin) };
  },
  audit: ({ id }) => `Downloaded quote ${id}`,
});
