import { HOUR, MINUTE } from '~/core/time/zone';
import type { Job } from '../platform/jobs';
import { anonymiseFinishedOrders } from './accounts/erase-orders';
import { clearUnusedPictures } from './catalog/clear-pictures';
import { watchArtwork } from './checkout/check-artwork';
import { expireTransfers } from './payments/expire-transfers';
import { followDisputes } from './payments/follow-disputes';
import { reconcilePayments } from './payments/reconcile-payments';
import { remindOverdue } from './payments/remind-overdue';
import { measureArtwork } from './production/measure-artwork';

export const jobs: Job[] = [
  { name: 'reconcile payments', everyMs: MINUTE / 2, run: reconcilePayments },
  { name: 'follow disputes', everyMs: 10 * MINUTE, run: followDisputes },
  { name: 'expire unpaid transfers', everyMs: HOUR, run: expireTransfers },
  { name: 'remind of overdue payments', everyMs: HOUR, run: remindOverdue },
  { name: 'clear unused pictures', everyMs: HOUR, run: clearUnusedPictures },
  { name: 'anonymise erased orders', everyMs: HOUR, run: (shop) => anonymiseFinishedOrders(shop) },
  { name: 'look for lost artwork', everyMs: HOUR, run: watchArtwork },
  { name: 'measure artwork', everyMs: HOUR, run: measureArtwork },
];
