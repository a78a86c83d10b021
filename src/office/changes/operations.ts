import type * as Changes from '~/server/office/operations/changes';
import { type Api, api } from '../api';

export const changes: Api<typeof Changes> = api<typeof Changes>('changes');
