import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAYTESTS } from '../../../electron/games/playtests.ts';
import { GAMES } from '../../../electron/games/registry.ts';
import { createHost } from '../../../electron/host/host.ts';
import { everyChange, expectSound, playedAtRandom, REGISTERED } from '../../fixtures/any-game.ts';
import { exportFrom, importInto } from '../../fixtures/archive.ts';
import { sitAt, unwrap } from '../../fixtures/client.ts';
import { emptyFolder, storeIn } from '../../fixtures/home.ts';
import { damaged, isAccepted, mangled, runs } from '../../fixtures/mangle.ts';

/** What takes one row's place: itself mangled, dropped or doubled, or another. Each kind of row is tried as often as another. */
function withMangledRow(lines: string[]) {
  const byKind = [...Map.groupBy(lines.keys(), (index) => JSON.parse(lines[index]).row).values()];
  const row = fc.constantFrom(...byKind).chain((indices) => fc.constantFrom(...indices));
  return row.chain((at) => {
    const replaced = (rows: string[]) => ({ at, rows });
    const { entry, ...rest } = JSON.parse(lines[at]);
    const changed = entry ? mangled(entry).map((entry) => ({ ...rest, entry })) : mangled(rest);
    return fc.oneof(
      { arbitrary: changed.map((data) => replaced([JSON.stringify(data)])), weight: 6 },
      mangled(JSON.parse(lines[at])).map((data) => replaced([JSON.stringify(data)])),
      fc.constantFrom([], [lines[at], lines[at]]).map(replaced),
      row.map((other) => replaced([lines[other].replace('"commandId":"', '$&again')])),
    );
  });
}

// Two seeds, since a game may have more than one way to play.
const campaigns = REGISTERED.flatMap((game) => (PLAYTESTS.has(game) ? ['a', 'b'] : ['a']).map((id) => [game, id]));

test.each(campaigns)('a mangled file of %s (%s) is refused, or comes in sound', async (game, id) => {
  const source = storeIn(emptyFolder());
  const { campaign, mural } = playedAtRandom(source, game, 60, id);
  const origin = createHost(source, GAMES);
  unwrap(sitAt(origin, campaign).draw(...everyChange(mural, 'a')));
  const { bytes, lines } = await exportFrom(origin, campaign);
  const store = storeIn(emptyFolder());
  let accepted = 0;

  async function tryFile(file: Buffer | string) {
    let arrivals: { id: string }[] = [];
    const isIn = await isAccepted(store, async () => {
      const result = await importInto(createHost(store, GAMES), file);
      arrivals = result.value ?? [];
      return result;
    });
    accepted += Number(isIn);
    for (const { id } of arrivals) await expectSound(store, id);
    store.sql('DELETE FROM campaigns').run();
  }

  const edited = fc.asyncProperty(withMangledRow(lines), ({ at, rows }) =>
    tryFile(lines.toSpliced(at, 1, ...rows).join('\n')),
  );
  await fc.assert(edited, runs(20));
  await fc.assert(fc.asyncProperty(damaged(bytes), tryFile), runs(8));
  expect(accepted).toBeGreaterThan(0);
});
