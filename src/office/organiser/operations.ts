import type * as Organiser from '~/server/office/operations/organiser';
import { type Api, api } from '../api';

export const organiser: Api<typeof Organiser> = api<typeof Organiser>('organiser');
