import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { APP, ensureBundles } from './bundle.mjs';
import { ICON_FILE, settings } from './electron-builder.mjs';
import { remove } from './files.mjs';
import { iconPng } from './icon.mjs';
import { withLock } from './lock.mjs';
import { ensurePackages } from './packages.mjs';
import { root } from './paths.mjs';
import { say, script } from './processes.mjs';
import { ensureElectron, folderOf, isFallback } from './runtime.mjs';

const USAGE = `Usage: npm run package [-- --installers]

Builds the unpacked app for this system into release/.

  --installers   Also builds its installers, always from the official download of Electron`;

/** What electron-builder would have dropped from a download of its own. */
function dropElectronExtras({ appOutDir, packager }) {
  remove(join(packager.getResourcesDir(appOutDir), 'default_app.asar'));
  remove(join(appOutDir, 'version'));
}

/** The Electron that the other scripts use, so that nothing more is downloaded. */
async function runtimeAtHand() {
  const electron = await ensureElectron();
  if (isFallback(electron)) say('This Electron is for testing: do not give this build to anyone.');
  const electronDist = folderOf(electron);
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '');
  return { electronDist, electronVersion, afterPack: dropElectronExtras };
}

function megabytesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0);
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

async function pack(withInstallers) {
  const runtime = withInstallers ? {} : await runtimeAtHand();
  await ensureBundles(...APP);
  writeFileSync(ICON_FILE, await iconPng(1024));
  const { build, Platform } = await import('electron-builder');
  let packed;
  const afterPack = (context) => {
    runtime.afterPack?.(context);
    packed = { app: context.appOutDir, own: context.packager.getResourcesDir(context.appOutDir) };
  };
  const installers = await build({
    projectDir: root,
    targets: Platform.current().createTarget(withInstallers ? null : 'dir'),
    publish: 'never',
    config: { ...settings, ...runtime, afterPack },
  });
  console.log(`${packed.app}: ${megabytesIn(packed.app)}, of which ${megabytesIn(packed.own)} is not Electron`);
  for (const installer of installers) console.log(installer);
}

await script(async (args) => {
  if (args.some((arg) => arg !== '--installers')) {
    say(USAGE);
    return args.includes('--help') ? 0 : 2;
  }
  await ensurePackages();
  await withLock(join(root, '.cache', 'package.lock'), () => pack(args.length > 0));
  return 0;
});
