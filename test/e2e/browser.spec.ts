import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inputFor, line, test } from './harness/index.ts';
import { startCli } from './harness/programs.ts';

test('a browser opens the printed address, and what it draws is saved even if it has no storage', async ({
  server,
  tab,
}) => {
  await tab.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await tab.goto(server.address);
  await tab.getByRole('button', { name: 'Blank SKIN' }).click();
  await expect(tab.getByRole('application', { name: 'SKIN' })).toHaveAttribute('aria-busy', 'false');
  const { pen } = await inputFor(tab);
  await pen.stroke(line({ x: 400, y: 400 }, { x: 600, y: 420 }));
  await expect(tab.getByText('Saved', { exact: true })).toBeVisible();
  const file = join(server.home, '..', 'drawn.svg');
  await startCli(server.home, ['export', tab.url().split('/').at(-1), '--out', file]).ended;
  expect(await readFile(file, 'utf8')).toMatch(/inkscape:label="Ink">\s*<(path|g|use)\b/);
});

test('without the key a browser is told what to do', async ({ server, tab, errors }) => {
  await tab.goto(new URL(server.address).origin);
  await expect(tab.getByText('Open the whole address that Seriphin printed')).toBeVisible();
  await tab.close();
  for (const error of errors.splice(0)) expect(error).toContain('403');
});
