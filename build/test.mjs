import { join } from 'node:path';
import { ensureDrivers } from './browsers.mjs';
import { APP, ensureBundles } from './bundle.mjs';
import { deniedSandbox } from './needs.mjs';
import { ensurePackages } from './packages.mjs';
import { root } from './paths.mjs';
import { run, say, script } from './processes.mjs';
import { sourceFiles, strayImports } from './rooms.mjs';
import { asWindow, ensureElectron, ensureNode } from './runtime.mjs';
import { ensureBrowser, withDisplay } from './system.mjs';

const tool = (path) => join(root, 'node_modules', path);

async function playwright(suite, args, more = {}) {
  const app = asWindow(await ensureElectron());
  const { program, env } = app;
  if (await deniedSandbox(app)) env.SERIPHIN_SANDBOX_DENIED = '1';
  const own = { SERIPHIN_SUITE: suite, SERIPHIN_ELECTRON: program, SERIPHIN_CHROMIUM: await ensureBrowser() };
  await ensureBundles(...APP);
  const command = [tool('playwright/cli.js'), 'test', '--config', 'build/playwright.config.mjs', ...args];
  // Windows on one display would take the focus from each other, so each worker needs a display of its own.
  return withDisplay((first) =>
    withDisplay((second) => {
      const displays = first.DISPLAY ? { ...first, SERIPHIN_DISPLAYS: `${first.DISPLAY} ${second.DISPLAY}` } : {};
      return run(process.execPath, command, { env: { ...env, ...own, ...more, ...displays } });
    }),
  );
}

const stages = {
  async lint(args) {
    const faults = strayImports(sourceFiles());
    faults.forEach((fault) => void say(fault));
    const code = await run(process.execPath, [
      tool('@biomejs/biome/bin/biome'),
      'check',
      '--error-on-warnings',
      ...args,
    ]);
    return code || Number(faults.length > 0);
  },

  unused: (args) => run(process.execPath, [tool('knip/bin/knip.js'), '--config', 'build/knip.jsonc', ...args]),

  async types(args) {
    const check = (project) => run(process.execPath, [tool('typescript/bin/tsc'), '--project', project, ...args]);
    return (await check('.')) || check('renderer');
  },

  async unit(args) {
    const { program, env } = await ensureNode();
    return run(program, [tool('vitest/vitest.mjs'), 'run', '--config', 'build/vitest.config.mjs', ...args], { env });
  },

  e2e: (args) => playwright('e2e', args),
};

/** Too slow for every run, and each needs more than the others: the package registry, or two more browsers. */
const onRequest = {
  install: (args) => playwright('install', args),
  browsers: async (args) => playwright('browsers', args, await ensureDrivers()),
};

async function runAll() {
  const failed = [];
  for (const [name, stage] of Object.entries(stages)) {
    say(`\n== ${name}`);
    const code = await stage([]);
    const wasInterrupted = code === 130 || code === 143;
    if (wasInterrupted) return code;
    if (code !== 0) failed.push(name);
  }
  say(failed.length > 0 ? `\nFailed: ${failed.join(', ')}` : `\nPassed: ${Object.keys(stages).join(', ')}`);
  return failed.length > 0 ? 1 : 0;
}

await script(async ([name, ...args]) => {
  const named = { ...stages, ...onRequest };
  if (name !== undefined && !Object.hasOwn(named, name)) {
    say(`Usage: npm test [-- ${Object.keys(named).join('|')} [arguments for that tool]]`);
    return name === '--help' ? 0 : 2;
  }
  await ensurePackages();
  return name === undefined ? runAll() : named[name](args);
});
