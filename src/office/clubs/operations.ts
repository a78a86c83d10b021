import type * as Stores from '~/server/office/operations/club-stores';
import type * as Clubs from '~/server/office/operations/clubs';
import type * as Handouts from '~/server/office/operations/store-handouts';
import { type Api, api } from '../api';

export const clubs: Api<typeof Clubs> = api<typeof Clubs>('clubs');
export const stores: Api<typeof Stores> = api<typeof Stores>('club-stores');
export const handouts: Api<typeof Handouts> = api<typeof Handouts>('store-handouts');
