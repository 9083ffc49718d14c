import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { root } from './paths.mjs';
import { say, step } from './processes.mjs';

export function lockedPackages(file = 'package-lock.json') {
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
  const args = [...command, '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  const program = process.env.npm_execpath;
  if (program?.endsWith('npm-cli.js')) step(process.execPath, [program, ...args], { cwd });
  else step('npm', args, { cwd, shell: process.platform === 'win32' });
}

export async function ensurePackages() {
  await withLock(join(root, '.cache', 'packages.lock'), () => {
    if (isInstalled()) return;
    say('Installing packages');
    npm(['ci', '--include=dev'], root);
  });
}
