import type { Job } from '../platform/jobs';
import { refreshSearchIndex } from './refresh-index';

export const jobs: Job[] = [{ name: 'keep the search index in step', everyMs: 2000, run: refreshSearchIndex }];
