// To prepare a git URL, npm runs `npm install` in a temporary clone, and hands `--global` down to it (npm/cli#6984).
// That replaces the folder being installed, dependencies and all, with a link to the clone, which npm then deletes.
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { npm } from './packages.mjs';
import { root } from './paths.mjs';

/** Puts the folder back before npm unpacks into it. It does nothing under an npm that has no such fault. */
export function mendGlobalGitInstall() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(root).startsWith('git-clone')) return;
  const { devDependencies: _, ...manifest } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', manifest.name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(root)) return;
  unlinkSync(folder);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  npm(['install', '--no-package-lock'], folder);
}
