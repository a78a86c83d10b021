import type { Selectable } from 'kysely';
import { DAY, HOUR } from '~/core/time/zone';
import type { Tables } from '../../platform/db/tables';
import * as outbox from '../../platform/outbox';
import type { Transaction, Writer } from '../../platform/shop';
import { db } from './tables';

export type Entry = Selectable<Tables['outbox']>;

/** The due time of a mail that was refused for good. It waits for the owner to retry it. */
export const NEVER: number = Number.MAX_SAFE_INTEGER;
/** Renewed while a mail is being sent. If the process dies, the mail comes due again by itself. */
const LEASE_MS = 20_000;
const FIRST_PAUSE_MS = 5000;
export const SENT_MAIL_KEPT_MS: number = 30 * DAY;

/** Takes the mail that has been due longest, after any test, which the owner is watching. Of two processes at once, only one gets it. */
export async function claimNext(ctx: Writer): Promise<Entry | null> {
  const due = db(ctx).selectFrom('outbox').select('id').where('done_at', 'is', null).where('due_at', '<=', ctx.now());
  // Most rounds find nothing, and a read takes no lock.
  const oldest = await due.orderBy('due_at').orderBy('id').limit(1).executeTakeFirst();
  if (!oldest) return null;
  const next = (await due.where('kind', '=', 'test').where('attempts', '=', 0).executeTakeFirst()) ?? oldest;
  const claimed = await db(ctx)
    .updateTable('outbox')
    .set((row) => ({ due_at: ctx.now() + LEASE_MS, attempts: row('attempts', '+', 1), last_error: '' }))
    .where('id', '=', next.id)
    .where('done_at', 'is', null)
    .where('due_at', '<=', ctx.now())
    .returningAll()
    .executeTakeFirst();
  return claimed ?? null;
}

/** Keeps other processes from the mail for as long as a slow server takes. */
export async function whileClaimed<Result>(ctx: Writer, entry: Entry, sending: Promise<Result>): Promise<Result> {
  let renewed: Promise<unknown> = Promise.resolve();
  const renew = () =>
    db(ctx)
      .updateTable('outbox')
      .set({ due_at: ctx.now() + LEASE_MS })
      .where('id', '=', entry.id)
      .where('attempts', '=', entry.attempts)
      .execute()
      .catch((err: unknown) => ctx.log.warn({ err, mail: entry.id }, 'The claim on a mail was not renewed'));
  const timer = setInterval(() => {
    renewed = renewed.then(renew);
  }, LEASE_MS / 4);
  try {
    return await sending;
  } finally {
    clearInterval(timer);
    // A late renewal would overwrite the pause after a failure.
    await renewed;
  }
}

/** With a `reason`, it was closed unsent. */
export async function finish(ctx: Writer, { id }: Entry, reason = ''): Promise<void> {
  await db(ctx).updateTable('outbox').set({ done_at: ctx.now(), last_error: reason }).where('id', '=', id).execute();
}

/** The pause doubles up to an hour, and the tries never run out. */
export async function postpone(ctx: Writer, entry: Entry, reason: string, forGood: boolean): Promise<void> {
  const due_at = forGood ? NEVER : ctx.now() + Math.min(FIRST_PAUSE_MS * 2 ** (entry.attempts - 1), HOUR);
  await db(ctx).updateTable('outbox').set({ due_at, last_error: reason }).where('id', '=', entry.id).execute();
}

/** For a try that was cut short through no fault of the mail: any process may take it up at once. */
export async function handBack(ctx: Writer, { id }: Entry, reason: string): Promise<void> {
  await db(ctx).updateTable('outbox').set({ due_at: ctx.now(), last_error: reason }).where('id', '=', id).execute();
}

/** Takes the place of earlier tests that failed, which would all arrive once the server works. */
export async function queueTest(tx: Transaction, email: string): Promise<void> {
  await db(tx).deleteFrom('outbox').where('kind', '=', 'test').where('done_at', 'is', null).execute();
  await outbox.add(tx, { kind: 'test', email });
}

/** Ends the pause of all mail that is to be tried again, as a new server may take it. */
export async function endPauses(ctx: Writer): Promise<void> {
  const paused = db(ctx).updateTable('outbox').where('done_at', 'is', null).where('last_error', '!=', '');
  await paused.where('due_at', '!=', NEVER).set({ due_at: ctx.now() }).execute();
}

/** Makes failed mail due now: one, or all. Gives how many. A mail that is being sent has no error, so it is left. */
export async function retryMail(ctx: Writer, id?: number): Promise<number> {
  const failed = db(ctx)
    .updateTable('outbox')
    .set({ due_at: ctx.now() })
    .where('done_at', 'is', null)
    .where('last_error', '!=', '');
  const { numUpdatedRows } = await (id === undefined ? failed : failed.where('id', '=', id)).executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

export async function forgetSentMail(ctx: Writer): Promise<void> {
  await db(ctx)
    .deleteFrom('outbox')
    .where('done_at', '<', ctx.now() - SENT_MAIL_KEPT_MS)
    .execute();
}

/** Deletes the entries that name an address, sent or not. */
export async function forgetMailAbout(tx: Transaction, email: string): Promise<void> {
  const entries = await db(tx)
    .selectFrom('outbox')
    .select(['id', 'payload'])
    .where('payload', 'like', '%"email":%')
    .execute();
  for (const { id, payload } of entries) {
    if (JSON.parse(payload).email?.toLowerCase() === email)
      await db(tx).deleteFrom('outbox').where('id', '=', id).execute();
  }
}

/** Deletes an order's or a quotation's entries, sent or not. A server's reply may quote its address. */
export async function forgetMailNaming(tx: Transaction, key: 'orderId' | 'quotationId', id: number): Promise<void> {
  const endings = [',', '}'].map((next) => `%"${key}":${id}${next}%`);
  await db(tx)
    .deleteFrom('outbox')
    .where((row) => row.or(endings.map((ending) => row('payload', 'like', ending))))
    .execute();
}
