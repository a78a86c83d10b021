import type { Squad } from '~/core/clubs/club';
import type { RegisterRow } from '~/core/clubs/organiser';
import type { Account } from '~/core/clubs/statement';
import { registerOf } from '../../areas/club-players';
import { storeById, type WholeStore } from '../../areas/clubs';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import { accountsOf } from './accounts';
import { registerRow } from './organiser-page';

/** What a store's screen in the back office shows of its club's affairs. */
export interface OrganiserFile {
  storeId: number;
  key: string;
  squads: Squad[];
  accounts: Account[];
  register: RegisterRow[];
}

export async function wholeStore(ctx: Context, storeId: number): Promise<WholeStore> {
  const found = await storeById(ctx, storeId);
  if (!found) throw new Refusal('There is no such store.');
  return found;
}

export async function organiserFile(ctx: Context, storeId: number): Promise<OrganiserFile> {
  const { club, store } = await wholeStore(ctx, storeId);
  return {
    ...{ storeId, key: club.organiserKey, squads: club.squads, accounts: await accountsOf(ctx, store) },
    register: (await registerOf(ctx, club.id)).map(registerRow),
  };
}
