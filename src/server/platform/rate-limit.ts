import { type Access, access } from './db/access';
import type { Writer } from './shop';
import { fingerprint } from './tokens';

declare module './db/tables' {
  interface Tables {
    attempts: { key: string; count: number; ends_at: number };
  }
}

const db: Access<'attempts'> = access;

export interface RateLimit {
  name: string;
  most: number;
  windowMs: number;
}

/** How many clients' allowances one peer gets in all, for the clients that it merely claims to pass on. */
export const CLAIMED_SHARES = 20;
const CLAIMS = ' for ';

/** A client on the word of a peer that may be making it up. */
export function claimedClient(peer: string, client: string): string {
  return `${peer}${CLAIMS}${client}`;
}

/** The peer that a `claimedClient` came from. Null for any other. */
export function claimantOf(who: string): string | null {
  return who.includes(CLAIMS) ? who.slice(0, who.indexOf(CLAIMS) + CLAIMS.length) : null;
}

/**
 * Counts one attempt by `who` (an address, a visitor, an account) and tells whether it is within the limit.
 * The count is in the database, so it holds across processes. Call it outside the transaction that may roll back.
 */
export function withinRate(ctx: Writer, limit: RateLimit, who: string): Promise<boolean> {
  return withinGuesses(ctx, limit, who, false);
}

/** The same for a guess at a secret that many share. A right one is not counted, but is refused once the wrong ones are used up. */
export async function withinGuesses(ctx: Writer, limit: RateLimit, who: string, isRight: boolean): Promise<boolean> {
  const step = isRight ? 0 : 1;
  if (!(await countAttempt(ctx, limit, who, step))) return false;
  // Only what passed counts for the peer, so one visitor of a real proxy uses up a single share.
  const claimant = claimantOf(who);
  return claimant === null || countAttempt(ctx, { ...limit, most: limit.most * CLAIMED_SHARES }, claimant, step);
}

async function countAttempt(ctx: Writer, limit: RateLimit, who: string, step: 0 | 1): Promise<boolean> {
  const { count } = await db(ctx)
    .insertInto('attempts')
    .values({ key: fingerprint(`${limit.name} ${who}`), count: step, ends_at: ctx.now() + limit.windowMs })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((row) => {
        const isOpen = row('attempts.ends_at', '>', ctx.now());
        return {
          count: row
            .case()
            .when(isOpen)
            .then(row('attempts.count', '+', step))
            .else(step)
            .end(),
          ends_at: row.case().when(isOpen).then(row.ref('attempts.ends_at')).else(row.ref('excluded.ends_at')).end(),
        };
      }),
    )
    .returning('count')
    .executeTakeFirstOrThrow();
  if (step === 1 && count === limit.most + 1) ctx.log.warn({ limit: limit.name }, 'A rate limit was reached');
  return count - step < limit.most;
}

export async function forgetOldAttempts(ctx: Writer): Promise<void> {
  await db(ctx).deleteFrom('attempts').where('ends_at', '<', ctx.now()).execute();
}
