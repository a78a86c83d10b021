import type { Rescale } from '~/core/money/rescale';
import { rescaleZones } from '~/core/shipping/rescale';
import type { Transaction } from '../../platform/shop';
import { rowStates } from './kinds';
import { demoRows } from './record';
import { db } from './tables';

/** Runs a change that is no edit of the owner's, so that the rows that were the demo's still are. */
export async function keepingDemo(tx: Transaction, convert: () => Promise<void>): Promise<void> {
  const untouched = (await demoRows(tx, ['field_sets', 'coupons', 'stores'])).filter(({ edited }) => !edited);
  await convert();
  for (const { kind, id } of untouched) {
    for (const { version } of await rowStates(tx, kind, id, id)) {
      await db(tx)
        .updateTable('demo_rows')
        .set({ version })
        .where('kind', '=', kind)
        .where('row_id', '=', id)
        .execute();
    }
  }
}

/** Both the zones by which the demo's are recognised, and those that its removal puts back. */
export async function rescaleDemoZones(tx: Transaction, rescale: Rescale): Promise<void> {
  const rescaled = (json: string) => JSON.stringify(rescaleZones(JSON.parse(json), rescale));
  const row = await db(tx)
    .selectFrom('demo_settings')
    .selectAll()
    .where('key', '=', 'shipping_zones')
    .executeTakeFirst();
  if (!row) return;
  const values = { value: rescaled(row.value), earlier: rescaled(row.earlier) };
  await db(tx).updateTable('demo_settings').set(values).where('key', '=', row.key).execute();
}
