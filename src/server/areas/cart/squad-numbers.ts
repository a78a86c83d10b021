import { numberOf, wearerIn } from '~/core/clubs/players';
import { inputName } from '~/core/fields/answers';
import { unitsOf } from '~/core/kits/entered';
import { layoutOf } from '~/core/roster/roster';
import type { Context } from '../../platform/context';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { holdNumbers, lockRegister, type NumberClaim, takenNumbers } from '../club-players';
import type { PricedGroup } from './priced';

type CartClaim = NumberClaim & { groupId: number; input: string };

function claimsOf(groups: readonly PricedGroup[]): CartClaim[] {
  return groups.flatMap(({ sale, product, form, quote, stored }) => {
    const field = sale?.store.hasUniqueNumbers ? layoutOf(product, form).number : null;
    if (!sale || !field) return [];
    const whose = { ...wearerIn(quote.group.answers), sale, groupId: stored.id, constraints: field.constraints };
    return unitsOf(quote.group).flatMap(({ answers }, at) => {
      const number = numberOf(answers[field.id]?.text);
      return number === '' ? [] : { ...whose, number, input: inputName(field.id, at + 1) };
    });
  });
}

const idsOf = (groups: readonly PricedGroup[]) => groups.map(({ stored }) => stored.id);

/** The groups whose number another player has, as after their hold ran out, each with the reason. */
export async function numberProblems(ctx: Context, groups: readonly PricedGroup[]): Promise<[number, string][]> {
  const taken = await takenNumbers(ctx, claimsOf(groups), { groupIds: idsOf(groups) });
  return [...taken].map(([{ groupId }, problem]) => [groupId, problem]);
}

/** Holds a cart's numbers afresh. Refuses, at its field, one that a changed group cannot have. */
export async function settleNumbers(
  tx: Transaction,
  groups: readonly PricedGroup[],
  changedIds: readonly number[],
): Promise<void> {
  const clubIds = new Set(groups.flatMap(({ sale }) => (sale?.store.hasUniqueNumbers ? sale.club.id : [])));
  for (const id of [...clubIds].sort((a, b) => a - b)) await lockRegister(tx, id);
  const isChanged = ({ stored }: PricedGroup) => Number(changedIds.includes(stored.id));
  const taken = await holdFreeNumbers(
    tx,
    groups.toSorted((a, b) => isChanged(a) - isChanged(b)),
  );
  const own = [...taken].filter(([{ groupId }]) => changedIds.includes(groupId));
  if (own[0]) throw new Refusal(own[0][1], Object.fromEntries(own.map(([{ input }, problem]) => [input, problem])));
}

/** Gives those that are not free. It takes no lock, which only numbers that the caller's own order had can do without. */
export async function holdFreeNumbers(
  tx: Transaction,
  groups: readonly PricedGroup[],
): Promise<Map<CartClaim, string>> {
  const claims = claimsOf(groups);
  const taken = await takenNumbers(tx, claims, { groupIds: idsOf(groups) });
  const free = claims.filter((claim) => !taken.has(claim));
  if (groups.some(({ sale }) => sale?.store.hasUniqueNumbers)) await holdNumbers(tx, idsOf(groups), free);
  return taken;
}
