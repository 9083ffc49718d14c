import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { ensureBundles } from './bundle.mjs';
import { ensurePackages } from './packages.mjs';
import { run, say, script } from './processes.mjs';
import { ensureElectron, ensureNode } from './runtime.mjs';
import { withDisplay } from './system.mjs';
import { bundleTestProgram } from './test-program.mjs';

const HELP = `Usage: npm run soak [-- OPTIONS]

Kills the real app during play, drawing, import, export and restore, and checks that nothing was lost.
It uses a data folder of its own. docs/durability.md gives the method.

  --kills N   How many times (default: 200)
  --seed S    Any text. It chooses the games, moves and moments; without one, a new one is printed.
  --help      This text

The exit code is 0 if nothing was lost, 1 if something was, and 2 for misuse.`;

const OPTIONS = { kills: { type: 'string', default: '200' }, seed: { type: 'string' }, help: { type: 'boolean' } };

function optionsFrom(args) {
  const { kills, seed = String(randomInt(1e9)), help } = parseArgs({ args, options: OPTIONS }).values;
  if (!/^[1-9]\d{0,4}$/.test(kills)) throw new Error(`--kills takes a whole number from 1 to 99999, not "${kills}".`);
  return { kills: Number(kills), seed, help };
}

await script(async (args) => {
  let options;
  try {
    options = optionsFrom(args);
  } catch (error) {
    say(`${error.message}\nSee \`npm run soak -- --help\`.`);
    return 2;
  }
  if (options.help) {
    console.log(HELP);
    return 0;
  }
  await ensurePackages();
  const SERIPHIN_ELECTRON = await ensureElectron();
  const { program, env } = await ensureNode();
  await ensureBundles('main', 'preload', 'renderer');
  const runner = [await bundleTestProgram('soak'), JSON.stringify(options)];
  return withDisplay((display) => run(program, runner, { env: { ...env, SERIPHIN_ELECTRON, ...display } }));
});
