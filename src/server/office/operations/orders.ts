import * as v from 'valibot';
import { formatMoney } from '~/core/money/money';
import * as orders from '../../areas/orders';
import { amount, filled, text } from '../../platform/inputs';
import { letterheadOf } from '../../views/orders/letterhead';
import { orderFile } from '../../views/orders/order-file';
import { searchOrders } from '../../views/orders/search-orders';
import { itemsCsv, ordersCsv } from '../../views/reports/export-orders';
import { commentOnOrder, resolveOrderFlags } from '../../workflows/fulfilment/annotate-order';
import { cancelOrder, releaseOrder } from '../../workflows/fulfilment/manage-order';
import { recordPayment } from '../../workflows/payments/record-payment';
import { download, read, write } from '../operation';
import { orderNumber, orderQuery, shownVersion } from '../order-inputs';
import { spreadsheet } from '../spreadsheet';

const needs = 'sales';
const anOrder = { id: orderNumber };
const asShown = { ...anOrder, version: shownVersion };

export const list = read({
  needs,
  input: orderQuery,
  run: ({ shop }, { page, ...query }) => searchOrders(shop, query, page),
});

export const show = read({ needs, input: v.object(anOrder), run: ({ shop }, { id }) => orderFile(shop, id) });

export const invoice = read({
  needs,
  input: v.object(anOrder),
  run: async ({ shop }, { id }) => ({
    file: await orderFile(shop, id),
    letterhead: { ...(await letterheadOf(shop)), seller: await orders.sellerOf(shop, id) },
  }),
});

export const exportOrders = download({
  needs,
  input: orderQuery,
  run: async ({ shop }, query) => spreadsheet(shop, 'orders', ordersCsv(shop, query)),
  audit: () => 'Exported orders',
});

export const exportItems = download({
  needs,
  input: orderQuery,
  run: async ({ shop }, query) => spreadsheet(shop, 'order-items', itemsCsv(shop, query)),
  audit: () => 'Exported order items',
});

export const pay = write({
  needs,
  input: v.object({ ...asShown, amount: v.optional(amount('The amount')), note: text('The note', 500) }),
  run: ({ shop, account }, { id, version, amount, note }) =>
    recordPayment(shop, id, { actor: account.email, amount, detail: note, version }),
  audit: ({ id, amount }, { currency }) =>
    amount === undefined
      ? `Marked order ${id} as paid`
      : `Recorded a payment of ${formatMoney(amount, currency)} for order ${id}`,
});

export const cancel = write({
  needs,
  input: v.object({
    ...asShown,
    reason: text('The reason', 500),
    restock: v.boolean(),
    mail: v.optional(v.boolean(), true),
  }),
  run: ({ shop, account }, { id, version, reason, restock, mail }) =>
    cancelOrder(shop, id, { actor: account.email, detail: reason, version }, restock, { mail }),
  audit: ({ id }) => `Cancelled order ${id}`,
});

export const release = write({
  needs,
  input: v.object(asShown),
  run: ({ shop, account }, { id, version }) => releaseOrder(shop, id, { actor: account.email, version }),
  audit: ({ id }) => `Released the hold on order ${id}`,
});

export const comment = write({
  needs,
  input: v.object({ ...anOrder, text: filled('The note', 2000) }),
  run: ({ shop, account }, { id, text: note }) => shop.transaction((tx) => commentOnOrder(tx, id, account.email, note)),
  audit: ({ id }) => `Added a note to order ${id}`,
});

export const resolve = write({
  needs,
  input: v.object(asShown),
  run: ({ shop, account }, { id, version }) =>
    shop.transaction((tx) => resolveOrderFlags(tx, id, account.email, version)),
  audit: ({ id }) => `Resolved the flags of order ${id}`,
});
