import { ART_SIZE, type Art } from '../../../shared/mural/art.ts';
import { openRing, slash, splash, tallyStrokes } from '../../../shared/mural/brushwork.ts';
import { grow } from '../../../shared/mural/geometry.ts';
import type { Listing } from '../listing.ts';
import { artOf, fittedArt } from '../outlines.ts';
import { PICTURES } from '../pictures/pictures.ts';
import * as borders from './borders.ts';
import { city } from './city.ts';
import { croenCorpse, ihoCorpse } from './corpses.ts';
import { dottedRing, road } from './dotted.ts';
import { type Ink, pathOf } from './pen.ts';

const SQUARE = grow({ minX: 0, minY: 0, maxX: 0, maxY: 0 }, ART_SIZE / 2);

const REPUTES: [rank: string, name: string, draw: () => Ink][] = [
  ['2', 'Trees', borders.trees],
  ['3', 'Thorns', borders.thorns],
  ['4', 'Chains', borders.chains],
  ['5', 'Points', borders.points],
  ['6', 'Ripples', borders.ripples],
  ['7', 'Bricks', borders.bricks],
  ['8', 'Feathers', borders.feathers],
  ['9', 'Bones', borders.bones],
  ['10', 'Rope', borders.rope],
  ['J', 'Clouds', borders.clouds],
  ['Q', 'Beads', borders.beads],
  ['K', 'Vines', borders.vines],
  ['A', 'Rays', borders.rays],
];

const SUITS = {
  Clubs: 'M-7-9A22 22 0 1 1 7-9L6-3A22 22 0 1 1 4 17Q5 38 17 46H-17Q-5 38-4 17A22 22 0 1 1-6-3Z',
  Hearts: 'M0-24C6-50 47-50 47-17C47 6 16 22 0 48C-16 22-47 6-47-17C-47-50-6-50 0-24Z',
  Diamonds: 'M0-50Q16-22 38 0Q16 22 0 50Q-16 22-38 0Q-16-22 0-50Z',
  Spades: 'M0-50C14-26 44-12 44 11C44 35 14 39 4 20Q5 41 17 50H-17Q-5 41-4 20C-14 39-44 35-44 11C-44-12-14-26 0-50Z',
};

/** For what is drawn at its final size, around a space that other marks must hit exactly. */
function framed(ink: Ink): Art {
  return artOf({ box: SQUARE, shapes: [{ d: pathOf(ink) }] });
}

function fitted(d: string): Art {
  return fittedArt([{ d }]);
}

function cut(way: 1 | -1): string {
  return slash({ x: 150 * way, y: -130 }, { x: -150 * way, y: 130 }, 44, 2 + way);
}

const INK_MARKS: [id: string, name: string, draw: () => string][] = [
  ['slash', 'Slash', () => cut(1)],
  ['cross', 'Cross', () => cut(1) + cut(-1)],
  ['ring', 'Open ring', () => openRing(140, 34, 1)],
  ['splash', 'Splash', () => splash(200, 1)],
  ['spatter', 'Spatter', () => splash(200, 8)],
  ['tally', 'Tally', () => tallyStrokes().join('')],
];

/** The symbols that are our own work. */
export const DRAWINGS: Listing[] = [
  ...REPUTES.map(
    ([rank, name, draw]): Listing => ({ id: `repute:${rank}`, name, group: 'emblems', draw: () => framed(draw()) }),
  ),
  { id: 'corpse:croen', name: 'Croen corpse', group: 'corpses', draw: () => fitted(pathOf(croenCorpse())) },
  { id: 'corpse:iho', name: 'Iho corpse', group: 'corpses', draw: () => fitted(pathOf(ihoCorpse())) },
  ...PICTURES,
  ...Object.entries(SUITS).map(([name, d]) => ({
    id: `suit:${name.toLowerCase()}`,
    name,
    group: null,
    draw: () => fitted(d),
  })),
  ...INK_MARKS.map(
    ([id, name, draw]): Listing => ({ id: `ink:${id}`, name, group: 'ink', draw: () => fitted(draw()) }),
  ),
  { id: 'city', name: 'City of Seriphin', group: null, draw: () => framed(city()) },
  { id: 'road', name: 'Road', group: null, draw: road },
  { id: 'ring', name: 'Ring', group: null, draw: dottedRing },
];
