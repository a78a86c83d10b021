import * as v from 'valibot';
import { AGES } from '~/core/payments/ageing';
import { LONGEST_PURCHASE_ORDER } from '~/core/payments/terms';
import { amount, listInput, text } from '../../platform/inputs';
import { balancesCsv, listBalances } from '../../views/reports/balances';
import { askForPayment } from '../../workflows/payments/ask-for-payment';
import { setTerms } from '../../workflows/payments/set-terms';
import { download, read, write } from '../operation';
import { choiceOf, orderNumber } from '../order-inputs';
import { spreadsheet } from '../spreadsheet';
import { dayInput, lineInput, payDaysInput } from '../terms-inputs';

const needs = 'sales';
/** The version is what keeps a repeated request from mailing twice, so it cannot be left out. */
const asShown = { id: orderNumber, version: v.pipe(v.number(), v.safeInteger()) };
const balanceQuery = v.object({ ...listInput, age: choiceOf([...AGES, 'overdue']) });

export const set = write({
  needs,
  input: v.object({
    ...asShown,
    deposit: v.nullable(amount('The deposit')),
    purchaseOrder: lineInput('The purchase order', LONGEST_PURCHASE_ORDER),
    payDays: payDaysInput,
    mail: v.boolean(),
  }),
  async run({ shop, account }, { id, ...terms }) {
    await setTerms(shop, id, { ...terms, actor: account.email });
  },
  audit: ({ id }) => `Set the terms of order ${id}`,
});

export const ask = write({
  needs,
  input: v.object({
    ...asShown,
    dueOn: v.pipe(dayInput('The due day'), v.nonEmpty('The due day is missing.')),
    message: text('The message', 2000),
  }),
  run: ({ shop, account }, { id, ...request }) => askForPayment(shop, id, { ...request, actor: account.email }),
  audit: ({ id }) => `Asked for the payment of order ${id}`,
});

export const balances = read({
  needs,
  input: balanceQuery,
  run: ({ shop }, { page, ...query }) => listBalances(shop, query, page),
});

export const exportBalances = download({
  needs,
  input: balanceQuery,
  run: async ({ shop }, query) => spreadsheet(shop, 'balances', balancesCsv(shop, query)),
  audit: () => 'Exported balances',
});
