import { createTransport } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import type { Shop } from '../../platform/shop';
import { fingerprint } from '../../platform/tokens';
import { letterFor, render } from './compose';
import { failureOf } from './failures';
import { ownerAddress } from './owner-letters';
import { claimNext, type Entry, finish, handBack, postpone, whileClaimed } from './queue';
import { greetingName, transportOptions } from './transport';

/** When the shop stops, a mail that is on its way gets this long. Cut off, it might arrive twice. */
const GRACE_MS = 5000;

/** What links start with. A function is asked for each mail. */
type LinkOrigin = string | (() => Promise<string>);

/**
 * Gives a function that sends all due mail, by `smtpUrl` or else the server in the settings as they then stand. Any number
 * of processes may run one.
 */
export function mailSender(
  smtpUrl: string | null,
  origin: LinkOrigin,
): (shop: Shop, stopping?: AbortSignal) => Promise<void> {
  return async (shop, stopping) => {
    const cutOff = new AbortController();
    const cutOffSoon = () => setTimeout(() => cutOff.abort(), GRACE_MS).unref();
    stopping?.addEventListener('abort', cutOffSoon);
    try {
      while (!stopping?.aborted && transportOptions(smtpUrl, shop.settings)) {
        const entry = await claimNext(shop);
        if (!entry || !(await attempt(shop, entry, { smtpUrl, origin, signal: cutOff.signal }))) return;
      }
    } finally {
      stopping?.removeEventListener('abort', cutOffSoon);
    }
  };
}

interface Sending {
  smtpUrl: string | null;
  origin: LinkOrigin;
  signal: AbortSignal;
}

/** Records how it went, and tells whether the next mail is worth trying. */
async function attempt(shop: Shop, entry: Entry, sending: Sending): Promise<boolean> {
  try {
    const sent = await whileClaimed(shop, entry, send(shop, entry, sending));
    await finish(shop, entry, sent ? '' : 'There was nothing to say.');
    return true;
  } catch (error) {
    if (sending.signal.aborted) {
      await handBack(shop, entry, 'The shop was stopped while it waited for the mail server.');
      return false;
    }
    const { reason, of } = failureOf(error);
    await postpone(shop, entry, reason, of === 'recipient');
    shop.log.warn({ mail: entry.id, kind: entry.kind, reason }, 'A mail was not sent, and stays in the outbox');
    return of !== 'server';
  }
}

async function send(shop: Shop, entry: Entry, { smtpUrl, origin: links, signal }: Sending): Promise<boolean> {
  // A test mail may have been queued together with new settings, by another process.
  await shop.catchUp();
  const server = transportOptions(smtpUrl, shop.settings);
  if (!server) throw new Error('The shop has no mail server.');
  const letter = await letterFor(shop, entry);
  if (letter?.to === '') throw new Error('The shop has no address for its owner. Set owner_email.');
  const origin = typeof links === 'string' ? links : await links();
  const mail = letter && (await render(shop, letter, origin));
  if (!mail) return false;
  const attachments = (await letter.attachments?.(origin)) ?? [];

  const { hostname } = new URL(origin);
  const owner = await ownerAddress(shop);
  const replyTo = mail.replyTo ?? owner;
  const from = shop.settings.mail_from || owner || `shop@${hostname}`;
  await createTransport({ name: greetingName(origin, from), ...server }).sendMail({
    ...mail,
    attachments: attachments.map(({ filename, contentType, content }) => ({
      filename,
      contentType,
      content: Buffer.from(content),
    })),
    signal,
    // Nodemailer passes ASCII as it is, and a mail program would decode what merely looks encoded.
    subject: mail.subject.includes('=?') ? encodeWord(mail.subject, 'Q', 52) : mail.subject,
    from: { name: shop.settings.shop_name, address: from },
    // Given as text, an address would be read as a list of them.
    to: { name: '', address: mail.to },
    replyTo: replyTo ? { name: '', address: replyTo } : undefined,
    // The same on each try, so a mail program can drop a copy sent again after a crash.
    messageId: `<${fingerprint(`${entry.id} ${entry.created_at}`)}@${hostname}>`,
    headers: { 'auto-submitted': 'auto-generated' },
  });
  return true;
}
