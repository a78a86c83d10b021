import type { Context } from '../../../platform/context';
import { db } from '../../db';
import type { Warning } from '../warning';

export async function warnings(ctx: Context): Promise<Warning[]> {
  const stores = await db(ctx)
    .selectFrom('stores')
    .select(['id', 'title'])
    .where('id', 'in', db(ctx).selectFrom('store_rounds').select('store_id').where('outcome', '=', 'missed'))
    .execute();
  return stores.map(({ id, title }) => ({
    needs: 'sales',
    text: `${title} has closed short of its minimum, and its orders wait for you. Extend it, make them anyway, or refund them.`,
    link: { label: title, to: `/stores/${id}` },
  }));
}
