import type * as Quotations from '~/server/office/operations/quotations';
import { type Api, api } from '../api';

export const quotations: Api<typeof Quotations> = api<typeof Quotations>('quotations');
