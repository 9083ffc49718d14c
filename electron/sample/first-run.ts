import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { saveRebuilt } from '../archive/rebuild.ts';
import { hasCampaign } from '../store/history.ts';
import { readSetting, writeSetting } from '../store/settings.ts';
import { DATABASE_FILE, type Opened, openStore, type Store } from '../store/store.ts';
import { troubled } from '../store/trouble.ts';
import { sampleAt, sampleIds } from './samples.ts';

/** Set once a data folder has been given the samples, so that a deleted sample stays deleted. */
const GIVEN = 'sample.given';

function giveSamples(store: Store): void {
  if (readSetting(store, GIVEN)) return;
  const given = store.write(() => {
    const now = new Date().toISOString();
    // The last saved stands first.
    for (const id of sampleIds().reverse()) {
      if (!hasCampaign(store, id)) saveRebuilt(store, sampleAt(id, now));
    }
    writeSetting(store, GIVEN, 'yes');
  });
  // A full disk must not keep anyone from their own games. The next start tries again.
  if (!given.ok) console.error(`The samples were left out. ${given.reason}`);
}

/** Opens a data folder as the app and the command line do: a new one holds the samples. */
export function openWithSample(folder: string, { readOnly = false }: { readOnly?: boolean } = {}): Opened {
  const isNew = !existsSync(join(folder, DATABASE_FILE));
  const opened = openStore(folder, { readOnly });
  if (!opened.ok) return opened;
  const { db } = opened.value;
  if (!readOnly) {
    try {
      giveSamples(opened.value);
    } catch (error) {
      opened.value.close();
      return troubled(`${db.name} cannot be opened`, error, folder);
    }
  } else if (isNew && db.memory) {
    // A reader of a new folder has a database in memory, so it takes no lock and leaves nothing behind.
    db.pragma('query_only = OFF');
    giveSamples(opened.value);
    db.pragma('query_only = ON');
  }
  return opened;
}
