import type { Listing } from '../catalogue.ts';
import { fittedArt } from '../outlines.ts';

const RING = 'M-50 0A50 50 0 1 1 50 0A50 50 0 1 1-50 0ZM-44 0A44 44 0 1 0 44 0A44 44 0 1 0-44 0Z';
const FALLEN = 'M0 10L10 0L20 8H60L100 0V6L64 14L100 22V28L60 20H20L10 28L0 18Z';
const RANKS = '2 3 4 5 6 7 8 9 10 J Q K A'.split(' ');
const BORDERS = 'Trees Thorns Chains Points Ripples Bricks Feathers Bones Rope Clouds Beads Vines Rays'.split(' ');

function drawing(id: string, name: string, group: Listing['group'], d: string): Listing {
  return { id, name, group, draw: () => fittedArt([{ d }]) };
}

export const DRAWINGS: Listing[] = [
  ...BORDERS.map((name, index) => drawing(`repute:${RANKS[index]}`, name, 'emblems', RING)),
  drawing('corpse:croen', 'Croen corpse', 'corpses', FALLEN),
  drawing('corpse:iho', 'Iho corpse', 'corpses', FALLEN),
  ...['clubs', 'hearts', 'diamonds', 'spades'].map((suit) => drawing(`suit:${suit}`, suit, null, 'M0-5L4 0L0 5L-4 0Z')),
  drawing('city', 'City of Seriphin', null, 'M0 100V30L50 0L100 30V100ZM3 97H97V32L50 4L3 32Z'),
  drawing('road', 'Road', null, 'M0 0H1000V1H0Z'),
  drawing('ring', 'Ring', null, RING),
];
