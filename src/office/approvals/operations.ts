import type * as Approvals from '~/server/office/operations/approvals';
import { type Api, api } from '../api';

export const approvals: Api<typeof Approvals> = api<typeof Approvals>('approvals');
