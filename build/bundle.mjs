import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { remove } from './files.mjs';
import { ICON } from './icon.mjs';
import { writeLicences } from './licences.mjs';
import { withLock } from './lock.mjs';
import { isClone, root } from './paths.mjs';
import { say } from './processes.mjs';
import { EXTERNAL, outFolder, targets, viteConfig } from './targets.mjs';

const BUNDLING = ['targets', 'game-icons', 'icon', 'licences'].map((name) => `build/${name}.mjs`);
const SETTINGS = ['package.json', 'package-lock.json', 'tsconfig.json', ICON, ...BUNDLING];

/** The bundles that make the app. */
export const APP = ['main', 'preload', 'renderer'];

export function fingerprint(folders, files = SETTINGS) {
  const within = (folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file));
  const hash = createHash('sha256');
  for (const file of [...files, ...folders.flatMap(within).sort()]) {
    if (statSync(join(root, file), { throwIfNoEntry: false })?.isFile()) {
      hash.update(`\0${file}\0`).update(readFileSync(join(root, file)));
    }
  }
  return hash.digest('hex');
}

async function bundleIfChanged(name) {
  const stamp = join(outFolder(name), '.sources');
  const sources = fingerprint(targets[name].sources);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;
  say(`Bundling ${name}`);
  // The stamp goes first, so that a folder which is half removed is never taken for whole.
  for (const path of [stamp, outFolder(name)]) remove(path);
  const { build } = await import('vite');
  await build(await viteConfig(name));
  const unbundled = [...EXTERNAL, '@iconify-json/game-icons'];
  writeLicences(join(outFolder('renderer'), 'assets', 'licences.json'), APP.map(outFolder), unbundled);
  writeFileSync(stamp, sources);
}

export async function ensureBundles(...names) {
  if (!isClone) return;
  for (const name of names) await withLock(join(root, '.cache', `${name}.lock`), () => bundleIfChanged(name));
}
