import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../electron/games/registry.ts';
import { createHost } from '../../electron/host/host.ts';
import { DATABASE_FILE, scratchStore } from '../../electron/store/store.ts';
import { loadTable } from '../../electron/table/table.ts';
import { importInto } from '../fixtures/archive.ts';
import { unwrap } from '../fixtures/client.ts';
import { emptyFolder, storeIn } from '../fixtures/home.ts';
import { HALF_PLAYED, playToEnd } from './ending.ts';

const read = (...path: string[]) => readFileSync(join(import.meta.dirname, ...path));

// Users are in the middle of games like these. If one fails, give the new layout a version of its own.
describe.each(readdirSync(join(import.meta.dirname, 'endings')))('%s, half played', (ending) => {
  const { set, turns, layout } = JSON.parse(gunzipSync(read('endings', ending, 'ending.json.gz')).toString());

  test('is finished in its own layout', () => {
    const folder = emptyFolder();
    writeFileSync(join(folder, DATABASE_FILE), gunzipSync(read('sets', set, `${DATABASE_FILE}.gz`)));
    const store = storeIn(folder);
    // One transaction spares the disk a flush for each turn.
    expect(unwrap(store.write(() => playToEnd(createHost(store), turns)))).toEqual({ ...layout, finished: true });
  });

  test('is imported with every mark still known to the rules by its key', async () => {
    const store = scratchStore();
    unwrap(await importInto(createHost(store), read('sets', set, 'campaign.seriphin')));
    const { mural, scenery } = unwrap(loadTable(store, GAMES, HALF_PLAYED));
    const placed = [...mural.marks.values()].flatMap(({ tie }) => tie?.key ?? []);
    expect(scenery.proposals.map(({ key }) => key).sort()).toEqual(placed.sort());
  });
});
