import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { insist, missingRuntime } from './needs.mjs';
import { isClone, root } from './paths.mjs';
import { say, step } from './processes.mjs';

function lockedPackages(file = 'package-lock.json') {
  const path = join(root, file);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

function isInstalled() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages()).every(([path, wanted]) =>
    installed[path] ? installed[path].version === wanted.version : path === '' || wanted.optional,
  );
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
