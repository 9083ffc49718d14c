// `npm test -- install`. It needs the package registry, and the git URL installs what is committed.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { expect, test } from '../e2e/harness/index.ts';
import { startWindow } from '../e2e/harness/packaged.ts';
import { addressOf, root, SWITCHES, start } from '../e2e/harness/programs.ts';

const IS_WINDOWS = process.platform === 'win32';
/** A user's shell has none of what `npm test` hands down. */
const NO_NPM = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^(npm_(?!config_registry)|INIT_CWD$)/i.test(name))
    .map((name) => [name, undefined]),
);

async function npm(cwd, ...args) {
  const outcome = await start(process.execPath, [process.env.npm_execpath, ...args], NO_NPM, cwd).ended;
  expect(outcome.code, outcome.stderr).toBe(0);
  return outcome.stdout;
}

const SOURCES = {
  'a tarball': async (folder) => join(folder, (await npm(root, 'pack', '-s', '--pack-destination', folder)).trim()),
  'a git URL': async () => `git+${pathToFileURL(root)}#${String(execSync('git rev-parse HEAD', { cwd: root })).trim()}`,
};

const PLACES = {
  async locally(place, source) {
    writeFileSync(join(place, 'package.json'), '{}');
    await npm(place, 'install', source);
    return join(place, 'node_modules', '.bin');
  },
  async globally(place, source) {
    await npm(place, 'install', '--global', '--prefix', place, source);
    return IS_WINDOWS ? place : join(place, 'bin');
  },
};

function contentsOf(place) {
  return readdirSync(place, { recursive: true }).map((file) => `${file} ${lstatSync(join(place, file)).mtimeMs}`);
}

/** On Windows the command is a batch file around this script, and stopping that would leave the app running. */
function commandIn(bin, place) {
  expect(existsSync(join(bin, IS_WINDOWS ? 'seriphin.cmd' : 'seriphin'))).toBe(true);
  const script = join(place, 'node_modules/seriphin/build/seriphin.mjs');
  return IS_WINDOWS ? [process.execPath, script] : [join(bin, 'seriphin')];
}

for (const [from, sourceIn] of Object.entries(SOURCES)) {
  for (const [how, install] of Object.entries(PLACES)) {
    test(`installed ${how} from ${from}, the command opens, serves and exports`, async ({ folder }) => {
      test.setTimeout(900_000);
      const place = join(folder, 'Some where');
      mkdirSync(place);
      const [program, ...first] = commandIn(await install(place, await sourceIn(folder)), place);
      const installed = contentsOf(place);
      expect(installed.filter((file) => /node_modules.(vite|react|typescript) /.test(file))).toEqual([]);

      const env = { ...NO_NPM, SERIPHIN_HOME: join(folder, 'data') };
      const headless = { ...env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined };
      const seriphin = (...args) => start(program, [...first, ...args], headless, folder);
      expect(await seriphin('export', 'sample', '--out', 'a.png', '--width', '300').ended).toMatchObject({ code: 0 });
      expect(PNG.sync.read(readFileSync(join(folder, 'a.png'))).width).toBe(300);
      expect(await seriphin('export', 'sample', '--out', 'a.seriphin').ended).toMatchObject({ code: 0 });
      expect(await seriphin('lsit').ended).toMatchObject({ code: 2, stderr: expect.stringContaining('"lsit"') });

      const window = await startWindow(program, [...first, ...SWITCHES, '--window-size=1000x700', 'a.seriphin'], env, {
        cwd: folder,
      });
      try {
        await expect(window.page.getByRole('application', { name: 'SKIN' })).toBeVisible({ timeout: 90_000 });
        expect(await window.page.evaluate(() => innerWidth)).toBe(1000);
      } finally {
        await window.page.close();
        await window.ended;
      }

      // Only Linux can be without a display.
      if (process.platform === 'linux') {
        const server = seriphin();
        try {
          expect(await (await fetch(await addressOf(server))).text()).toContain('<title>Seriphin</title>');
        } finally {
          server.child.kill();
        }
        expect(await server.ended).toMatchObject({ code: 0 });
      }
      expect(contentsOf(place)).toEqual(installed);
    });
  }
}
