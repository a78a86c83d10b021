import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { OWNER } from './books';
import { shopForTest } from './contract';
import { freshDatabase } from './database';
import { Mailbox } from './mailbox';
import { kitroom, TestShop } from './shop';

export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'kitroom-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** The environment for an empty database and a data folder of its own. */
export async function emptyPlace(dialect?: string) {
  const database = await freshDatabase(undefined, dialect);
  onTestFinished(database.drop);
  return { DATA_DIR: join(await scratchFolder(), 'data'), DATABASE_URL: database.url ?? '' };
}

/** One more process, not yet started, for the shop that the environment names. */
export function processFor(env: Record<string, string>): TestShop {
  const shop = Object.assign(new TestShop(), { env });
  onTestFinished(() => shop.end());
  return shop;
}

/** Starts a process again, on a new port: the old one may have gone to another connection. */
export function revive(shop: TestShop): Promise<void> {
  shop.url = '';
  return shop.serve();
}

/** Runs a command that must succeed, and gives what it printed. */
export async function succeed(env: Record<string, string>, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await kitroom(args, env);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

/** A stopped demo shop with a mail server. It is moved to `elsewhere` if that names a PostgreSQL database. */
export async function demoWithMail(elsewhere: Record<string, string> = {}) {
  const mailbox = await new Mailbox().open();
  onTestFinished(() => mailbox.close());
  const first = await shopForTest({ dialect: 'sqlite' });
  await succeed(first.env, 'settings', 'set', 'owner_email', OWNER);
  await first.stop();

  const SECRET_KEY = (await succeed(first.env, 'secret-key')).trim();
  const env = { ...elsewhere, SECRET_KEY, DATA_DIR: first.env.DATA_DIR, SMTP_URL: mailbox.url };
  if (elsewhere.DATABASE_URL) await succeed(env, 'move');
  return { env, mailbox };
}
