import { NOTHING, type Privacy } from '../../platform/privacy';
import type { db } from './tables';

export const privacy: Privacy<typeof db> = { club_earnings: NOTHING, club_payouts: NOTHING };
