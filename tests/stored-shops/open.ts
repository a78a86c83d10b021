import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import pg from 'pg';
import { extract } from 'tar';
import { emptyPlace, scratchFolder, succeed } from '../support/deployed';

const FOLDER = fileURLToPath(new URL('.', import.meta.url));

export const storedVersions = (await readdir(FOLDER, { withFileTypes: true }))
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** The forms in which an owner may have a shop, each with the database that it then runs on. */
export const FORMS = [
  ['data folder', 'sqlite'],
  ['backup', 'sqlite'],
  ['backup', 'postgres'],
  ['database', 'postgres'],
] as const;

/** What the release itself held and said: its rows by table, its files, and its commands' answers. */
export async function storedShop(version: string) {
  const at = (name: string) => join(FOLDER, version, name);
  const unpacked = await scratchFolder();
  await extract({ file: at('backup.tar.gz'), cwd: unpacked });
  const tables: Record<string, Record<string, unknown>[]> = {};
  for (const name of await readdir(join(unpacked, 'data'))) {
    const { table, columns, rows } = JSON.parse(await readFile(join(unpacked, 'data', name), 'utf8'));
    if (!table) continue;
    const named = rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
    tables[table] = [...(tables[table] ?? []), ...named];
  }
  const facts = JSON.parse(await readFile(at('facts.json'), 'utf8'));

  /** Puts the shop in place, with a clock that starts where the release stopped, so that nothing has expired. */
  async function install(form: (typeof FORMS)[number][0], dialect: string) {
    const env = { ...(await emptyPlace(dialect)), CLOCK_STARTS: facts.storedAt };
    if (form === 'backup') await succeed(env, 'restore', at('backup.tar.gz'));
    else {
      await mkdir(env.DATA_DIR);
      await extract({ file: at('folder.tar.gz'), cwd: env.DATA_DIR });
    }
    if (form === 'database') {
      await rm(join(env.DATA_DIR, 'shop.sqlite'));
      const client = new pg.Client(env.DATABASE_URL);
      await client.connect();
      await client.query(String(gunzipSync(await readFile(at('postgres.sql.gz'))))).finally(() => client.end());
    }
    return env;
  }

  const shown = JSON.parse(String(gunzipSync(await readFile(at('shown.json.gz')))));
  return { facts, shown, tables, files: join(unpacked, 'files'), install };
}
