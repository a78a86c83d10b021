import { DAY, HOUR } from '~/core/time/zone';
import type { Job } from '../../platform/jobs';
import type { Shop } from '../../platform/shop';
import { today } from './state';
import { deleteQuotation, lockQuotation } from './store';
import { db } from './tables';

const KEPT_DAYS = 730;

/** A quotation that never became an order is not a record that the shop has to keep. */
async function clearOldQuotations(shop: Shop): Promise<void> {
  const old = await db(shop)
    .selectFrom('quotations')
    .select(['id', 'version'])
    .where('order_id', 'is', null)
    .where('updated_at', '<', shop.now() - KEPT_DAYS * DAY)
    .where((row) => row('expires_on', 'is', null).or('expires_on', '<', today(shop)))
    .execute();
  for (const { id, version } of old) {
    await shop.transaction(async (tx) => {
      if ((await lockQuotation(tx, id)).version === version) await deleteQuotation(tx, id);
    });
  }
}

export const jobs: Job[] = [{ name: 'clear old quotations', everyMs: HOUR, run: clearOldQuotations }];
