import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../build/paths.mjs';
import { emptyFolder } from '../fixtures/home.ts';

test.each(['start', 'dev', 'cli', 'simulate', 'test', 'bench', 'package'])(
  'with no node_modules, %s begins by installing them',
  (name) => {
    const clone = emptyFolder();
    for (const path of ['build', 'package-lock.json']) cpSync(join(root, path), join(clone, path), { recursive: true });
    const npm = join(clone, 'npm-cli.js');
    writeFileSync(npm, "console.log('npm', process.argv[2]); process.exit(1)");
    const env = { ...process.env, npm_execpath: npm, NODE_PATH: '' };
    const { status, stdout, stderr } = spawnSync(process.execPath, [`build/${name}.mjs`], {
      cwd: clone,
      env,
      encoding: 'utf8',
    });
    expect(stderr).toContain('Installing packages\nnpm ci\n');
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  },
);

test.each([
  [['--help'], 0, 'Usage: npm run bench'],
  [['--only', 'pan'], 2, 'start, not "pan"'],
  [['--sizes', '1000,0'], 2, '--sizes takes whole numbers from 1000 to 100000, not "0"'],
  [['--fast'], 2, "Unknown option '--fast'"],
])('bench %j exits with %i before any set-up', (args, code, words) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(root, 'build/bench.mjs'), ...args]);
  expect(`${stdout}${stderr}`).toContain(words);
  expect(status).toBe(code);
});
