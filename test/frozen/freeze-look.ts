import { exportArchive } from '../../electron/archive/files/export.ts';
import { GAMES } from '../../electron/games/registry.ts';
import { scratchStore } from '../../electron/store/store.ts';
import { unwrap } from '../fixtures/client.ts';
import { addEdition } from './editions.ts';
import { drawSpecimen } from './look-specimens.ts';

/** `file` is relative to the look's folder. look.spec.ts then takes the pictures. */
const listOf = (file: string, murals: string[]) => `${JSON.stringify({ file, murals })}\n`;

export async function freezeSpecimens(names: string[]) {
  const services = { store: scratchStore(), games: GAMES };
  for (const name of names) drawSpecimen(services, name);
  const { bytes } = unwrap(await exportArchive(services));
  addEdition('looks', names[0], { 'murals.seriphin': bytes, 'look.json': listOf('murals.seriphin', names) });
}

export function freezeLookOfSet(set: string, campaigns: string[]) {
  const list = listOf(`../../sets/${set}/archive.seriphin`, campaigns);
  addEdition('looks', set.replace(/-\d+$/, ''), { 'look.json': list });
}
