// The other browsers that guests bring. Each is the system's own build, driven through its maker's WebDriver.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { withLock } from './lock.mjs';
import { cacheFolder } from './paths.mjs';
import { onPath, say, step } from './processes.mjs';
import { ensureProgram } from './system.mjs';

/** Debian has none, and conda-forge does. */
async function ensureGeckodriver() {
  const folder = join(cacheFolder(), 'geckodriver');
  const program = onPath('geckodriver') ?? join(folder, 'bin', 'geckodriver');
  await withLock(`${folder}.lock`, () => {
    if (existsSync(program)) return;
    if (!onPath('micromamba')) {
      throw new Error('Put geckodriver, from https://github.com/mozilla/geckodriver/releases, on PATH and try again.');
    }
    say(`Fetching geckodriver into ${folder}`);
    step('micromamba', ['create', '-y', '-q', '-p', folder, '--override-channels', '-c', 'conda-forge', 'geckodriver']);
  });
  return program;
}

/** The variables that tell the tests where the drivers are. Each driver finds its own browser. */
export async function ensureDrivers() {
  if (process.platform !== 'linux') throw new Error('These tests drive WebKitGTK, so run them on Linux.');
  await ensureProgram(['firefox', 'firefox-esr'], 'firefox-esr | firefox');
  return {
    SERIPHIN_WEBKIT_DRIVER: await ensureProgram(['WebKitWebDriver'], 'webkit2gtk-driver'),
    SERIPHIN_FIREFOX_DRIVER: await ensureGeckodriver(),
  };
}
