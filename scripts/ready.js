import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { root, run, stop } from './run.js';

const BUILD_INPUTS = [
  'package-lock.json',
  'vite.config.ts',
  'vite.office.config.ts',
  'react-router.config.ts',
  'scripts/lean-scripts.js',
];
const BUILDS = [
  ['node_modules/@react-router/dev/bin.js', 'build'],
  ['node_modules/vite/bin/vite.js', 'build', '--config', 'vite.office.config.ts'],
];
const buildStamp = join(root, 'build', 'source-hash');

/**
 * Installs and builds whatever is missing or stale. Progress goes to standard error, so that a command's own
 * output stays clean.
 * @returns {void}
 */
export function getReady() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  // The same range as `engines`, which npm only warns about.
  if (!(major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19)))
    stop(`Kitroom needs Node 20.19, 22.13 or a later release of either, or 24 and up; this is ${process.version}.`);

  if (!isInstalled()) install();
  const hash = sourceHash();
  if (existsSync(buildStamp) && readFileSync(buildStamp, 'utf8') === hash) return;
  build();
  writeFileSync(buildStamp, hash);
}

/** npm records what it installed only once the install has succeeded. */
function isInstalled() {
  const record = join(root, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = JSON.parse(readFileSync(record, 'utf8')).packages;
  const wanted = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8')).packages;
  return Object.entries(wanted).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

function install() {
  console.error('Installing packages. The first time, this can take a few minutes.');
  const args = ['install', '--no-save', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
  // Under `npm pack --dry-run` or a global install, npm hands its own flags down.
  args.push('--global=false', '--dry-run=false');
  const env = { ...process.env, KITROOM_INSTALLING: '1' };
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === 'win32';
  if (!run('npm', args, { stdio: ['ignore', 2, 2], env, shell })) stop('The install failed.');
}

function build() {
  console.error('Building Kitroom.');
  const env = { ...process.env, NODE_ENV: 'production' };
  for (const args of BUILDS) {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, env });
    if (status !== 0) stop(`${stdout}${stderr}The build failed.`);
  }

  for (const file of filesIn(join(root, 'build', 'client')).filter((name) => /\.(js|css|svg)$/.test(name))) {
    const bytes = readFileSync(file);
    writeFileSync(`${file}.br`, brotli(bytes, file.includes(join('assets', 'office')) ? 5 : 11));
    writeFileSync(`${file}.gz`, gzipSync(bytes));
  }
}

/**
 * The best quality takes seconds, so only shoppers' files get it, and each result is kept for the next build.
 * @param {Buffer} bytes
 * @param {number} quality
 */
function brotli(bytes, quality) {
  const kept = join(root, 'node_modules', '.cache', 'kitroom', createHash('sha256').update(bytes).digest('hex'));
  if (existsSync(kept)) return readFileSync(kept);
  const packed = brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } });
  mkdirSync(dirname(kept), { recursive: true });
  writeFileSync(kept, packed);
  return packed;
}

function sourceHash() {
  const sources = filesIn(join(root, 'src')).filter((file) => !/\.(test|fixture)\.ts$/.test(file));
  const hash = createHash('sha256');
  for (const file of [...BUILD_INPUTS.map((name) => join(root, name)), ...sources.sort()]) {
    hash.update(relative(root, file)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** @param {string} folder */
function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}
