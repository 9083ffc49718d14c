import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { addFile, checkFile } from '../../electron/archive/files/import.ts';
import { GAMES } from '../../electron/games/registry.ts';
import { createHost } from '../../electron/host/host.ts';
import { createLibrary } from '../../electron/library/library.ts';
import { selectArchivedIds } from '../../electron/store/gallery.ts';
import { readSetting } from '../../electron/store/settings.ts';
import { DATABASE_FILE, scratchStore } from '../../electron/store/store.ts';
import { chanceFrom } from '../../electron/table/chance.ts';
import { loadTable } from '../../electron/table/table.ts';
import { pageOf } from '../fixtures/archive.ts';
import { unwrap } from '../fixtures/client.ts';
import { emptyFolder, storeIn } from '../fixtures/home.ts';
import { randomMove } from '../fixtures/random-play.ts';
import { factsOf } from './facts.ts';

const SETS = join(import.meta.dirname, 'sets');

// Users hold data like this. If a set fails, mend the code: never freeze it again.
describe.each(readdirSync(SETS))('%s', (set) => {
  const read = (name: string) => readFileSync(join(SETS, set, name));
  const frozen = JSON.parse(gunzipSync(read('facts.json.gz')).toString());
  const ids = Object.keys(frozen);

  function expectWhole(store, wanted: string[]) {
    expect(selectArchivedIds(store)).toEqual(wanted);
    // A later version may add fields, but may not drop, change or add a step, gesture or mark.
    for (const id of wanted) expect(factsOf({ store, games: GAMES }, id), id).toMatchObject(frozen[id]);
  }

  test('the database opens whole, is searched, and is played on', () => {
    const folder = emptyFolder();
    writeFileSync(join(folder, DATABASE_FILE), gunzipSync(read(`${DATABASE_FILE}.gz`)));
    const store = storeIn(folder);
    expectWhole(store, ids);
    expect(pageOf(createHost(store), { search: 'frozen' }).found).toBe(ids.length);
    if (set.startsWith('blank')) {
      expect(readSetting(store, 'frozen')).toBe('yes');
      expect(createLibrary(store).symbols()).toContainEqual(expect.objectContaining({ name: 'Wedge' }));
    }
    const table = unwrap(loadTable(store, GAMES, ids.at(-1)));
    const { chance } = chanceFrom('later', 0);
    for (let move = 0; move < 20; move++) randomMove({ store, games: GAMES }, table, `later-${move}`, chance);
  });

  test.each([
    ['archive.seriphin', ids],
    ['campaign.seriphin', ids.slice(-1)],
  ])('%s is imported whole', async (name, wanted) => {
    const order = { name, file: new Blob([read(name)]), asCopy: false };
    const store = scratchStore();
    unwrap(await checkFile(GAMES, order));
    unwrap(await addFile({ store, games: GAMES }, order));
    expectWhole(store, wanted);
  });
});
