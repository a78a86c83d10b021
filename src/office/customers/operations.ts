import type * as Customers from '~/server/office/operations/customers';
import { type Api, api } from '../api';

export const customers: Api<typeof Customers> = api<typeof Customers>('customers');
