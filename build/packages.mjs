import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { insist, missingRuntime } from './needs.mjs';
import { isClone, root } from './paths.mjs';
import { say, step } from './processes.mjs';

function readJson(...path) {
  const file = join(root, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;
}

/** npm writes its record last, so an install that was cut short has none. The record misses what others put there. */
function isInstalled() {
  const record = readJson('node_modules', '.package-lock.json');
  if (!record) return false;
  return Object.entries(readJson('package-lock.json').packages).every(([path, wanted]) => {
    const installed = record.packages[path] ?? readJson(path, 'package.json');
    return path === '' || (installed ? installed.version === wanted.version : wanted.optional);
  });
}

/** Every native module ships its binaries, so no install script, and no compiler, is needed. */
export function npm(command, cwd) {
  // Inside `npm install --global` or `npm pack --dry-run`, those settings would be handed down.
  const own = ['--global=false', '--dry-run=false', '--prefix=.'];
  const args = [...command, ...own, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  const program = process.env.npm_execpath;
  if (program?.endsWith('npm-cli.js')) step(process.execPath, [program, ...args], { cwd });
  // On Windows npm is a batch file, which only a shell can start.
  else step(['npm', ...args].join(' '), [], { cwd, shell: true });
}

export async function ensurePackages() {
  if (!isClone) return;
  await withLock(join(root, '.cache', 'packages.lock'), () => {
    if (isInstalled()) return;
    insist(missingRuntime());
    say('Installing packages');
    npm(['ci', '--include=dev'], root);
  });
}
