import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { cacheFolder } from './paths.mjs';
import { isRoot, onPath, say, step } from './processes.mjs';

// Newer Debian and Ubuntu name some of these with t64.
const ELECTRON_LIBRARIES = ['libgtk-3-0t64 | libgtk-3-0', 'libasound2t64 | libasound2', 'libnss3', 'libgbm1'];
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

export function hasDisplay() {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Installs Debian packages while `missing()` names something; anyone but root is told the command. */
async function provide(missing, packages) {
  if (!missing()) return;
  const satisfy = ['satisfy', '-y', '--no-install-recommends'];
  if (!isRoot || !onPath('apt-get')) {
    const command = `sudo apt-get update && sudo apt-get ${satisfy.join(' ')} '${packages.join(', ')}'`;
    throw new Error(`This machine lacks ${missing()}. On Debian or Ubuntu, run:\n  ${command}`);
  }
  await withLock(join(cacheFolder(), 'system.lock'), () => {
    if (!missing()) return;
    say(`Installing ${missing()}`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    step('apt-get', ['update', '-qq'], { env });
    step('apt-get', [...satisfy, '-qq', packages.join(', ')], { env });
  });
  if (missing()) throw new Error(`This machine still lacks ${missing()}.`);
}

export async function ensureLibraries(electron) {
  if (process.platform !== 'linux') return;
  const missing = () => {
    const linked = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout ?? '';
    return [...new Set(linked.match(/\S+(?= => not found)/g))].join(', ');
  };
  await provide(missing, ELECTRON_LIBRARIES);
}

/** The path of a program that goes by one of `names`, which a Debian package gives. */
export async function ensureProgram(names, debian) {
  const find = () => names.map(onPath).find(Boolean);
  await provide(() => (find() ? '' : names[0]), [debian]);
  return find();
}

/** The path of a Chromium for the browser tests; undefined leaves it to Playwright to find Chrome. */
export async function ensureBrowser() {
  const find = () => process.env.SERIPHIN_CHROMIUM || BROWSERS.map(onPath).find(Boolean);
  if (process.platform === 'linux') await provide(() => (find() ? '' : 'chromium'), ['chromium']);
  return find();
}

/** Gives `work` the variables that lead to a display: the user's, or an Xvfb that lasts as long as the work. */
export async function withDisplay(work) {
  if (hasDisplay()) return work({});
  await ensureProgram(['Xvfb'], 'xvfb');
  // With -displayfd, Xvfb picks a free display and names it when it is ready.
  const args = ['-displayfd', '1', '-screen', '0', '3840x2400x24', '-nolisten', 'tcp', '-noreset'];
  const xvfb = spawn('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    const display = await new Promise((resolve, reject) => {
      xvfb.stdout.on('data', (number) => resolve(String(number).trim()));
      xvfb.on('error', reject);
      xvfb.on('exit', (code) => reject(new Error(`Xvfb stopped with code ${code}.`)));
    });
    return await work({ DISPLAY: `:${display}` });
  } finally {
    xvfb.kill();
  }
}
