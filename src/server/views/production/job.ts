import type { Account } from '~/core/accounts/account';
import { may } from '~/core/office/permissions';
import type { FulfilmentState } from '~/core/orders/states';
import type { WorkOrder } from '~/core/orders/work';
import type { Progress } from '~/core/production/progress';
import * as orders from '../../areas/orders';
import * as production from '../../areas/production';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { workOrder } from '../orders/work-order';

export interface Job {
  work: WorkOrder;
  progress: Progress;
}

export function refuseUnlessToMake(id: number, fulfilment: FulfilmentState): void {
  if (fulfilment === 'waiting') throw new Refusal(`Order ${id} is not ready to be made.`);
  if (fulfilment === 'approval') throw new Refusal(`The proof of order ${id} is not approved yet. Do not make it.`);
  if (fulfilment === 'gathering')
    throw new Refusal(`Order ${id} waits for its club store to close. Do not make it yet.`);
  if (fulfilment === 'cancelled') throw new Refusal(`Order ${id} is cancelled. Do not make it.`);
}

/** Those who sell see every order. The others see only what may be made. */
export async function progressFor(ctx: Context, account: Account, id: number): Promise<Progress> {
  const progress = await production.progressOf(ctx, id);
  if (!may(account.role, 'sales')) refuseUnlessToMake(id, progress.fulfilment);
  return progress;
}

export async function jobFor(ctx: Context, account: Account, id: number): Promise<Job> {
  return jobAt(ctx, id, await progressFor(ctx, account, id));
}

export async function jobOf(ctx: Context, id: number): Promise<Job> {
  return jobAt(ctx, id, await production.progressOf(ctx, id));
}

/** The revision is read first. A correction in between then makes new answers look old, and never old ones new. */
async function jobAt(ctx: Context, id: number, progress: Progress): Promise<Job> {
  return { work: workOrder(ctx, await orders.requireOrder(ctx, id)), progress };
}
