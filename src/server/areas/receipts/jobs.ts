import { HOUR } from '~/core/time/zone';
import type { Job } from '../../platform/jobs';
import { expireReceipts } from './store';

export const jobs: Job[] = [{ name: 'forget old receipts', everyMs: HOUR, run: expireReceipts }];
