// The samples are ordinary campaign files, which lie beside this module and beside the bundle.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { GAME_INFOS } from '../../shared/games/registry.ts';
import { CAMPAIGN_FILE_ENDING } from '../../shared/protocol/archive.ts';
import { rowSchema } from '../archive/files/format.ts';
import { type Rebuilt, rebuild } from '../archive/rebuild.ts';
import { GAMES } from '../games/registry.ts';

/** In the order that Home shows them. */
export function sampleIds(): string[] {
  return GAME_INFOS.flatMap(({ samples }) => Object.keys(samples));
}

/** A sample as if played at `now`. An import would be asynchronous, and a store is opened in one go. */
export function sampleAt(id: string, now: string): Rebuilt {
  const file = readFileSync(join(import.meta.dirname, `${id}${CAMPAIGN_FILE_ENDING}`));
  const lines = gunzipSync(file).toString().trim().split('\n').slice(1);
  const [first, ...rows] = lines.map((line) => rowSchema.parse(JSON.parse(line)));
  if (first?.row !== 'campaign') throw new Error(`The sample "${id}" holds no campaign`);
  const { row: _, steps: _steps, gestures: _gestures, ...head } = first;
  return rebuild(GAMES, {
    head: { ...head, createdAt: now, updatedAt: now },
    steps: rows.flatMap((row) => (row.row === 'step' ? { ...row, madeAt: now } : [])),
    gestures: rows.flatMap((row) => (row.row === 'gesture' ? { ...row, madeAt: now } : [])),
  });
}
