import { join } from 'node:path';
import { ensureBundles } from './bundle.mjs';
import { ensurePackages } from './packages.mjs';
import { root, userFolder } from './paths.mjs';
import { run } from './processes.mjs';
import { ensureNode } from './runtime.mjs';

/** Sets up, then runs a bundled entry with no window, in the user's own folder. */
export async function runHeadless(entry, bundles, args) {
  await ensurePackages();
  const { program, env } = await ensureNode();
  await ensureBundles(...bundles);
  return run(program, [join(root, 'dist', entry), ...args], { cwd: userFolder, env });
}

export function runCli(args) {
  return runHeadless('main/cli.js', args[0] === 'serve' ? ['main', 'renderer'] : ['main'], args);
}
