import { DRAFT_DAYS } from '~/core/roster/source';
import { DAY, MINUTE } from '~/core/time/zone';
import type { Attempt } from '../../platform/attempt';
import type { Context } from '../../platform/context';
import type { Transaction, Writer } from '../../platform/shop';
import { fingerprint } from '../../platform/tokens';
import { db } from './tables';

/** A draft holds its key for this long. */
const KEYED_LIFE = DRAFT_DAYS * DAY;
const PLAIN_LIFE = 30 * MINUTE;
const UNGUESSABLE_LENGTH = 32;

export interface Write {
  kind: 'add' | 'team' | 'team link' | 'order again' | 'review' | 'message';
  visitorId: string;
  attempt: Attempt | null | undefined;
}

interface Receipt<Outcome> {
  /** What came of the same write before. */
  earlier: Outcome | null;
  keep(outcome: Outcome): Promise<void>;
}

/** A guest's first answer brings their cookie, and may be the one that is lost. A long key, or a text that they signed, is theirs alone. */
function idOf({ kind, visitorId }: Write, { key, content }: Attempt): string {
  const namesSender = key === null ? kind === 'review' || kind === 'message' : key.length >= UNGUESSABLE_LENGTH;
  return fingerprint(JSON.stringify([kind, namesSender ? null : visitorId, key, content]));
}

function outcomeOf<Outcome>(
  ctx: Context,
  { key }: Attempt,
  row?: { outcome: string; created_at: number },
): Outcome | null {
  const life = key === null ? PLAIN_LIFE : KEYED_LIFE;
  return row && row.created_at >= ctx.now() - life ? JSON.parse(row.outcome) : null;
}

/** Holds a write's receipt until the transaction ends, so that a repeat waits for the first and then finds its outcome. */
export async function claimReceipt<Outcome>(tx: Transaction, write: Write): Promise<Receipt<Outcome>> {
  const { attempt, visitorId: visitor_id } = write;
  if (!attempt) return { earlier: null, keep: async () => {} };
  const id = idOf(write, attempt);
  const row = await db(tx)
    .insertInto('receipts')
    .values({ id, visitor_id, keyed: attempt.key === null ? 0 : 1, outcome: 'null', created_at: tx.now() })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ visitor_id }))
    .returning(['outcome', 'created_at'])
    .executeTakeFirst();
  return {
    earlier: outcomeOf(tx, attempt, row),
    async keep(outcome) {
      const kept = { outcome: JSON.stringify(outcome), created_at: tx.now() };
      await db(tx).updateTable('receipts').set(kept).where('id', '=', id).execute();
    },
  };
}

/** For a look ahead of checks that a repeat would fail, such as a limit that the first write reached. */
export async function findReceipt<Outcome>(ctx: Context, write: Write): Promise<Outcome | null> {
  if (!write.attempt) return null;
  const id = idOf(write, write.attempt);
  const row = await db(ctx).selectFrom('receipts').selectAll().where('id', '=', id).executeTakeFirst();
  return outcomeOf(ctx, write.attempt, row);
}

/**
 * The visitor has been shown what came of their plain forms, so the same form again is meant as another write. A notice
 * shows that only of the writes before it.
 */
export async function closeReceipts(ctx: Writer, visitorId: string, noticeId: string | null): Promise<void> {
  const plain = db(ctx).selectFrom('receipts').select('id').where('visitor_id', '=', visitorId).where('keyed', '=', 0);
  const noticed = db(ctx)
    .selectFrom('notices')
    .select('notices.created_at')
    .where('notices.id', '=', noticeId ?? '');
  const shown = noticeId === null ? plain : plain.where('receipts.created_at', '<=', noticed);
  // Most looks have nothing to close, and must not wait their turn to write.
  if (await shown.executeTakeFirst()) await db(ctx).deleteFrom('receipts').where('id', 'in', shown).execute();
}

export async function expireReceipts(ctx: Writer): Promise<void> {
  await db(ctx)
    .deleteFrom('receipts')
    .where('created_at', '<', ctx.now() - KEYED_LIFE)
    .execute();
}
