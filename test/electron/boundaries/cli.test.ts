import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runCommands } from '../../../electron/cli/commands.ts';
import { DATABASE_FILE } from '../../../electron/store/store.ts';
import { playedAtRandom } from '../../fixtures/any-game.ts';
import { emptyFolder, storeIn } from '../../fixtures/home.ts';
import { expectPlain, oddText, runs } from '../../fixtures/mangle.ts';

/** None of them would change the data. */
const LINES = [
  ['list', '--json'],
  ['export', 'blank', '--out', 'a.md', '--no-images', '--detail', 'story', '--width', '600', '--preset', 'phpbb'],
  ['export', 'blank', '--out', 'a.png', '--ground', 'white', '--location', 'nowhere'],
  ['export', 'blank', '--out', 'a.seriphin'],
  ['backup', '--out', 'b.seriphin'],
  ['import', 'missing.seriphin', '--copy'],
  ['restore', 'missing'],
  ['serve', '--port', '65536'],
];

/** No system passes a NUL in an argument, and a path must stay in the test's folder. */
const word = fc
  .oneof(oddText, fc.constantFrom('--', '-', '-x', '--out', '--out=', '--width=-1', '--port', '1e3', '.md', '--json=1'))
  .map((text) => text.replace(/[\0/\\]/g, ''));

const mangledLines = fc
  .constantFrom(...LINES)
  .chain((line) =>
    fc
      .tuple(fc.nat(line.length), fc.nat(1), fc.array(word, { maxLength: 1 }))
      .map(([at, dropped, words]) => line.toSpliced(at, dropped, ...words)),
  );

test('mangled arguments get a plain answer and an exit code, and never change the data', async () => {
  const [home, folder, former] = [emptyFolder(), emptyFolder(), process.cwd()];
  const store = storeIn(home);
  playedAtRandom(store, 'blank', 0);
  store.close();
  const before = readFileSync(join(home, DATABASE_FILE));
  vi.stubEnv('SERIPHIN_HOME', home);
  process.chdir(folder);
  const complain = vi.spyOn(console, 'error').mockReturnValue();
  vi.spyOn(console, 'log').mockReturnValue();
  onTestFinished(() => {
    process.chdir(former);
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });

  const property = fc.asyncProperty(mangledLines, async (args) => {
    // These would start a server, or a process for images.
    fc.pre(args[0] !== 'serve' || args.includes('65536'));
    fc.pre(!args.includes('a.png') || args.includes('nowhere'));
    fc.pre(!args.some((word) => word.endsWith('.md')) || args.includes('--no-images'));
    complain.mockClear();
    const files = readdirSync(folder);
    const code = await runCommands(args);
    if (code === 0) return;
    expect([1, 2]).toContain(code);
    expectPlain(complain.mock.calls[0][0].split('\n')[0].replace(/x{100,}/g, 'x'));
    expect(readdirSync(folder)).toEqual(files);
  });
  await fc.assert(property, runs(200));
  expect(readFileSync(join(home, DATABASE_FILE)).equals(before)).toBe(true);
});
