import { MINUTE } from '~/core/time/zone';
import type { Job } from '../../platform/jobs';
import { closeStores } from './close-rounds';

export const jobs: Job[] = [{ name: 'close club stores', everyMs: MINUTE / 2, run: closeStores }];
