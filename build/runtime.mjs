import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join, resolve } from 'node:path';
import { FALLBACK_VERSION, fetchFallback } from './fallback-runtime.mjs';
import { copy, remove } from './files.mjs';
import { withLock } from './lock.mjs';
import { insist, missingRuntime, oldMac } from './needs.mjs';
import { cacheFolder, root } from './paths.mjs';
import { isRoot, say } from './processes.mjs';
import { ensureLibraries } from './system.mjs';

const PROGRAMS = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };
const PROGRAM = PROGRAMS[process.platform] ?? 'electron';

const electronPackage = () => createRequire(import.meta.url).resolve('electron/package.json');

/** Electron's installer writes beside itself, so a copy of it is run, which finds its libraries where they are. */
function download(folder) {
  const [original, installer] = [electronPackage(), `${folder}.installer`];
  const env = { ...process.env, NODE_PATH: createRequire(original).resolve.paths('@electron/get').join(delimiter) };
  try {
    copy(dirname(original), installer);
    const { status, stderr } = spawnSync(process.execPath, [join(installer, 'install.js')], { env, encoding: 'utf8' });
    if (status !== 0) throw new Error(stderr.trim().split('\n')[0]);
    renameSync(join(installer, 'dist'), folder);
  } finally {
    remove(installer);
  }
}

function cached(name) {
  return join(cacheFolder(), `electron-${name}-${process.platform}-${process.arch}`);
}

function sources() {
  const { version } = JSON.parse(readFileSync(electronPackage(), 'utf8'));
  return [
    { name: `Electron ${version} from the official download`, folder: cached(version), fetch: download },
    { name: `Electron ${FALLBACK_VERSION} from conda-forge`, folder: cached('fallback'), fetch: fetchFallback },
  ];
}

function findOrFetch() {
  const earlier = sources().find(({ folder }) => existsSync(join(folder, PROGRAM)));
  if (earlier) return earlier;
  insist(missingRuntime());
  say(`Fetching Electron into ${cacheFolder()}`);
  const failures = [];
  for (const source of sources()) {
    const partial = `${source.folder}.partial`;
    try {
      for (const leftover of [partial, source.folder]) remove(leftover);
      source.fetch(partial);
      renameSync(partial, source.folder);
      return source;
    } catch (error) {
      failures.push(`Could not get ${source.name}: ${error.message}`);
    }
  }
  throw new Error([...failures, 'Set ELECTRON_OVERRIDE_DIST_PATH to the folder of an unpacked Electron.'].join('\n'));
}

async function chooseElectron() {
  insist(oldMac());
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const { name, folder } = override
    ? { name: 'the Electron in ELECTRON_OVERRIDE_DIST_PATH', folder: resolve(override) }
    : await withLock(join(cacheFolder(), 'runtime.lock'), findOrFetch);
  const electron = join(folder, PROGRAM);
  if (!existsSync(electron)) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${electron}.`);
  say(`Using ${name}`);
  await ensureLibraries(electron);
  return electron;
}

let chosen;

/** The path of an Electron that can start on this machine. */
export function ensureElectron() {
  chosen ??= chooseElectron();
  return chosen;
}

export function folderOf(electron) {
  return electron.slice(0, -PROGRAM.length);
}

export function isFallback(electron) {
  return electron.startsWith(cached('fallback'));
}

/** How to start Electron's own Node. */
function asNode(electron) {
  return { program: electron, env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' } };
}

/** How to start the app's window. */
export function asWindow(electron) {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  const args = [root];
  // Chromium's sandbox refuses to run as root.
  if (isRoot) args.push('--no-sandbox');
  // The fallback has no GL library, and would try for a GPU several times before drawing in software.
  if (isFallback(electron)) args.push('--disable-gpu');
  return { program: electron, args, env };
}

/** A Node that can load better-sqlite3, which crashes the process before 22.12. */
export async function ensureNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const isRecent = major > 22 || (major === 22 && minor >= 12);
  return isRecent ? { program: process.execPath, env: process.env } : asNode(await ensureElectron());
}
