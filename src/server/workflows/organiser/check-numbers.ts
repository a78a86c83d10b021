import { type Draft, openDraft } from '~/core/changes/draft';
import { type Outfit, outfitsOf } from '~/core/clubs/order-items';
import { identityOf } from '~/core/clubs/players';
import { takenNumbers } from '../../areas/club-players';
import { storeById } from '../../areas/clubs';
import type { Context } from '../../platform/context';

function numbered(draft: Draft): Outfit[] {
  return outfitsOf(draft, ({ unit, leaves }) => unit.creditId === null && !leaves).filter(
    ({ number }) => number !== '',
  );
}

const claimOf = (outfit: Outfit) => `${outfit.number} ${identityOf(outfit)}`;

/** Adds a problem for each number that a change would give to a second player. To save, hold `lockRegister` first. */
export async function reportTakenNumbers(ctx: Context, draft: Draft): Promise<void> {
  const { order } = draft;
  const sale = order.store && (await storeById(ctx, order.store.id));
  if (!sale?.store.hasUniqueNumbers) return;
  const had = new Set(numbered(openDraft(order)).map(claimOf));
  const claims = numbered(draft)
    .map((outfit) => ({ ...outfit, sale, isNew: !had.has(claimOf(outfit)) }))
    .sort((a, b) => Number(a.isNew) - Number(b.isNew));
  for (const [{ isNew, position, units, numberId }, message] of await takenNumbers(ctx, claims, {
    orderId: order.id,
  })) {
    // With no row, it was the player or the squad that changed.
    const row = units.find((each) => each.row !== null)?.row ?? null;
    if (isNew) draft.problems.push({ position, row, input: row === null ? null : numberId, message });
  }
}
