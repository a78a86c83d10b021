import { NOTHING, type Privacy } from '../../platform/privacy';
import type { db } from './tables';

export const privacy: Privacy<typeof db> = { page_fonts: NOTHING };
