import type * as Rounds from '~/server/office/operations/rounds';
import { type Api, api } from '../api';

export const rounds: Api<typeof Rounds> = api<typeof Rounds>('rounds');
