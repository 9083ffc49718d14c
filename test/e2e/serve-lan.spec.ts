import { expect, test } from './harness/index.ts';
import { startCli } from './harness/programs.ts';

test('serve --lan prints both addresses, and the table reopens at the same one', async ({ folder }) => {
  async function serve(...args) {
    const { child, output, ended } = startCli(folder, ['serve', ...args]);
    try {
      await expect.poll(() => output.stderr, { timeout: 30_000 }).toContain('Ctrl+C');
      await expect
        .poll(() => output.stdout)
        .toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?key=\S+\nhttp:\/\/table\.test:\d+\/\n$/);
      const address = output.stdout.split('\n')[1];
      expect(await (await fetch(address.replace('table.test', '127.0.0.1'))).text()).toContain('id="root"');
      return address;
    } finally {
      child.kill();
      expect((await ended).code).toBe(0);
    }
  }
  await serve('--lan');
  const address = await serve('--lan', '--campaign', 'sample');
  expect(await serve()).toBe(address);

  const lost = await startCli(folder, ['serve', '--lan', '--campaign', 'lost']).ended;
  expect(lost).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('no campaign with the id "lost"'),
  });
});
