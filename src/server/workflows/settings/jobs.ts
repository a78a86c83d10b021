import { HOUR } from '~/core/time/zone';
import type { Job } from '../../platform/jobs';
import { clearPageFonts } from './clear-page-fonts';

export const jobs: Job[] = [{ name: 'delete unused page fonts', everyMs: HOUR, run: clearPageFonts }];
