import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { toDecimal } from '~/core/money/money';
import { currencyOf } from '~/core/settings/currency';
import { dayAt } from '~/core/time/zone';
import { storedRecord } from '../../areas/customers';
import { orderById } from '../../areas/orders';
import type { Context } from '../../platform/context';
import { csvOf } from '../../platform/csv';
import { batches } from '../../platform/db/batches';
import { customerIds, customersById } from '../customers/customers';
import { ADDRESS, addressCells } from './export-orders';

/** A row for each account and each guest, with the phone and address in their record, or else of their latest order. */
export function customersCsv(ctx: Context): AsyncGenerator<string> {
  const { code, decimals } = currencyOf(ctx.settings);
  const day = (instant: number | null | undefined) => (instant ? dayAt(instant, ctx.settings.time_zone) : '');
  async function* rows() {
    for (const ids of batches(await customerIds(ctx), 20)) {
      const lines = [];
      for (const { id, email, name, joinedAt, orders, spent, lastOrder } of await customersById(ctx, ids)) {
        const last = lastOrder && (await orderById(ctx, lastOrder.id));
        const record = await storedRecord(ctx, id);
        lines.push([
          ...[email, name, day(joinedAt), orders, code, toDecimal(spent, decimals), day(lastOrder?.placedAt)],
          ...[(record ?? last)?.phone ?? '', ...addressCells((record ?? last)?.billing ?? null)],
          ...[record?.payDays ?? '', record?.taxExemption ?? '', record?.taxExemptUntil ?? ''],
        ]);
      }
      yield lines;
      await yieldToEventLoop();
    }
  }
  const header = ['E-mail', 'Name', 'Account since', 'Orders', 'Currency', 'Spent', 'Last order', 'Phone'];
  const terms = ['Days to pay', 'Tax exemption', 'Tax exempt until'];
  return csvOf([...header, ...ADDRESS.map((part) => `Billing ${part}`), ...terms], rows());
}
