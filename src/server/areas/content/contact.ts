import { sql } from 'kysely';
import {
  type ContactEntries,
  type ContactOutcome,
  contactErrors,
  isLinkSpam,
  type MessageStatus,
  readContactEntries,
  TRAP_INPUT,
} from '~/core/content/contact';
import type { Paged } from '~/core/office/paging';
import { contactText } from '~/core/text/contact';
import { translator } from '~/core/text/wording';
import { HOUR } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { mentions, pageOf } from '../../platform/db/lists';
import * as outbox from '../../platform/outbox';
import { type RateLimit, withinRate } from '../../platform/rate-limit';
import type { Shop, Transaction, Writer } from '../../platform/shop';
import { claimReceipt, findReceipt, type Write } from '../receipts';
import { db } from './tables';

export interface ContactMessage extends ContactEntries {
  id: number;
  createdAt: number;
}

const BY_SENDER: RateLimit = { name: 'contact sender', most: 5, windowMs: HOUR };
/** Higher, because a school or a club shares one network address. */
const BY_ADDRESS: RateLimit = { name: 'contact address', most: 30, windowMs: HOUR };

/** Stores a posted contact form for the owner, or says why not. */
export async function receiveMessage(
  shop: Shop,
  form: FormData,
  clientAddress: string,
  sender: Omit<Write, 'kind'> = { visitorId: '', attempt: null },
): Promise<ContactOutcome> {
  const say = translator(contactText, shop.settings);
  const entries = readContactEntries((name) => form.get(name));
  const errors = contactErrors(entries, shop.settings);
  if (Object.keys(errors).length > 0) return { status: 'invalid', message: say('invalid'), errors };
  if (form.get(TRAP_INPUT) || isLinkSpam(entries)) return { status: 'spam', message: say('spam') };

  const write = { ...sender, kind: 'message' } as const;
  const allowed =
    (await withinRate(shop, BY_ADDRESS, clientAddress)) &&
    (await withinRate(shop, BY_SENDER, `${clientAddress} ${entries.email.toLowerCase()}`));
  if (!allowed && !(await findReceipt(shop, write))) return { status: 'failed', message: say('tooMany') };

  await shop.transaction(async (tx) => {
    const receipt = await claimReceipt<true>(tx, write);
    if (receipt.earlier) return;
    await receipt.keep(true);
    await db(tx)
      .insertInto('contact_messages')
      .values({ ...entries, created_at: tx.now() })
      .execute();
    await outbox.add(tx, { kind: 'contact-message', ...entries });
  });
  return { status: 'sent', message: say('sent') };
}

const selectMessages = (ctx: Context) =>
  db(ctx)
    .selectFrom('contact_messages')
    .select(['id', 'name', 'email', 'subject', 'message', 'created_at as createdAt'])
    .orderBy('id', 'desc');

const isFrom = (email: string) => sql<boolean>`lower(email) = lower(${email})`;

export function latestMessages(ctx: Context, most: number): Promise<ContactMessage[]> {
  return selectMessages(ctx).limit(most).execute();
}

export type InboxMessage = ContactMessage & { status: MessageStatus };

export function inbox(
  ctx: Context,
  { status, search, page }: { status?: MessageStatus | undefined; search: string; page: number },
): Promise<Paged<InboxMessage>> {
  let messages = selectMessages(ctx).select('status');
  if (status) messages = messages.where('status', '=', status);
  if (search) messages = messages.where(mentions(['name', 'email', 'subject', 'message'], search));
  return pageOf(messages, page);
}

/** Gives how many there were. With `from`, only those that still have that status change. */
export async function markMessages(
  ctx: Writer,
  ids: number[],
  status: MessageStatus,
  from?: MessageStatus,
): Promise<number> {
  const chosen = db(ctx).updateTable('contact_messages').set({ status }).where('id', 'in', ids);
  return (await (from ? chosen.where('status', '=', from) : chosen).returning('id').execute()).length;
}

/** Gives how many there were. */
export async function deleteMessages(ctx: Writer, ids: number[]): Promise<number> {
  return (await db(ctx).deleteFrom('contact_messages').where('id', 'in', ids).returning('id').execute()).length;
}

export function messagesFrom(ctx: Context, email: string): Promise<ContactMessage[]> {
  return selectMessages(ctx).where(isFrom(email)).execute();
}

export async function eraseMessagesFrom(tx: Transaction, email: string): Promise<void> {
  await db(tx).deleteFrom('contact_messages').where(isFrom(email)).execute();
}
