import { DAY, HOUR } from '~/core/time/zone';
import type { Job } from '../../platform/jobs';
import { HELD } from './store';
import { db } from './tables';

export const jobs: Job[] = [
  {
    name: 'clear abandoned carts',
    everyMs: HOUR,
    run: (shop) =>
      db(shop)
        .deleteFrom('carts')
        .where('updated_at', '<', shop.now() - 60 * DAY)
        .where('id', 'not like', `${HELD}%`)
        .execute(),
  },
];
