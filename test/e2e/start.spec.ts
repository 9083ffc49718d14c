import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from './harness/index.ts';
import { addressOf, root, start } from './harness/programs.ts';

/** Root never has the sandbox. In a namespace of its own it is nobody, and can still read its files. */
const AS_A_USER = process.getuid?.() === 0 ? ['unshare', '--user'] : ['env'];

test('where the sandbox is denied, `npm start` serves the app and says how to get the window', async ({ folder }) => {
  const [program, ...first] = AS_A_USER;
  test.skip(process.platform !== 'linux' || spawnSync(program, [...first, 'true']).status !== 0);
  const denying = ['--disable-namespace-sandbox', '--disable-setuid-sandbox'];
  const args = [...first, process.execPath, join(root, 'build/start.mjs'), ...denying];
  const running = start(program, args, { SERIPHIN_HOME: folder });
  try {
    expect(await (await fetch(await addressOf(running))).text()).toContain('<title>Seriphin</title>');
  } finally {
    running.child.kill();
  }
  const { code, stderr } = await running.ended;
  expect(stderr).toMatch(/served to a browser.*sudo chmod 4755 '.*chrome-sandbox'/s);
  expect(stderr).not.toMatch(/FATAL|--no-sandbox/);
  expect(code).toBe(0);
});
