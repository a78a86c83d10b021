import { slugify } from '~/core/catalog/slug';
import type { Club, Squad } from '~/core/clubs/club';
import { type ClubEntries, clubEntries } from '~/core/clubs/entries';
import { storeState } from '~/core/clubs/schedule';
import { dropClub, lockStore, STORE_EDITS, saveClub } from '../../areas/clubs';
import { picturesById } from '../../areas/content';
import { lockExclusive } from '../../platform/db/locks';
import { guardEdit } from '../../platform/edit-guard';
import { repeats } from '../../platform/inputs';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { checkAddress } from '../../views/checkout/check-address';
import { requireClub, requireStore } from '../../views/clubs/require';
import { isSquadOrdered, storeIdsOf } from '../../views/clubs/store-use';
import { db } from '../../views/db';
import { type Problem, refuseFor } from './problems';
import { unusedName } from './unused-name';

type Entries = ClubEntries & { id: number | null; version: string };

export async function editClub(tx: Transaction, { id, version, ...entries }: Entries): Promise<number> {
  await lockExclusive(tx, STORE_EDITS);
  const storeIds = id === null ? [] : await storeIdsOf(tx, id);
  // No order is placed for a squad while it is being removed.
  for (const storeId of storeIds) await lockStore(tx, storeId);
  const old = id === null ? null : await requireClub(tx, id);
  if (old) await guardEdit(tx, STORE_EDITS, version, async () => clubEntries(old));

  const squads = withKeys(entries.squads, old?.squads ?? []);
  const { address, problems } = await checkAddress(tx, entries.address);
  refuseFor([
    ...(await nameProblems(tx, id, entries.name)),
    ...(await crestProblems(tx, entries.crestId, old?.crest ? storeIds : [])),
    ...(await squadProblems(tx, squads, old)),
    ...problems,
  ]);
  return saveClub(tx, { ...entries, id: old?.id, squads, address });
}

/** Gives its name. */
export async function deleteClub(tx: Transaction, id: number): Promise<string> {
  await lockExclusive(tx, STORE_EDITS);
  const { name } = await requireClub(tx, id);
  if ((await storeIdsOf(tx, id)).length > 0) throw new Refusal('Only a club that has no stores can be deleted.');
  await dropClub(tx, id);
  return name;
}

/** A squad keeps its key through a new name, and through being taken out and typed in again. */
function withKeys(typed: readonly Squad[], old: readonly Squad[]): Squad[] {
  const unclaimed = new Map(old.map(({ key, name }) => [key, name]));
  const kept = typed.map(({ key }) => (unclaimed.delete(key) ? key : null));
  const taken = old.map(({ key }) => key);
  return typed.map(({ name }, at) => {
    const again = [...unclaimed].find(([, was]) => was === name)?.[0];
    const key = kept[at] ?? again ?? unusedName(slugify(name) || 'squad', taken);
    unclaimed.delete(key);
    taken.push(key);
    return { key, name };
  });
}

/** This also stops a save that is repeated from adding the club twice. */
async function nameProblems(tx: Transaction, id: number | null, name: string): Promise<Problem[]> {
  const twin = db(tx)
    .selectFrom('clubs')
    .select('id')
    .where('name', '=', name)
    .where('id', '!=', id ?? 0);
  return (await twin.executeTakeFirst()) ? [['name', `There is already a club called ${name}.`]] : [];
}

async function crestProblems(tx: Transaction, crestId: number | null, storeIds: number[]): Promise<Problem[]> {
  if (crestId !== null) {
    return (await picturesById(tx, [crestId])).has(crestId) ? [] : [['crestId', 'That picture is gone. Add it again.']];
  }
  for (const storeId of storeIds) {
    const { store, items } = await requireStore(tx, storeId);
    const item = items.find(({ fixed }) => Object.values(fixed).some((answer) => 'crest' in answer));
    if (item && storeState(store, tx.now()) !== 'closed') {
      return [
        [
          'crestId',
          `${item.name} in ${store.title} is printed with the crest. Replace the crest, or first take it off that item.`,
        ],
      ];
    }
  }
  return [];
}

async function squadProblems(tx: Transaction, squads: Squad[], old: Club | null): Promise<Problem[]> {
  const problems = repeats(squads.map(({ name }) => name.toLowerCase())).map(
    (at): Problem => [`squads.${at}.name`, 'Another squad has this name.'],
  );
  for (const { key, name } of old?.squads ?? []) {
    if (old && !squads.some((squad) => squad.key === key) && (await isSquadOrdered(tx, old.id, key))) {
      problems.push(['squads', `${name} has orders, so it cannot be removed. Add it again; you can rename it.`]);
    }
  }
  return problems;
}
