import { join } from 'node:path';
import { remove } from './files.mjs';
import { root } from './paths.mjs';
import { viteConfig } from './targets.mjs';

/**
 * Bundles `test/NAME/run.ts`, which may import the main process's code, and gives the bundle's path.
 * It lies as deep as the end-to-end harness does, which finds the root from there.
 */
export async function bundleTestProgram(name) {
  const { build, mergeConfig } = await import('vite');
  const outDir = join(root, '.cache', name, 'runner');
  const config = mergeConfig(await viteConfig('simulate'), { ssr: { external: ['playwright'] }, build: { outDir } });
  config.build.rolldownOptions.input = { run: `test/${name}/run.ts` };
  // It is never shipped, so nothing notes its packages for the licences.
  config.plugins = config.plugins.filter((plugin) => plugin.name !== 'note-packages');
  remove(outDir);
  await build(config);
  return join(outDir, 'run.js');
}
