// npm runs this before it packs a tarball or a git URL, neither of which can bundle once it is installed.
import { relative } from 'node:path';
import { APP, ensureBundles } from './bundle.mjs';
import { mendGlobalGitInstall } from './global-git.mjs';
import { ensurePackages } from './packages.mjs';
import { root } from './paths.mjs';
import { script } from './processes.mjs';

await script(async () => {
  const { npm_command: command, npm_config_local_prefix: project = root } = process.env;
  // It also runs on a clone's own `npm install`, where the scripts bundle when they need to.
  const isOwnInstall = command !== 'pack' && command !== 'publish' && relative(project, root) === '';
  if (isOwnInstall) return 0;
  await ensurePackages();
  await ensureBundles(...APP);
  mendGlobalGitInstall();
  return 0;
});
