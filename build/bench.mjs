import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { APP, ensureBundles, fingerprint } from './bundle.mjs';
import { copy, remove } from './files.mjs';
import { withLock } from './lock.mjs';
import { ensurePackages, npm } from './packages.mjs';
import { cacheFolder, root } from './paths.mjs';
import { run, say, script } from './processes.mjs';
import { asWindow, ensureElectron } from './runtime.mjs';
import { ensureBrowser, withDisplay } from './system.mjs';

const PARTS = [
  'compare',
  'media',
  'frieze',
  'hard',
  'fill',
  'growth',
  'stalls',
  'wake',
  'tangles',
  'filler',
  'archive',
  'company',
  'start',
];
/** On a barer mural, the part of the screen that proves each action may hold no ink. */
const STROKES = [1_000, 100_000];
const HELP = `Usage: npm run bench [-- OPTIONS]

Times the real app and prints medians and ratios. docs/performance.md gives the method.

  --only PARTS   Some of these, with commas between (default: all)
                   compare   beside a bare canvas and Excalidraw, which the first run installs in Seriphin's cache folder
                   media     each medium's pen against the smooth pen's, and pan and zoom against the display
                   frieze    a Frieze's first paint against the sample war's
                   hard      cold tiles, deep zoom, a long stroke, washes, the eraser and a large drag
                   fill      a tap to fill on 1,000 strokes against a pen-up
                   growth    the first paint and a pen-up on 100,000 strokes against 1,000
                   stalls    the main process's longest stall in play, replay, export, import and backup
                   wake      step 2,000 of Scarlet Wake against step 100, in time and in bytes to a phone
                   tangles   a stroke of 20,000 samples from side to side, in every medium
                   filler    refusing campaign files of filler, against importing a good one
                   archive   Home and its search with 1,000 campaigns against 10
                   company   the host's pen-up while five guests draw, a guest's pen to the host, and joining
                   start     the packaged app's start against an empty Electron window's
  --sizes N,N    Strokes on the mural for compare; hard takes the largest (default: 1000,10000)
  --rounds N     Starts of each program at each size (default: 3)
  --check        Exit with 1 if a target is missed
  --help         This text

Screenshots and exports are left in test-results/bench/.`;

const OPTIONS = {
  only: { type: 'string', default: PARTS.join() },
  sizes: { type: 'string', default: '1000,10000' },
  rounds: { type: 'string', default: '3' },
  check: { type: 'boolean', default: false },
  help: { type: 'boolean' },
};

function count(option, text, [least, most]) {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new Error(`--${option} takes whole numbers from ${least} to ${most}, not "${text}".`);
}

function optionsFrom(args) {
  const { values } = parseArgs({ args, options: OPTIONS });
  const only = values.only.split(',');
  const unknown = only.find((part) => !PARTS.includes(part));
  if (unknown !== undefined) throw new Error(`--only takes ${PARTS.join(', ')}, not "${unknown}".`);
  const sizes = values.sizes.split(',').map((size) => count('sizes', size, STROKES));
  return { ...values, only, sizes, rounds: count('rounds', values.rounds, [1, 99]) };
}

async function bundle(settings) {
  const { build } = await import('vite');
  await build({ configFile: false, publicDir: false, logLevel: 'error', ...settings });
}

/** An Electron app of its own, outside the project, so that `npm ci` never installs it. */
async function ensureExcalidraw() {
  const source = join('test', 'bench', 'excalidraw');
  const folder = join(cacheFolder(), 'excalidraw');
  const stamp = join(folder, '.sources');
  await withLock(`${folder}.lock`, async () => {
    const sources = fingerprint([source], []);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return;
    say(`Installing Excalidraw into ${folder}`);
    remove(stamp);
    copy(join(root, source), folder);
    npm(['install'], folder);
    await bundle({ root: folder, base: './' });
    const fonts = join(folder, 'node_modules/@excalidraw/excalidraw/dist/prod/fonts');
    copy(fonts, join(folder, 'dist/fonts'));
    writeFileSync(stamp, sources);
  });
  return folder;
}

/** Node 20 cannot run TypeScript. The bundle lies as deep as the harness does, which finds the root from there. */
async function bundleRunner() {
  const outDir = join(root, '.cache', 'bench', 'runner');
  await bundle({ root, build: { ssr: 'test/bench/run.ts', outDir, target: 'node20' } });
  return join(outDir, 'run.js');
}

await script(async (args) => {
  let options;
  try {
    options = optionsFrom(args);
  } catch (error) {
    say(`${error.message}\nSee \`npm run bench -- --help\`.`);
    return 2;
  }
  if (options.help) {
    console.log(HELP);
    return 0;
  }
  await ensurePackages();
  const { program, env } = asWindow(await ensureElectron());
  await ensureBundles(...APP);
  const excalidraw = options.only.includes('compare') ? await ensureExcalidraw() : undefined;
  const browser = options.only.includes('company') ? await ensureBrowser() : undefined;
  const runner = [await bundleRunner(), JSON.stringify(options)];
  const programs = { SERIPHIN_ELECTRON: program, SERIPHIN_EXCALIDRAW: excalidraw, SERIPHIN_CHROMIUM: browser };
  return withDisplay((display) => run(process.execPath, runner, { env: { ...env, ...programs, ...display } }));
});
