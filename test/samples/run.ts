// `npm run samples [-- ID…]` plays each script and writes the campaign file that the app ships.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportCampaign } from '../../electron/archive/files/export.ts';
import { GAMES } from '../../electron/games/registry.ts';
import { scratchStore } from '../../electron/store/store.ts';
import { perform } from './perform.ts';
import { SCRIPTS } from './scripts.ts';

const asked = process.argv.slice(2);
const unknown = asked.find((id) => !SCRIPTS.some((script) => script.id === id));
if (unknown) throw new Error(`There is no sample called "${unknown}".`);

for (const script of SCRIPTS.filter(({ id }) => asked.length === 0 || asked.includes(id))) {
  const store = scratchStore();
  perform(store, script);
  const file = exportCampaign({ store, games: GAMES }, script.id);
  if (!file.ok) throw new Error(file.reason);
  const path = join('electron/sample', `${script.id}.seriphin`);
  writeFileSync(path, file.value.bytes);
  console.log(path);
}
