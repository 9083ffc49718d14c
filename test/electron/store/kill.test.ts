import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { listCampaigns } from '../../../electron/store/campaigns.ts';
import { readMural } from '../../../electron/store/murals.ts';
import { openStore } from '../../../electron/store/store.ts';
import { reasonOf, sitAt, unwrap } from '../../fixtures/client.ts';
import { emptyFolder, startHost } from '../../fixtures/home.ts';

const RUN_WRITER = `
  import { runnerImport } from 'vite';
  import config from './build/vitest.config.mjs';
  await runnerImport('./test/fixtures/endless-writer.ts', { plugins: config.plugins });
`;

test('a killed writer loses nothing that it acknowledged, and leaves no lock behind', async () => {
  const folder = emptyFolder();
  const writer = spawn(process.execPath, ['--input-type=module', '--eval', RUN_WRITER], {
    env: { ...process.env, SERIPHIN_HOME: folder },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void writer.kill('SIGKILL'));
  const exited = once(writer, 'exit');

  const acknowledged: string[] = [];
  let campaign = '';
  for await (const line of createInterface(writer.stdout)) {
    if (acknowledged.push(line) !== 200) continue;
    expect(reasonOf(openStore(folder))).toMatch(/another Seriphin is using it/);
    const reader = unwrap(openStore(folder, { readOnly: true }));
    campaign = listCampaigns(reader)[0]?.id ?? '';
    expect(unwrap(readMural(reader, campaign)).marks.length).toBeGreaterThanOrEqual(200);
    reader.close();
    writer.kill('SIGKILL');
  }
  expect(await exited).toEqual([null, 'SIGKILL']);

  const { host, store } = startHost(folder);
  const { table, mural } = sitAt(host, campaign).open();
  const saved = new Set([...(table.view as string[]), ...mural.marks.map(({ id }) => id)]);
  expect(acknowledged.filter((line) => !saved.has(line))).toEqual([]);
  expect(mural.marks.length % 2, 'half of a gesture was saved').toBe(0);
  expect(store.db.pragma('integrity_check', { simple: true })).toBe('ok');
});
