import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { withLock } from '../../build/lock.mjs';
import { emptyFolder } from '../fixtures/home.ts';

test('two set-ups take turns', async () => {
  const file = join(emptyFolder(), 'new', 'lock');
  const story = [];
  const work = async () => {
    story.push('in');
    await setImmediate();
    story.push('out');
  };
  await Promise.all([withLock(file, work), withLock(file, work)]);
  expect(story).toEqual(['in', 'out', 'in', 'out']);
});

test('a lock that is never let go ends the wait, and is named', async () => {
  const file = join(emptyFolder(), 'lock');
  writeFileSync(file, String(process.pid));
  await expect(withLock(file, () => 'ran', 200)).rejects.toThrow(`delete ${file}`);
  expect(existsSync(file)).toBe(true);
});

test('the lock of a dead process is taken over, and a failure lets go of it', async () => {
  const file = join(emptyFolder(), 'lock');
  writeFileSync(file, String(spawnSync(process.execPath, ['--version']).pid));
  await expect(withLock(file, () => Promise.reject(new Error('no network')))).rejects.toThrow('no network');
  expect(existsSync(file)).toBe(false);
});
