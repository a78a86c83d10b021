import { Secret, TOTP } from 'otpauth';
import type { Account } from '~/core/accounts/account';
import type { Pairing, PairingOffer } from '~/core/accounts/pairing';
import { accountsText } from '~/core/text/accounts';
import { translator } from '~/core/text/wording';
import type { Context } from '../../platform/context';
import { qrCode } from '../../platform/qr-code';
import { Refusal } from '../../platform/refusal';
import type { Transaction } from '../../platform/shop';
import { fingerprint, randomToken } from '../../platform/tokens';
import { decryptSeed, encryptSeed } from '../secrets';
import { db } from './tables';

const STEP_MS = 30_000;
const SEED = /^[A-Z2-7]{32}$/;
const RECOVERY_KEY = /^[0-9a-f]{32}$/;

function isPairing({ seed, recoveryKey }: Pairing): boolean {
  return SEED.test(seed) && RECOVERY_KEY.test(recoveryKey);
}

/** A form that comes back keeps what it offered before, as the app has scanned that already. */
export function offerPairing({ settings }: Context, { email }: Account, before: Pairing): PairingOffer {
  const pairing = isPairing(before) ? before : { seed: new Secret({ size: 20 }).base32, recoveryKey: randomToken() };
  // An app reads a colon as the end of the issuer.
  const issuer = settings.shop_name.replaceAll(':', ' ').slice(0, 60).toWellFormed();
  const link = new TOTP({ issuer, label: email, secret: pairing.seed }).toString();
  return { ...pairing, link, qr: qrCode(link, 'L') };
}

export async function hasAuthenticator(ctx: Context, accountId: number): Promise<boolean> {
  return (await seedOf(ctx, accountId)) !== undefined;
}

/** False if the code is not the one that this seed gives now, or the account has an app already. */
export async function pairAuthenticator(tx: Transaction, id: number, pairing: Pairing, code: string): Promise<boolean> {
  const step = isPairing(pairing) ? stepOf(pairing.seed, plain(code), tx.now()) : null;
  if (step === null) return false;
  const seed = encryptSeed(tx.cipher, id, pairing.seed);
  const added = await db(tx)
    .insertInto('authenticators')
    .values({ account_id: id, seed, recovery_hash: fingerprint(pairing.recoveryKey), last_step: step })
    .onConflict((conflict) => conflict.doNothing())
    .returning('account_id')
    .executeTakeFirst();
  return added !== undefined;
}

export async function unpairAuthenticator(tx: Transaction, accountId: number): Promise<void> {
  await db(tx).deleteFrom('authenticators').where('account_id', '=', accountId).execute();
}

/** True for an account with no app. A code works once, and so does the recovery key, which unpairs the app. */
export async function spendCode(tx: Transaction, accountId: number, typed: string): Promise<boolean> {
  const seed = await seedOf(tx, accountId);
  if (seed === undefined) return true;
  const code = plain(typed);
  if (RECOVERY_KEY.test(code)) {
    const { numDeletedRows } = await db(tx)
      .deleteFrom('authenticators')
      .where('account_id', '=', accountId)
      .where('recovery_hash', '=', fingerprint(code))
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0n;
  }

  if (seed === null) {
    const say = translator(accountsText, tx.settings);
    throw new Refusal(say('checkEntries'), { code: say('unreadableSeed') });
  }
  const step = stepOf(seed, code, tx.now());
  if (step === null) return false;
  const { numUpdatedRows } = await db(tx)
    .updateTable('authenticators')
    .set({ last_step: step })
    .where('account_id', '=', accountId)
    .where('last_step', '<', step)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

/** Null if another key encrypted it. The account stays locked then: a password alone must never be enough. */
async function seedOf(ctx: Context, accountId: number): Promise<string | null | undefined> {
  const row = await db(ctx)
    .selectFrom('authenticators')
    .select('seed')
    .where('account_id', '=', accountId)
    .executeTakeFirst();
  return row && decryptSeed(ctx.cipher, accountId, row.seed);
}

/** Apps and our own page show codes in groups. */
function plain(typed: string): string {
  return typed.replace(/[\s-]/g, '').toLowerCase();
}

/** One step either way allows for a phone's clock, and for typing. */
function stepOf(seed: string, token: string, timestamp: number): number | null {
  const drift = /^\d{6}$/.test(token) ? new TOTP({ secret: seed }).validate({ token, timestamp, window: 1 }) : null;
  return drift === null ? null : Math.floor(timestamp / STEP_MS) + drift;
}
