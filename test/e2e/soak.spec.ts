import { expect, test } from './harness/index.ts';
import { root, start } from './harness/programs.ts';

test('a kill in each of play, drawing, import, export and restore loses nothing', async () => {
  test.slow();
  const soak = start(process.execPath, ['build/soak.mjs', '--kills', '5', '--seed', 'test'], {}, root);
  const { code, stdout, stderr } = await soak.ended;
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/drawing.*export.*import.*play.*restore.*Kills: 5/s);
});
