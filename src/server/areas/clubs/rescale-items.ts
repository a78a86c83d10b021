import type { ShareRule } from '~/core/clubs/club';
import type { Rescale } from '~/core/money/rescale';
import type { Transaction } from '../../platform/shop';
import { db } from './tables';

export async function rescaleStoreItems(tx: Transaction, rescale: Rescale): Promise<void> {
  for (const row of await db(tx).selectFrom('store_items').select(['id', 'price', 'share']).execute()) {
    const rule: ShareRule = JSON.parse(row.share);
    const share = JSON.stringify('amount' in rule ? { amount: rescale(rule.amount) } : rule);
    await db(tx)
      .updateTable('store_items')
      .set({ price: rescale(row.price), share })
      .where('id', '=', row.id)
      .execute();
  }
  tx.announce('everything');
}
