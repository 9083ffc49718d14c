import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ok, refuse } from '../../shared/result.ts';
import { openWorker } from '../../shared/worker.ts';

const folder = mkdtempSync(join(tmpdir(), 'seriphin-worker-'));
afterAll(() => rmSync(folder, { recursive: true }));
beforeAll(async () => {
  const ssr = join(import.meta.dirname, '../fixtures/worker.ts');
  const rolldownOptions = { output: { entryFileNames: 'worker.mjs' } };
  await build({ configFile: false, logLevel: 'silent', build: { ssr, outDir: folder, rolldownOptions } });
});

const STARTS = {
  thread: (file) => new Worker(file, { execArgv: [] }),
  process: (file) => fork(file, { execArgv: [], serialization: 'advanced', stdio: 'ignore' }),
};
const CANCELLED = { ...refuse('It failed: it was cancelled.'), isCancelled: true };

describe.each(['thread', 'process'])('a worker that is a %s', (kind) => {
  const start = (file = 'worker.mjs') => STARTS[kind](join(folder, file));
  function open(starting = start) {
    const worker = openWorker('It failed', starting);
    onTestFinished(worker.close);
    return worker;
  }

  test('reports before it answers, and is kept for the next call, even after a refusal', async () => {
    const [worker, heard] = [open(), []];
    heard.push(await worker.call('count', { onProgress: (progress) => heard.push(progress) }));
    expect(heard).toEqual(['begun', ok(1)]);
    expect(await worker.call('refuse')).toEqual(refuse('Not that.'));
    expect(await worker.call('count')).toEqual(ok(2));
  });

  test.each([
    ['throws', 'throw', /^It failed: No ink is left\.$/],
    ['dies', 'die', new RegExp(`^It failed: its ${kind} ended with 3\\.$`)],
    ['answers what cannot be sent', 'function', /^It failed: .*could not be cloned\.$/],
    ['is asked what cannot be sent', { unsendable() {} }, /^It failed: .*could not be cloned\.$/s],
  ])('gives the cause when it %s, and the next call has a new worker', async (_, input, reason) => {
    const worker = open();
    await worker.call('count');
    expect(await worker.call(input)).toEqual(refuse(expect.stringMatching(reason)));
    expect(await worker.call('count')).toEqual(ok(1));
  });

  test('gives the cause when it does not load', async () => {
    const { reason } = await open(() => start('missing.mjs')).call('count');
    expect(reason).toMatch(
      kind === 'thread' ? /^It failed: Cannot find module/ : /^It failed: its process ended with 1/,
    );
  });

  test('is ended by a signal', async () => {
    const [controller, started] = [new AbortController(), start()];
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    expect(await open(() => started).call('hang', options)).toEqual(CANCELLED);
    await once(started, 'exit');
    expect(await open().call('count', options)).toEqual(CANCELLED);
  });

  test('fails, and is ended, with a helper that fails', async () => {
    const started = start();
    expect(await open(() => [started, start('missing.mjs')]).call('hang')).toEqual(refuse(expect.any(String)));
    await once(started, 'exit');
  });

  test('gives way to a later call, which the earlier one’s signal leaves alone', async () => {
    const [worker, controller] = [open(), new AbortController()];
    const calls = [worker.call('hang', { signal: controller.signal }), worker.call('count')];
    controller.abort();
    expect(await Promise.all(calls)).toEqual([CANCELLED, ok(1)]);
  });
});
