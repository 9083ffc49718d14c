import { join } from 'node:path';
import { ensureBundles } from './bundle.mjs';
import { ensurePackages } from './packages.mjs';
import { root } from './paths.mjs';
import { run, say, script } from './processes.mjs';
import { asWindow, ensureElectron, ensureNode } from './runtime.mjs';
import { ensureBrowser, withDisplay } from './system.mjs';

const tool = (path) => join(root, 'node_modules', path);

const stages = {
  lint: (args) => run(process.execPath, [tool('@biomejs/biome/bin/biome'), 'check', '--error-on-warnings', ...args]),

  types: (args) => run(process.execPath, [tool('typescript/bin/tsc'), ...args]),

  async unit(args) {
    const { program, env } = await ensureNode();
    return run(program, [tool('vitest/vitest.mjs'), 'run', '--config', 'build/vitest.config.mjs', ...args], { env });
  },

  async e2e(args) {
    const { program, env } = asWindow(await ensureElectron());
    const programs = { SERIPHIN_ELECTRON: program, SERIPHIN_CHROMIUM: await ensureBrowser() };
    await ensureBundles('main', 'preload', 'renderer');
    const playwright = [tool('playwright/cli.js'), 'test', '--config', 'build/playwright.config.mjs', ...args];
    return withDisplay((display) => run(process.execPath, playwright, { env: { ...env, ...programs, ...display } }));
  },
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
  if (name !== undefined && !Object.hasOwn(stages, name)) {
    say(`Usage: npm test [-- ${Object.keys(stages).join('|')} [arguments for that tool]]`);
    return name === '--help' ? 0 : 2;
  }
  await ensurePackages();
  return name === undefined ? runAll() : stages[name](args);
});
