import type * as Terms from '~/server/office/operations/terms';
import { type Api, api } from '../api';

export const terms: Api<typeof Terms> = api<typeof Terms>('terms');
