import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { exportArchive, exportCampaign } from '../../electron/archive/files/export.ts';
import { GAMES } from '../../electron/games/registry.ts';
import { listCampaigns } from '../../electron/store/campaigns.ts';
import { selectArchivedIds } from '../../electron/store/gallery.ts';
import { DATABASE_FILE, openStore } from '../../electron/store/store.ts';
import { unwrap } from '../fixtures/client.ts';
import { addEdition } from './editions.ts';
import { factsOf } from './facts.ts';
import { freezeEnding } from './freeze-ending.ts';
import { freezeLookOfSet, freezeSpecimens } from './freeze-look.ts';
import { LOOK_SPECIMENS } from './look-specimens.ts';
import { makeSpecimens } from './specimens.ts';

async function freezeSet(game: string, scratch: string) {
  const store = unwrap(openStore(scratch));
  const services = { store, games: GAMES };
  makeSpecimens(services, game);
  const ids = selectArchivedIds(store);
  const facts = Object.fromEntries(ids.map((id) => [id, factsOf(services, id)]));
  const files = {
    'archive.seriphin': unwrap(await exportArchive(services)).bytes,
    'campaign.seriphin': unwrap(await exportCampaign(services, ids.at(-1))).bytes,
    'facts.json.gz': gzipSync(JSON.stringify(facts)),
  };
  for (const { id, progress } of listCampaigns(store)) console.log(`${id}: ${progress}`);
  store.close();
  files[`${DATABASE_FILE}.gz`] = gzipSync(readFileSync(join(scratch, DATABASE_FILE)));
  addEdition('sets', game, files);
}

const SETS = join('test', 'frozen', 'sets');
const specimens = Object.keys(LOOK_SPECIMENS);
const playedSets = readdirSync(SETS).filter((set) => !set.startsWith('blank'));
const USAGE = `Usage: npm run freeze -- GAME | ending SET | look SPECIMEN... | look SET CAMPAIGN...

Adds fixtures that every later version is held to.
  GAME      ${[...GAMES.keys()].join(', ')}
  SET       ${playedSets.join(', ')}
  SPECIMEN  ${specimens.join(', ')}
  CAMPAIGN  one of that set's, such as finished-1 or half-played`;

const campaignsIn = (set: string) =>
  Object.keys(JSON.parse(gunzipSync(readFileSync(join(SETS, set, 'facts.json.gz')))));
const areAmong = (names: string[], known: string[]) => names.length > 0 && names.every((name) => known.includes(name));

const [what, ...names] = process.argv.slice(2);
const [set, ...campaigns] = names;
if (GAMES.has(what) && names.length === 0) {
  const scratch = mkdtempSync(join(tmpdir(), 'seriphin-'));
  await freezeSet(what, scratch).finally(() => rmSync(scratch, { recursive: true }));
} else if (what === 'ending' && playedSets.includes(set) && campaigns.length === 0) {
  await freezeEnding(set);
} else if (what === 'look' && playedSets.includes(set) && areAmong(campaigns, campaignsIn(set))) {
  freezeLookOfSet(set, campaigns);
} else if (what === 'look' && areAmong(names, specimens)) {
  await freezeSpecimens(names);
} else {
  console.error(USAGE);
  process.exit(what === '--help' ? 0 : 2);
}
