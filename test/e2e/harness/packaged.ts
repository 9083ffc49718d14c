import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from 'playwright/test';
import { root, start } from './programs.ts';

const LAYOUTS = {
  linux: { program: 'seriphin', resources: 'resources' },
  win32: { program: 'Seriphin.exe', resources: 'resources' },
  darwin: { program: 'Seriphin.app/Contents/MacOS/Seriphin', resources: 'Seriphin.app/Contents/Resources' },
};

/** Paths within the unpacked app. */
export const LAYOUT = LAYOUTS[process.platform];

/** Does what `npm run package` does, and gives the folder of the unpacked app. */
export async function buildPackage() {
  const { code, stdout, stderr } = await start(process.execPath, [join(root, 'build/package.mjs')], {}).ended;
  const [, folder] = /^(.+): [\d.]+ MB/m.exec(stdout) ?? [];
  assert(code === 0 && folder, stdout + stderr);
  return folder;
}

/** Playwright's own launch needs Node's inspector, which a fuse turns off. This attaches to the page alone. */
export async function startWindow(
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv,
  { cwd, attachAfter = 0 }: { cwd?: string; attachAfter?: number },
) {
  const running = start(program, [...args, '--remote-debugging-port=0'], env, cwd);
  const address = await new Promise<string>((resolve, reject) => {
    running.child.stderr.on('data', () => {
      const [found] = /ws:\S+(?=\s)/.exec(running.output.stderr) ?? [];
      if (found) resolve(found);
    });
    running.ended.then(({ stderr }) => reject(new Error(`The app stopped: ${stderr}`)));
  });
  await pause(attachAfter);
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  return { ...running, page };
}
