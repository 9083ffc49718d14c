import type { Box } from '../../../../shared/mural/geometry.ts';
import { INKS } from '../../../../shared/mural/pigments.ts';
import type { Plot } from '../../../../shared/mural/scenery.ts';
import { listOf, pcAt, type State } from '../state.ts';
import { nameOf } from '../story/names.ts';

/** What the strip beneath the mural tells of a List, whose row is at `area`. */
export function plotOf(state: State, seat: number, area: Box): Plot {
  const { dead, peonsSlain } = pcAt(state, seat);
  const list = listOf(state, seat);
  const standing = list.filter(({ fate }) => !fate);
  const next = standing[0]
    ? `${standing[0].place}. ${standing[0].name}`
    : list.length > 0
      ? 'List finished'
      : 'No List yet';
  return {
    id: `list-${seat}`,
    name: nameOf(state, seat),
    area,
    scene: dead ? 'Dead' : next,
    glyphs: [],
    tallies: [
      {
        role: 'bosses',
        label: 'Struck off',
        symbol: 'ink:slash',
        color: INKS.scarlet,
        count: list.length - standing.length,
      },
      { role: 'peons', label: 'Peons slain', symbol: 'ink:tally', color: INKS.black, count: peonsSlain },
    ],
  };
}
