import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { exportArchive, exportCampaign } from '../../electron/archive/files/export.ts';
import { GAMES } from '../../electron/games/registry.ts';
import { listCampaigns } from '../../electron/store/campaigns.ts';
import { selectArchivedIds } from '../../electron/store/gallery.ts';
import { DATABASE_FILE, openStore } from '../../electron/store/store.ts';
import { unwrap } from '../fixtures/client.ts';
import { factsOf } from './facts.ts';
import { makeSpecimens } from './specimens.ts';

async function freeze(game: string, target: string, scratch: string) {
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
  mkdirSync(target, { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(target, name), bytes);
  console.log(target);
}

const [game, ...rest] = process.argv.slice(2);
if (!GAMES.has(game) || rest.length > 0) {
  console.error(
    `Usage: npm run freeze -- GAME\n\nAdds fixtures that every later version must open. GAME is one of: ${[...GAMES.keys()].join(', ')}.`,
  );
  process.exit(game === '--help' ? 0 : 2);
}
const targetOf = (edition: number) => join('test', 'frozen', 'sets', `${game}-${edition}`);
let edition = 1;
while (existsSync(targetOf(edition))) edition++;
const scratch = mkdtempSync(join(tmpdir(), 'seriphin-'));
await freeze(game, targetOf(edition), scratch).finally(() => rmSync(scratch, { recursive: true }));
