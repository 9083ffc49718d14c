import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { FALLBACK_VERSION, fetchFallback } from './fallback-runtime.mjs';
import { withLock } from './lock.mjs';
import { lockedPackages } from './packages.mjs';
import { cacheFolder, root } from './paths.mjs';
import { isRoot, say } from './processes.mjs';
import { ensureLibraries } from './system.mjs';

const PROGRAMS = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };
const PROGRAM = PROGRAMS[process.platform] ?? 'electron';

function download(folder) {
  const electron = join(root, 'node_modules', 'electron');
  const { status, stderr } = spawnSync(process.execPath, [join(electron, 'install.js')], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr.trim().split('\n')[0]);
  cpSync(join(electron, 'dist'), folder, { recursive: true, verbatimSymlinks: true });
}

function cached(name) {
  return join(cacheFolder(), `electron-${name}-${process.platform}-${process.arch}`);
}

function sources() {
  const { version } = lockedPackages()['node_modules/electron'];
  return [
    { name: `Electron ${version} from the official download`, folder: cached(version), fetch: download },
    { name: `Electron ${FALLBACK_VERSION} from conda-forge`, folder: cached('fallback'), fetch: fetchFallback },
  ];
}

function findOrFetch() {
  const earlier = sources().find(({ folder }) => existsSync(join(folder, PROGRAM)));
  if (earlier) return earlier;
  say(`Fetching Electron into ${cacheFolder()}`);
  const failures = [];
  for (const source of sources()) {
    const partial = `${source.folder}.partial`;
    try {
      for (const leftover of [partial, source.folder]) rmSync(leftover, { recursive: true, force: true });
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
  if (electron.startsWith(cached('fallback'))) args.push('--disable-gpu');
  return { program: electron, args, env };
}

/** A Node that can load better-sqlite3, which crashes the process before 22.12. */
export async function ensureNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const isRecent = major > 22 || (major === 22 && minor >= 12);
  return isRecent ? { program: process.execPath, env: process.env } : asNode(await ensureElectron());
}
