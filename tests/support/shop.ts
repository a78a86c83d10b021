import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type RunningCommand, startCommand } from './command';
import { DIALECT, freshDatabase } from './database';
import { copyDataFolder, sharePictureSizes, type Template, templateOf } from './template';

const OWN_SETTINGS = {
  PORT: '0',
  HOST: '',
  PUBLIC_URL: '',
  DATABASE_URL: '',
  SMTP_URL: '',
  SECRET_KEY: '',
  // Or every shop that runs at three in the morning, or has its clock moved, would back itself up.
  BACKUPS_KEPT: '0',
  S3_URL: '',
  S3_ACCESS_KEY_ID: '',
  S3_SECRET_ACCESS_KEY: '',
};

/** Runs the real command line to its end. */
export async function kitroom(args: string[], env = {}): Promise<{ code: number; stdout: string; stderr: string }> {
  const [out, errors]: [string[], string[]] = [[], []];
  const { ended } = startCommand(args, {
    env: { ...process.env, ...OWN_SETTINGS, ...env },
    onStdout: (text) => out.push(text),
    onStderr: (text) => errors.push(text),
  });
  return { code: (await ended) ?? 1, stdout: out.join(''), stderr: errors.join('') };
}

interface ShopOptions {
  demo?: boolean;
  settings?: Record<string, unknown>;
  env?: Record<string, string>;
  dialect?: string;
}

/** A real `kitroom serve` on a free port, with a data folder and a database of its own. */
export class TestShop {
  url = '';
  /** What the server has written to standard error. */
  log = '';
  onLog = () => {};
  /** The link that makes the first owner, if the last start printed one. */
  ownerLink = '';
  env: Record<string, string> = {};
  demo = true;
  /** A program and its arguments, through which the server is started. */
  launcher: string[] = [];
  #server: RunningCommand | undefined;
  #template: Template | null = null;
  #dropDatabase = async () => {};

  static async start({ demo = true, settings = {}, env = {}, dialect = DIALECT }: ShopOptions = {}): Promise<TestShop> {
    const shop = new TestShop();
    const template = demo ? templateOf('demo', dialect) : null;
    const database = await freshDatabase(template?.databaseUrl, dialect);
    const dataDir = await mkdtemp(join(tmpdir(), 'kitroom-'));
    if (template) copyDataFolder(template, dataDir);
    shop.demo = demo;
    shop.#template = template;
    shop.#dropDatabase = database.drop;
    shop.env = { DATA_DIR: dataDir, DATABASE_URL: database.url ?? '', ...env };

    // Loading the demo would overwrite settings that were stored before it.
    if (demo && !template) await shop.serve();
    if (Object.keys(settings).length > 0) await shop.set(settings);
    else if (!shop.url) await shop.serve();
    return shop;
  }

  get pid(): number | undefined {
    return this.#server?.pid;
  }

  /** Starts the server, on the same port as before if it ran already. */
  async serve(): Promise<void> {
    const env = { ...process.env, ...OWN_SETTINGS, ...this.env, ...(this.url && { PORT: new URL(this.url).port }) };
    this.ownerLink = '';
    this.url = await new Promise((resolve, reject) => {
      this.#server = startCommand(['serve', ...(this.demo ? ['--demo'] : [])], {
        env,
        launcher: this.launcher,
        onStdout: (text) => {
          this.ownerLink ||= /http\S+set-up\S+/.exec(text)?.[0] ?? '';
          const address = /^Kitroom is running.*(http:\/\/127\.0\.0\.1:\d+)/m.exec(text)?.[1];
          if (address) resolve(address);
        },
        onStderr: (text) => {
          this.log += text;
          this.onLog();
        },
      });
      this.#server.ended.then(() => reject(new Error(`The shop did not start:\n${this.log}`)));
    });
  }

  /** Ends the server and gives its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    this.#server?.kill(signal);
    return this.#server?.ended ?? null;
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.serve();
  }

  /** Runs a command against this shop. */
  run(...args: string[]): ReturnType<typeof kitroom> {
    return kitroom(args, this.env);
  }

  /** Changes settings, and restarts so that the very next request is sure to see them. */
  async set(settings: Record<string, unknown>): Promise<void> {
    const pairs = Object.entries(settings).flatMap(([key, value]) => [
      key,
      typeof value === 'string' ? value : JSON.stringify(value),
    ]);
    const { code, stderr } = await this.run('settings', 'set', '--', ...pairs);
    if (code !== 0) throw new Error(stderr);
    await this.restart();
  }

  /** A shop that stops by itself leaves its process for the next one, but is not worth a long wait. */
  async end(): Promise<void> {
    const impatience = setTimeout(() => this.stop('SIGKILL'), 2000);
    await this.stop();
    clearTimeout(impatience);
  }

  async remove(): Promise<void> {
    await this.end();
    await this.#dropDatabase();
    if (this.#template) await sharePictureSizes(this.env.DATA_DIR ?? '', this.#template);
    await rm(this.env.DATA_DIR ?? '', { recursive: true, force: true });
  }
}
